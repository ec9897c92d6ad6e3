package dev.colonnade.worlds.systems;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Spawner;
import dev.colonnade.SystemException;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tiled systems all begin before any has run. What fails then is reported as without tiles. */
class TileStartTest {
    private static final int BAD_BIRTH = 1;
    private static final int BAD_ROW = 2;
    private static final int BAD_CONDITION = 4;

    @Component
    record Wool(int length) {}

    @Component
    record Gait(int legs) {}

    @Archetype
    record Sheep(Wool wool) {}

    @Archetype
    record Lamb(Gait gait) {}

    /** The step's bits say what fails. */
    static final class Herding {
        private static boolean has(Time time, int fault) {
            return ((int) time.dt() & fault) != 0;
        }

        @System
        static void breed(Spawner<Lamb> lambs, Time time) {
            if (has(time, BAD_BIRTH)) {
                lambs.spawn(new Lamb(new Gait(3)));
            }
        }

        @System
        @OnAdd(Gait.class)
        static void born(Gait gait) {
            if (gait.legs() < 4) {
                throw new IllegalStateException("lame");
            }
        }

        @System(flush = true)
        static void grow(WoolMut wool, Time time) {
            if (has(time, BAD_ROW)) {
                throw new IllegalStateException("matted");
            }
        }

        static boolean isSpring(Time time) {
            if (has(time, BAD_CONDITION)) {
                throw new IllegalStateException("no calendar");
            }
            return true;
        }

        @System
        @RunIf("isSpring")
        static void shear(WoolMut wool) {
            wool.length(0);
        }
    }

    @World(systems = Herding.class, archetypes = Sheep.class)
    interface Pasture {}

    @ParameterizedTest
    @CsvSource({"1, born, lame", "4, shear, no calendar", "6, grow, matted", "7, born, lame"})
    void theFirstFailureInOrderIsReported(float faults, String system, String cause) {
        for (boolean tiled : new boolean[] {true, false}) {
            PastureWorld world = PastureWorld.builder().build();
            if (tiled) {
                Tuning.alwaysTile(world);
            }
            world.spawn(new Sheep(new Wool(1)));

            assertThatThrownBy(() -> world.tick(faults))
                    .isInstanceOf(SystemException.class)
                    .hasMessageStartingWith("System Herding." + system)
                    .cause()
                    .hasMessage(cause);
        }
    }
}
