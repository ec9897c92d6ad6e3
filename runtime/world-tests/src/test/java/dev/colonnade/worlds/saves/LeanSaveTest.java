package dev.colonnade.worlds.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The garbage that saving and loading make, and the heap that loading needs. */
class LeanSaveTest {
    private static final int ENTITIES = 20_000;
    private static final int TILES = 1_000_000;

    enum Trade {
        SMITH,
        FARMER,
        GUARD
    }

    record Spot(float x, float y) {}

    @Component
    record Stance(Spot at, Spot facing, double weight) {}

    @Component
    @Tracked
    record Coins(long count) {}

    @Component
    record Job(String title, Trade trade, Entity master, boolean paid, char grade) {}

    @Component
    record Asleep() {}

    @Archetype
    record Villager(Stance stance, Coins coins, Job job) {}

    @Component
    record Plot(List<Byte> tiles) {}

    @Resource
    record Terrain(List<Byte> tiles) {}

    @Resource
    record Taxes(long sum) {}

    @Event
    record Survey(List<Byte> tiles) {}

    static final class Council {
        @System
        @Changed(Coins.class)
        static void tax(Coins coins, TaxesMut taxes) {
            taxes.sum(taxes.sum() + coins.count());
        }

        @System
        static void chart(Survey survey, TerrainMut terrain) {
            terrain.tiles(survey.tiles());
        }
    }

    @World(
            systems = Council.class,
            archetypes = Villager.class,
            components = {Asleep.class, Plot.class})
    interface Village {}

    private static VillageWorld.Builder builder() {
        return VillageWorld.builder().set(new Terrain(List.of())).set(new Taxes(0));
    }

    private static VillageWorld village() {
        VillageWorld world = builder().build();
        Random random = new Random(1);
        world.spawnVillager(ENTITIES, i -> {
            Spot at = new Spot(random.nextFloat() * 1000, -random.nextFloat());
            Spot facing = new Spot(random.nextFloat() * 1e-20f, i % 9 == 0 ? Float.NaN : 0);
            Job job = new Job("No. " + i, Trade.values()[i % 3], Entity.of(1 + i / 2), i % 2 == 0, 'é');
            return new Villager(new Stance(at, facing, random.nextDouble()), new Coins(random.nextLong()), job);
        });
        world.tick(1);
        for (Entity entity : world.entities()) {
            if (random.nextBoolean()) {
                world.entity(entity).set(new Coins(1)).add(new Asleep());
            }
            if (entity.id() > 1) {
                world.hierarchy().attach(entity, Entity.of(entity.id() / 2));
            }
        }
        world.update();
        return world;
    }

    /** Runs an action twice, since the first run loads classes, and returns the bytes an entity of the second. */
    private static long bytesAnEntity(Runnable action) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        action.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        action.run();
        return (threads.getCurrentThreadAllocatedBytes() - before) / ENTITIES;
    }

    @Test
    void savingTakesAtMost100BytesAnEntity() {
        VillageWorld world = village();

        assertThat(bytesAnEntity(() -> world.save(OutputStream.nullOutputStream())))
                .isLessThanOrEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "// edited\n"})
    void loadingTakesAtMost500BytesAnEntityWithTheNewWorld(String start) {
        VillageWorld world = village();
        byte[] saved = (start + Game.text(world)).getBytes(UTF_8);
        List<VillageWorld> loaded = new ArrayList<>();

        assertThat(bytesAnEntity(() -> loaded.add(builder().load(new ByteArrayInputStream(saved)))))
                .isLessThanOrEqualTo(500);
        assertThat(loaded.get(1).checksum()).isEqualTo(world.checksum());
    }

    @Test
    void entitiesOfDifferentTablesMayAlternate() {
        VillageWorld world = village();
        String saved = Game.text(world);
        List<String> awake = new ArrayList<>();
        List<String> asleep = new ArrayList<>();
        saved.lines()
                .filter(line -> line.startsWith("    {\"id\""))
                .forEach(line -> (line.contains("Asleep") ? asleep : awake).add(line.replaceAll(",$", "")));
        List<List<String>> turns = new ArrayList<>(Collections.nCopies(awake.size(), awake));
        turns.addAll(Collections.nCopies(asleep.size(), asleep));
        Collections.shuffle(turns, new Random(1));
        List<String> mixed = turns.stream().map(table -> table.remove(0)).toList();
        String edited = saved.substring(0, saved.indexOf("    {\"id\""))
                + String.join(",\n", mixed)
                + saved.substring(saved.indexOf("\n  ],\n  \"hierarchy\""));

        assertThat(Game.text(builder().load(Game.stream(edited))).equals(saved)).isTrue();
    }

    /** A tree of the tiles alone would take 100 MB. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("slow")
    void largeValuesLoadInASmallHeapWhereverTheyStand(boolean reversed, @TempDir Path folder) throws Exception {
        List<Byte> tiles = new ArrayList<>();
        for (int i = 0; i < TILES; i++) {
            tiles.add((byte) (i % 7));
        }
        List<Object> arguments = new ArrayList<>();
        for (String place : List.of("resource", "component", "event", "pending", "older")) {
            VillageWorld world = builder().build();
            switch (place) {
                case "resource", "older" -> world.set(new Terrain(tiles));
                case "event" -> world.send(new Survey(tiles));
                default -> world.entity(world.spawn()).add(new Plot(tiles));
            }
            if (place.equals("component")) {
                world.update();
            }
            String saved = Game.text(world);
            arguments.add(Files.writeString(folder.resolve(place), reversed ? KeyOrder.reversed(saved) : saved));
            arguments.add(world.checksum());
        }

        Process loader = ChildJvm.start("28m", Loader.class, arguments.toArray());

        assertThat(new String(loader.getInputStream().readAllBytes(), UTF_8)).contains("all loaded");
        assertThat(loader.waitFor()).isZero();
    }

    /** Loads files, each followed by its checksum, by path and as a stream. */
    static final class Loader {
        public static void main(String[] args) throws IOException {
            for (int i = 0; i < args.length; i += 2) {
                Path file = Path.of(args[i]);
                VillageWorld.Builder builder = builder();
                if (file.endsWith("older")) {
                    builder.migration(1, components -> components.remove("Gone"));
                }
                check(builder.load(file), args[i + 1]);
                try (InputStream in = Files.newInputStream(file)) {
                    check(builder.load(in), args[i + 1]);
                }
            }
            java.lang.System.out.println("all loaded");
        }

        private static void check(VillageWorld world, String checksum) {
            try (world) {
                if (world.checksum() != Long.parseLong(checksum)) {
                    throw new AssertionError("The checksum differs");
                }
            }
        }
    }
}
