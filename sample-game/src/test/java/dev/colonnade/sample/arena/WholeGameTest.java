package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.physics.Outline;
import dev.colonnade.sample.arena.play.Autopilot;
import java.util.LongSummaryStatistics;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whole games, which keep the difficulty between trivial and hopeless. */
@Tag("slow")
class WholeGameTest {
    /** Any change of a rule deals every game anew, so a win rate takes many games. */
    private static final int GAMES = 60;

    private static final int STANDING_GAMES = 8;
    private static final int LIMIT = 240 * Stadium.TICKS_PER_SECOND;

    @Test
    void theAutopilotLastsAMinuteAndSometimesWinsInAboutTwo() {
        LongSummaryStatistics wins = new LongSummaryStatistics();
        LongSummaryStatistics losses = new LongSummaryStatistics();
        for (int seed = 1; seed <= GAMES; seed++) {
            try (Match match = Match.of(seed)) {
                Outcome outcome = play(match, intent -> intent);
                assertThat(outcome).as("the end of game %d", seed).isNotEqualTo(Outcome.PLAYING);
                (outcome == Outcome.WON ? wins : losses)
                        .accept(match.world().time().tick() / Stadium.TICKS_PER_SECOND);
            }
        }
        System.out.printf(
                "The autopilot won %d of %d games, in %d to %d seconds, and lost none before second %d.%n",
                wins.getCount(), GAMES, wins.getMin(), wins.getMax(), losses.getMin());
        assertThat(wins.getCount()).isBetween(GAMES / 6L, GAMES * 5 / 6L);
        assertThat(wins.getMin()).isGreaterThan(105);
        assertThat(wins.getMax()).isLessThan(160);
        assertThat(losses.getMin()).isGreaterThan(60);
    }

    @Test
    void perfectAimDoesNotSaveAHeroWhoStandsStill() {
        for (int seed = 1; seed <= STANDING_GAMES; seed++) {
            try (Match match = Match.of(seed)) {
                assertThat(play(match, intent -> new Intent(0, 0, intent.aimX(), intent.aimY(), true)))
                        .isEqualTo(Outcome.LOST);
            }
        }
    }

    private static Outcome play(Match match, UnaryOperator<Intent> style) {
        ArenaWorld world = match.world();
        while (world.getBout().outcome() == Outcome.PLAYING && world.time().tick() < LIMIT) {
            world.set(style.apply(Autopilot.decide(world)));
            match.idle(1);
            if (world.time().tick() % Stadium.TICKS_PER_SECOND == 0) {
                match.assertPaired();
                assertThat(match.physics().outlines())
                        .as("nothing is pushed through a wall")
                        .filteredOn(body -> !body.layer().isFixed())
                        .extracting(Outline::place)
                        .allMatch(at -> at.x() > 0 && at.x() < Stadium.WIDTH && at.y() > 2 && at.y() < Stadium.HEIGHT);
            }
        }
        return world.getBout().outcome();
    }
}
