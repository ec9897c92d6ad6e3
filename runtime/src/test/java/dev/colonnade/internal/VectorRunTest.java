package dev.colonnade.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Drives a run as a generated loop does, on a clock that moves by what each row is said to cost. */
class VectorRunTest {
    private static final int ROWS = 40_000;
    private static final int SCALAR_COST = 10_000;
    private static final int LANES = 8;

    private final VectorLoop loop = new VectorLoop();
    private final int[] column = new int[ROWS];
    private long clock;
    private long calls;
    private int samples;
    private int vectorCost = SCALAR_COST / 10;
    private int stopsAt = -1;

    private VectorCode background = (arrays, from, to) -> {
        Arrays.fill((int[]) arrays[0], -1);
        return to;
    };

    private final VectorRun run = new VectorRun(loop, false) {
        @Override
        long now() {
            return clock;
        }
    };

    @Test
    void theFirstCallsAreScalarAndStartNothing() {
        for (int i = 0; i < 100; i++) {
            assertThat(call(ROWS)).isZero();
        }

        assertThat(samples).isZero();
    }

    @Test
    void aWarmLoopTakesTheRowsAndItsWarmUpTouchesNone() {
        warm();

        assertThat(call(ROWS)).isEqualTo(ROWS);
        assertThat(samples).isOne();
        assertThat(column).containsOnly((int) calls);
    }

    @Test
    void smallTablesNeverStartAWarmUp() {
        for (int i = 0; i < 1000; i++) {
            assertThat(call(40)).isZero();
        }

        assertThat(samples).isZero();
    }

    @Test
    void aWarmUpWaitsUntilTheScalarLoopHasRunEnoughToBeCompiled() {
        for (int i = 0; i < 9000; i++) {
            call(100);
        }
        assertThat(samples).isZero();

        for (int i = 0; i < 2000; i++) {
            call(100);
        }
        assertThat(samples).isOne();
    }

    @Test
    void aLoopThatIsSlowerGivesWayAndIsTriedAgainLater() {
        warm();
        vectorCost = 2 * SCALAR_COST;
        for (int i = 0; i < 5; i++) {
            call(ROWS);
        }
        assertThat(call(ROWS)).isZero();

        vectorCost = SCALAR_COST / 2;
        for (int i = 0; i < 1100; i++) {
            call(ROWS);
        }
        assertThat(call(ROWS)).isEqualTo(ROWS);
    }

    @Test
    void aLoopThatCollapsesIsWarmedUpAgain() {
        warm();
        vectorCost = 100 * SCALAR_COST;

        assertThat(call(ROWS)).isLessThan(ROWS);
        assertThat(loop.readiness.isReady()).isFalse();

        vectorCost = SCALAR_COST / 10;
        warm();
        assertThat(samples).isEqualTo(2);
    }

    @Test
    void afterItsFirstStopALoopLeavesOnlyABlockToTheScalarOne() {
        warm();
        stopsAt = 100;
        assertThat(call(ROWS)).isEqualTo(96);

        warm();

        assertThat(call(ROWS)).isEqualTo(ROWS - 16);
        assertThat(column).containsOnly((int) calls);
    }

    @Test
    void aJvmWithoutTheModuleStaysScalar() {
        background = (arrays, from, to) -> {
            throw new NoClassDefFoundError("jdk/incubator/vector/FloatVector");
        };

        callUntil(loop.readiness::isHopeless);

        assertThat(call(ROWS)).isZero();
        assertThat(samples).isOne();
    }

    private void warm() {
        callUntil(loop.readiness::isReady);
    }

    private void callUntil(BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofSeconds(30));
            call(ROWS);
        }
    }

    /** Adds one to each row, and returns how many of them the vector loop took. */
    private int call(int rows) {
        int inVectors = 0;
        run.start(calls++, 0, rows);
        if (run.wantsSample()) {
            samples++;
            run.warmUp(background, (Object) column);
        }
        int row = 0;
        while (run.next(row)) {
            while (run.isOn() && row + LANES <= run.end() && !(row <= stopsAt && stopsAt < row + LANES)) {
                for (int lane = 0; lane < LANES; lane++) {
                    column[row++]++;
                }
                inVectors += LANES;
                clock += (long) LANES * vectorCost;
            }
            for (int end = run.scalarEnd(row); row < end; row++) {
                column[row]++;
                clock += SCALAR_COST;
            }
        }
        return inVectors;
    }
}
