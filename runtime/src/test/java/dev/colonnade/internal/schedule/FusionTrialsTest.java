package dev.colonnade.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class FusionTrialsTest {
    private final FusionTrials trials = new FusionTrials();

    /** Makes phase calls with one sample each while a trial is on, and returns how many had one. */
    private int call(int calls, BooleanSupplier fusedWins) {
        int samples = 0;
        for (int i = 0; i < calls; i++) {
            if (trials.startCall() && trials.isOn()) {
                trials.addSample(fusedWins.getAsBoolean());
                samples++;
            }
        }
        return samples;
    }

    @Test
    void theChoiceFollowsWhicheverIsFasterNow() {
        call(FusionTrials.SAMPLES, () -> true);
        assertThat(trials.fusedIsFaster()).isTrue();

        call(1_000_000, () -> false);
        assertThat(trials.fusedIsFaster()).isFalse();

        call(FusionTrials.MAX_INTERVAL + 2 * FusionTrials.SAMPLES, () -> true);
        assertThat(trials.fusedIsFaster()).isTrue();
    }

    @Test
    void winsThatComeOnlyFromGoingFirstDoNotCount() {
        for (int i = 0; i < 1000; i++) {
            call(1, trials::fusedGoesFirst);
            assertThat(trials.fusedIsFaster()).isFalse();
        }
    }

    @Test
    void trialsComeToTakeUnderOnePercentOfTheCalls() {
        call(1_000_000, () -> false);

        assertThat(call(100_000, () -> false)).isBetween(1, 1000);
    }

    @Test
    void aTrialWithNoSamplesEndsAndKeepsTheChoice() {
        call(FusionTrials.SAMPLES, () -> true);
        int inTrial = 0;
        for (int i = 0; i < 10_000; i++) {
            trials.startCall();
            inTrial += trials.isOn() ? 1 : 0;
        }

        assertThat(inTrial).isLessThan(2000);
        assertThat(trials.fusedIsFaster()).isTrue();
    }
}
