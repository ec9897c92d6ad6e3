package dev.colonnade.worlds.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Snapshot;
import dev.colonnade.Time;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PeriodTest {
    @Resource
    record Gate(boolean open, boolean lit) {}

    @Resource
    record Flashes(int count) {}

    @Component
    record Moth() {}

    static final class Gates {
        private Gates() {}

        static boolean open(Gate gate) {
            return gate.open();
        }
    }

    @RunIf(value = "open", in = Gates.class)
    static final class Beacon {
        final List<Long> halves = new ArrayList<>();
        final List<Long> tenths = new ArrayList<>();
        int lit;
        int moths;

        static boolean lit(Gate gate) {
            return gate.lit();
        }

        @System(everySeconds = 0.5)
        void half(Time time) {
            halves.add(time.tick());
        }

        @System(everySeconds = 0.1)
        void tenth(Time time) {
            tenths.add(time.tick());
        }

        @System
        @RunIf("lit")
        void shine() {
            lit++;
        }

        @System
        @OnAdd(Moth.class)
        void attract() {
            moths++;
        }
    }

    static final class Lamp {
        private Lamp() {}

        @System(everySeconds = 1)
        static void flash(FlashesMut flashes) {
            flashes.count(flashes.count() + 1);
        }
    }

    @World(systems = Beacon.class, phases = @Phase(name = "late", systems = Lamp.class))
    interface Coast {}

    private final Beacon beacon = new Beacon();
    private final CoastWorld world = CoastWorld.builder(beacon)
            .set(new Gate(true, false))
            .set(new Flashes(0))
            .build();

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 50, 60, 120})
    void aStepThatDividesThePeriodKeepsTimeForAnHour(int perSecond) {
        for (int tick = 0; tick < 3600 * perSecond; tick++) {
            world.tick(1f / (float) perSecond);
        }

        assertThat(beacon.halves)
                .isEqualTo(LongStream.range(0, 7200)
                        .map(n -> n * perSecond / 2)
                        .boxed()
                        .toList());
        assertThat(beacon.tenths)
                .isEqualTo(LongStream.range(0, 36_000)
                        .map(n -> n * perSecond / 10)
                        .boxed()
                        .toList());
    }

    @Test
    void unevenStepsDoNotDriftAndALongOneCountsOnce() {
        for (float dt : new float[] {0.375f, 0.375f, 0.125f, 0, 0.375f, 2, 0.125f, 0.25f}) {
            world.tick(dt);
        }

        assertThat(beacon.halves).containsExactly(0L, 1L, 4L, 5L, 7L);
    }

    @Test
    void anotherPhaseRemembersItsLastCallOverARestoreAndALoad() {
        world.late(0);
        world.late(0);
        world.tick(0.75f);
        world.late(0);
        Snapshot earlier = world.snapshot();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        world.save(save);
        CoastWorld loaded = CoastWorld.builder(new Beacon()).load(new ByteArrayInputStream(save.toByteArray()));
        world.tick(5);
        world.late(0);
        world.restore(earlier);
        assertThat(loaded.checksum()).isEqualTo(world.checksum());

        for (CoastWorld each : List.of(world, loaded)) {
            each.late(0);
            assertThat(each.getFlashes().count()).isEqualTo(1);
            each.tick(0.25f);
            each.late(0);
            assertThat(each.getFlashes().count()).isEqualTo(2);
        }
    }

    @Test
    void theConditionOfAClassHoldsForItsSystemsOfAPhase() {
        for (Gate gate : List.of(new Gate(false, true), new Gate(true, false), new Gate(true, true))) {
            world.set(gate);
            world.commands().draft().with(new Moth()).spawn();
            world.tick(0.5f);
        }

        assertThat(beacon.halves).containsExactly(1L, 2L);
        assertThat(beacon.lit).isEqualTo(1);
        assertThat(beacon.moths).isEqualTo(3);
        assertThat(world.systems().get("half").reads()).containsExactly("Gate");
    }
}
