package dev.colonnade.worlds.failures;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Changes;
import dev.colonnade.Entity;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cascade stops at its limit however fast it grows, and every change that has landed gets its call. */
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
}
