package dev.colonnade.worlds.failures;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Changes;
import dev.colonnade.Despawner;
import dev.colonnade.Entity;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cascade stops at its limit however fast it grows, and every change that has landed gets its call. */
@Tag("slow")
class CascadeLimitTest {
    @Component
    record Spark() {}

    @Component
    record Dust() {}

    @Archetype
    record Shard(Spark spark) {}

    @Archetype
    record Mote(Dust dust) {}

    static final class Bursts {
        int shards;
        int adds;
        int motes;
        int calls;

        @System
        @OnAdd(Spark.class)
        void burst(Entity self, Spawner<Shard> sharp, Changes<Spark> sparks, Spawner<Mote> dusty) {
            calls++;
            for (int i = 0; i < shards; i++) {
                sharp.spawn(new Shard(new Spark()));
            }
            for (int i = 0; i < adds; i++) {
                sparks.add(self, new Spark());
            }
            for (int i = 0; i < motes; i++) {
                dusty.spawn(new Mote(new Dust()));
            }
        }
    }

    @World(systems = Bursts.class, archetypes = Shard.class)
    interface Forge {}

    private final Bursts bursts = new Bursts();
    private final ForgeWorld world = ForgeWorld.builder(bursts).build();

    @ParameterizedTest
    @CsvSource({"2, 524287", "8, 299593", "30, 837931"})
    void spawnsStopBeforeTheRoundThatWouldPassIt(int fanOut, int calls) {
        bursts.shards = fanOut;

        assertRefused(() -> world.spawn(new Shard(new Spark())), "kept setting each other off", "Bursts.burst");

        assertThat(bursts.calls).isEqualTo(calls);
        assertThat(world.size()).isEqualTo(calls);
    }

    @Test
    void addsDoToo() {
        bursts.adds = 8;

        assertRefused(() -> world.spawn(new Shard(new Spark())), "kept setting each other off");

        assertThat(bursts.calls).isEqualTo(299_593);
    }

    @Test
    void changesThatSetNothingOffDoNotCount() {
        bursts.motes = 1_200_000;

        world.spawn(new Shard(new Spark()));

        assertThat(world.size()).isEqualTo(1_200_001);
    }

    static final class Filtered {
        private Filtered() {}

        @System
        @OnAdd(Spark.class)
        static void scatter(Spawner<Mote> motes) {
            for (int i = 0; i < 600_000; i++) {
                motes.spawn(new Mote(new Dust()));
            }
        }

        @System
        @OnAdd(Dust.class)
        static void light(Entity self, Changes<Glow> glows) {
            glows.add(self, new Glow());
        }

        @System
        @OnAdd(Glow.class)
        @With(Spark.class)
        static void flare(Entity self, Changes<Dust> dust) {
            dust.remove(self);
        }
    }

    @Component
    record Glow() {}

    @World(systems = Filtered.class, archetypes = Shard.class)
    interface Kiln {}

    @Test
    void norDoAddsThatAFilterKeepsOut() {
        KilnWorld kiln = KilnWorld.builder().build();

        kiln.spawn(new Shard(new Spark()));

        assertThat(kiln.entities(Glow.class)).hasSize(600_000);
    }

    static final class Echoes {
        Entity survivor = Entity.NONE;
        int calls;

        @System
        @OnRemove(Spark.class)
        void echo(Changes<Spark> sparks) {
            calls++;
            for (int i = 0; i < 8; i++) {
                sparks.add(survivor, new Spark());
            }
        }
    }

    @World(systems = Echoes.class, archetypes = Shard.class)
    interface Cave {}

    @Test
    void addsThatReplaceCountAsRemovals() {
        Echoes echoes = new Echoes();
        CaveWorld cave = CaveWorld.builder(echoes).build();
        echoes.survivor = cave.spawn(new Shard(new Spark()));
        cave.despawn(cave.spawn(new Shard(new Spark())));

        assertRefused(cave::update, "kept setting each other off", "Echoes.echo");

        assertThat(echoes.calls).isEqualTo(299_593);
    }

    static final class Thinning {
        private Thinning() {}

        @System
        @OnAdd(Spark.class)
        static void sow(Spawner<Mote> motes, Despawner despawner) {
            for (int i = 0; i < 1_100_000; i++) {
                despawner.despawn(motes.spawn(new Mote(new Dust())));
            }
        }

        @System
        @OnRemove(Spark.class)
        static void fade(Spawner<Mote> motes) {
            motes.spawn(new Mote(new Dust()));
        }
    }

    @World(systems = Thinning.class, archetypes = Shard.class)
    interface Field {}

    @Test
    void despawnsThatNoSystemWatchesDoNotCount() {
        FieldWorld field = FieldWorld.builder().build();

        field.spawn(new Shard(new Spark()));

        assertThat(field.size()).isEqualTo(1);
    }
}
