package dev.colonnade.worlds.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Many changes between many tables land in one batch, and must end as they would one by one. */
class MixedLandingTest {
    @Component
    record Cargo(boolean z, byte b, short s, char c, int i, long l, float f, double d, Entity e, String text) {}

    @Component
    record Mast(int height) {}

    @Component
    record Sail(String colour) {}

    @Component
    record Flag() {}

    @Component
    record Gun(long shots) {}

    @Component
    record Oar(float length) {}

    @Component
    record Net(Entity caught) {}

    @Component
    record Lamp(double oil) {}

    @Component
    @Sparse
    record Leak(String where) {}

    @Archetype
    record Hulk(Cargo cargo) {}

    @View
    record Ship(Entity entity) {}

    @World(
            archetypes = Hulk.class,
            views = Ship.class,
            components = {Mast.class, Sail.class, Flag.class, Gun.class, Oar.class, Net.class, Lamp.class, Leak.class})
    interface Harbour {}

    private static final List<IntFunction<Object>> PARTS = List.of(
            Mast::new,
            n -> new Flag(),
            n -> new Leak("plank " + n),
            n -> new Sail("dye " + n),
            Gun::new,
            Oar::new,
            n -> new Net(Entity.of(n)),
            Lamp::new);

    private final HarbourWorld batched = HarbourWorld.builder().build();
    private final HarbourWorld single = HarbourWorld.builder().build();

    @AfterEach
    void close() {
        batched.close();
        single.close();
    }

    @Test
    void aNewRowGoesLastAndTheLastFillsEachHole() {
        batched.spawnHulk(6, MixedLandingTest::hulk);
        List<Entity> ships = batched.entities();

        batched.entity(ships.get(0)).add(new Flag());
        batched.entity(ships.get(1)).add(new Mast(1));
        batched.despawn(ships.get(5));
        batched.entity(ships.get(2)).add(new Flag());
        batched.entity(ships.get(0)).removeFlag();
        batched.update();

        assertThat(batched.entities()).map(ship -> batched.cargoById().i(ship)).containsExactly(3, 4, 0, 2, 1);
    }

    /** Eight parts make more tables than one batch takes, and 3,000 changes more steps. */
    @ParameterizedTest
    @CsvSource({"2, 1, false", "2, 30, false", "4, 1, true", "4, 14, false", "8, 1, false", "8, 20, true"})
    void randomChangesEndInTheSameRows(int parts, int longestRun, boolean dropsTables) {
        if (dropsTables) {
            Tuning.keepNoEmptyTables(batched);
        }
        SplittableRandom random = new SplittableRandom(parts * 100L + longestRun);
        batched.spawnHulk(1500, MixedLandingTest::hulk);
        single.spawnHulk(1500, MixedLandingTest::hulk);

        for (int round = 0; round < 3; round++) {
            List<Consumer<Commands>> changes = changes(random, parts, longestRun);
            queue(batched, changes);
            batched.update();
            changes.forEach(change -> {
                change.accept(single.commands());
                single.update();
            });

            // Ids may differ, since a landing frees them only after its spawns took theirs.
            assertThat(contents(batched)).isEqualTo(contents(single));
            single.restore(batched.snapshot());
        }
    }

    private List<Consumer<Commands>> changes(SplittableRandom random, int parts, int longestRun) {
        List<Entity> ships = batched.entities();
        List<Consumer<Commands>> changes = new ArrayList<>();
        while (changes.size() < 3000) {
            int kind = random.nextInt(12);
            IntFunction<Object> part = PARTS.get(random.nextInt(parts));
            int from = random.nextInt(ships.size());
            for (int i = random.nextInt(longestRun); i >= 0; i--) {
                changes.add(change(kind, ships.get((from + i) % ships.size()), part, random.nextInt(1 << 20)));
            }
        }
        return changes;
    }

    private static Consumer<Commands> change(int kind, Entity ship, IntFunction<Object> part, int number) {
        Object value = part.apply(number);
        return switch (kind) {
            case 0 -> commands -> commands.despawn(ship);
            case 1 -> commands -> commands.draft(hulk(number)).spawn();
            case 2 -> commands -> commands.draft(hulk(number)).with(value).spawn();
            case 3 -> commands -> commands.add(ship, hulk(number).cargo());
            case 4 -> commands -> commands.addIfAbsent(ship, value);
            case 5, 6, 7 -> commands -> commands.remove(ship, value.getClass());
            default -> commands -> commands.add(ship, value);
        };
    }

    /** Spawns are queued too inside {@code forEach}. */
    private static void queue(HarbourWorld world, List<Consumer<Commands>> changes) {
        Entity first = world.shipQuery().row(0).entity();
        world.shipQuery().forEach(ship -> {
            if (ship.entity().equals(first)) {
                changes.forEach(change -> change.accept(world.commands()));
            }
        });
    }

    private static List<Object> contents(HarbourWorld world) {
        return world.entities().stream()
                .<Object>map(ship -> List.of(
                        world.schema().componentsOf(ship), world.entity(ship).toMap()))
                .toList();
    }

    private static Hulk hulk(int n) {
        return new Hulk(new Cargo(n % 2 == 0, (byte) n, (short) n, (char) n, n, n, n, n, Entity.of(n), "crate " + n));
    }
}
