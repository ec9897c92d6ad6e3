package dev.colonnade.worlds.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ColonnadeException;
import dev.colonnade.FixedStep;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
    @Test
    void carriesWhatIsLeftOverIntoTheNextFrame() {
        FixedStep step = new FixedStep(0.25f, 10);
        assertThat(step.advance(0.125)).isZero();
        assertThat(step.fraction()).isEqualTo(0.5f);
        assertThat(step.advance(0.4375)).isEqualTo(2);
        assertThat(step.fraction()).isEqualTo(0.25f);
    }

    @Test
    void skipsWhatPassesTheCap() {
        FixedStep step = new FixedStep(0.25f, 3);
        assertThat(step.advance(10.125)).isEqualTo(3);
        assertThat(step.skippedSeconds()).isEqualTo(9.25);
        assertThat(step.fraction()).isEqualTo(0.5f);
        assertThat(step.advance(0)).isZero();
        assertThat(step.advance(Double.MAX_VALUE)).isEqualTo(3);
    }

    @Test
    void losesNoTimeOverManyUnevenFrames() {
        FixedStep step = new FixedStep(1f / 60, 100);
        Random random = new Random(1);
        double seconds = 0;
        long ticks = 0;
        for (int frame = 0; frame < 100_000; frame++) {
            double length = random.nextDouble() / 20;
            seconds += length;
            ticks += step.advance(length);
        }
        assertThat(((double) ticks + step.fraction()) / 60).isCloseTo(seconds, within(1e-6));
    }

    @Test
    void aSecondHasAsManyTicksAsTheRateSays() {
        for (int rate = 1; rate <= 2000; rate++) {
            FixedStep step = new FixedStep(1f / rate, 2000);
            assertThat(step.advance(1)).isEqualTo(rate);
            assertThat(step.advance(1.0 / rate)).isOne();
            assertThat(step.advance(step.dt())).isOne();
            assertThat(step.fraction()).isCloseTo(0, within(1e-9f));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.1, 1, 10", "0.016, 3600, 225000", "0.0167, 167, 10000", "0.3, 0.9, 3", "1.1, 1100, 1000"})
    void aDecimalStepCountsAsItIsWritten(float dt, double seconds, int ticks) {
        assertThat(new FixedStep(dt, Integer.MAX_VALUE).advance(seconds)).isEqualTo(ticks);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 75, 144})
    void steadyFramesDoNotDriftInHours(int rate) {
        for (double frame : new double[] {1.0 / rate, 1f / rate}) {
            FixedStep step = new FixedStep(1 / 60f, 5);
            long ticks = 0;
            long wrong = 0;
            for (long frames = 1; frames <= 3L * 3600 * rate; frames++) {
                ticks += step.advance(frame);
                boolean right = ticks == frames * 60 / rate && step.fraction() >= 0 && step.fraction() < 1;
                wrong += right ? 0 : 1;
            }
            assertThat(wrong).isZero();
        }
    }

    @Test
    void framesThatAClockMeasuredAsFloatsDoNotDriftInHours() {
        FixedStep step = new FixedStep(1 / 60f, 5);
        Random random = new Random(2);
        long nanos = 0;
        long ticks = 0;
        for (int frame = 0; frame < 3 * 3600 * 144; frame++) {
            int length = 6_000_000 + random.nextInt(2_000_000);
            nanos += length;
            ticks += step.advance(length / 1e9f);
        }
        assertThat((double) ticks + step.fraction()).isCloseTo(nanos * 60e-9, within(1e-3));
    }

    @Test
    void aFrameOfAnyStepIsOneTick() {
        Random random = new Random(3);
        for (int i = 0; i < 10_000; i++) {
            float dt = Float.intBitsToFloat(1 + random.nextInt(Float.floatToIntBits(Float.MAX_VALUE)));
            FixedStep step = new FixedStep(dt, 5);
            assertThat(step.advance(dt)).as("%s", dt).isOne();
            assertThat(step.fraction()).isZero();
        }
    }

    @Test
    void aFrameThatIsReallyShortGivesNoTick() {
        FixedStep step = new FixedStep(1 / 60f, 5);
        assertThat(step.advance(0.016666)).isZero();
        assertThat(step.fraction()).isBetween(0.9999f, Math.nextDown(1f));
    }

    @Test
    void refusesTimesThatMakeNoSense() {
        assertThatThrownBy(() -> new FixedStep(0, 1))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContaining("dt");
        assertThatThrownBy(() -> new FixedStep(1, 0)).hasMessageContaining("at least 1");
        FixedStep step = new FixedStep(1, 1);
        for (double seconds : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatThrownBy(() -> step.advance(seconds)).isInstanceOf(ColonnadeException.class);
        }
        assertThat(step.advance(1)).isEqualTo(1);
    }
}
