package dev.colonnade.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class RaceTest {
    private final Race race = new Race();

    /** Makes phase calls with one heat each while a race is on, and returns how many had one. */
    private int call(int calls, BooleanSupplier fusedWins) {
        int heats = 0;
        for (int i = 0; i < calls; i++) {
            if (race.startCall() && race.isOn()) {
                race.finishHeat(fusedWins.getAsBoolean());
                heats++;
            }
        }
        return heats;
    }

    @Test
    void theLeadFollowsWhicheverIsFasterNow() {
        call(Race.HEATS, () -> true);
        assertThat(race.fusedLeads()).isTrue();

        call(1_000_000, () -> false);
        assertThat(race.fusedLeads()).isFalse();

        call(Race.MAX_REST + 2 * Race.HEATS, () -> true);
        assertThat(race.fusedLeads()).isTrue();
    }

    @Test
    void winsThatComeOnlyFromGoingFirstDoNotGiveTheLead() {
        for (int i = 0; i < 1000; i++) {
            call(1, race::fusedGoesFirst);
            assertThat(race.fusedLeads()).isFalse();
        }
    }

    @Test
    void racesComeToTakeUnderOnePercentOfTheCalls() {
        call(1_000_000, () -> false);

        assertThat(call(100_000, () -> false)).isBetween(1, 1000);
    }

    @Test
    void aRaceWithNoHeatsEndsAndKeepsTheLead() {
        call(Race.HEATS, () -> true);
        int racing = 0;
        for (int i = 0; i < 10_000; i++) {
            race.startCall();
            racing += race.isOn() ? 1 : 0;
        }

        assertThat(racing).isLessThan(2000);
        assertThat(race.fusedLeads()).isTrue();
    }
}
