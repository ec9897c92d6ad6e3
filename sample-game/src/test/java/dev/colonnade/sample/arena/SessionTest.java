package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.arena.data.Echo;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Score;
import dev.colonnade.sample.arena.play.Session;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rewinding as the player meets it. */
class SessionTest {
    private static final Intent EAST = new Intent(1, 0, 0, 0, false);

    private final Match match = Match.of(1);
    private final ArenaWorld world = match.world();
    private final Session session = new Session(world);

    @BeforeEach
    void begin() {
        session.setPaused(false);
    }

    @AfterEach
    void close() {
        match.close();
    }

    @Test
    void aTapGoesBackToTheKeyframeAndLeavesAnEchoWhereTheHeroWas() {
        steps(45, false);
        long atKeyframe = world.checksum();
        steps(11, false);
        Place left = match.hero().getPlace();

        steps(1, true);
        steps(5, false);
        assertThat(world.checksum()).isEqualTo(atKeyframe);
        assertThat(session.sand()).isEqualTo(Session.FULL_SAND - 11);
        match.assertPaired();

        steps(1, false);
        assertThat(session.isRewinding()).isFalse();
        assertThat(world.entities(Echo.class))
                .extracting(echo -> world.entity(echo).getPlace())
                .containsExactly(left);
    }

    @Test
    void aRewindEndsWithTheSandWhichPlayBringsBack() {
        steps(400, false);
        steps(400, true);
        assertThat(world.time().tick()).isEqualTo(105);
        assertThat(session.sand()).isEqualTo(5);

        steps(80, false);
        assertThat(session.sand()).isEqualTo(15);
    }

    @Test
    void thereIsNothingBeforeTheFirstTick() {
        steps(20, false);
        steps(50, true);

        assertThat(world.time().tick()).isZero();
        assertThat(session.canRewind()).isFalse();
    }

    @Test
    void aDefeatStopsTimeUntilItIsUndone() {
        match.hero().set(new Health(1, 5, 0));
        steps(900, false);
        long fell = world.time().tick();
        assertThat(session.outcome()).isEqualTo(Outcome.LOST);
        assertThat(fell).isLessThan(900);

        steps(30, true);
        assertThat(session.outcome()).isEqualTo(Outcome.PLAYING);
        assertThat(world.time().tick()).isLessThan(fell - 50);
    }

    @Test
    void aRestartKeepsOnlyTheBestScore() {
        long start = world.checksum();
        steps(100, false);
        steps(10, true);
        world.set(new Score(70, 7, 7));
        session.restart();

        assertThat(world.checksum()).isEqualTo(start);
        assertThat(session.best()).isEqualTo(70);
        assertThat(session.sand()).isEqualTo(Session.FULL_SAND);
        assertThat(session.canRewind()).isFalse();
        match.assertPaired();
    }

    private void steps(int count, boolean rewindHeld) {
        for (int step = 0; step < count; step++) {
            session.step(EAST, rewindHeld);
        }
    }
}
