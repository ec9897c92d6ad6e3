package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.physics.Outline;
import dev.colonnade.sample.arena.play.Autopilot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whole games, which keep the difficulty between trivial and hopeless. */
@Tag("slow")
class WholeGameTest {
    private static final int SEEDS = 8;
    private static final int LIMIT = 240 * Stadium.TICKS_PER_SECOND;

    @Test
    void theAutopilotMostlyWinsInAboutTwoMinutes() {
        List<Long> wins = new ArrayList<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            try (Match match = Match.of(seed)) {
                if (play(match, intent -> intent) == Outcome.WON) {
                    wins.add(match.world().time().tick() / Stadium.TICKS_PER_SECOND);
                }
            }
        }
        System.out.printf("The autopilot won %d of %d games, after %s seconds.%n", wins.size(), SEEDS, wins);
        assertThat(wins).hasSizeGreaterThanOrEqualTo(SEEDS / 2).allMatch(seconds -> seconds > 105 && seconds < 160);
    }

    @Test
    void perfectAimDoesNotSaveAHeroWhoStandsStill() {
        for (int seed = 1; seed <= SEEDS; seed++) {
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
