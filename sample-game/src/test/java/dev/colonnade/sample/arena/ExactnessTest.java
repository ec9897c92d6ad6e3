package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.Snapshot;
import dev.colonnade.sample.arena.physics.Physics;
import dev.colonnade.sample.arena.play.Autopilot;
import dev.colonnade.sample.arena.play.Session;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What goes the same way a second time, and what does not. */
class ExactnessTest {
    private static final int RERUN_TICKS = 120;

    @Test
    void playFromAKeyframeRepeatsExactly() {
        assertThat(exactReruns(1, 2, Physics.KEYFRAME_TICKS, 0)).isEqualTo(2);
    }

    @Test
    @Tag("slow")
    void playFromAnywhereElseNeedNot() {
        int none = 0;
        int between = 0;
        int at = 0;
        for (int seed = 1; seed <= 10; seed++) {
            none += exactReruns(seed, 20, Match.NO_KEYFRAMES, 0);
            between += exactReruns(seed, 20, Physics.KEYFRAME_TICKS, 7);
            at += exactReruns(seed, 20, Physics.KEYFRAME_TICKS, 0);
        }
        System.out.printf(
                "Exact reruns of 200: %d with no keyframes, %d from between two, %d from one.%n", none, between, at);
        assertThat(none).isLessThan(200);
        assertThat(between).isLessThan(200);
        assertThat(at).isEqualTo(200);
    }

    @Test
    @Tag("slow")
    void aRecordingWithRewindsReplaysWithoutSteppingBox2d() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (Match played = Match.of(1).lateAndEndless();
                Match replayed = Match.of(1).lateAndEndless()) {
            Session session = new Session(played.world());
            session.setPaused(false);
            try (Recording recording = played.world().record(log, 1)) {
                for (int step = 0; step < 420; step++) {
                    session.step(Autopilot.decide(played.world()), step % 100 >= 95);
                }
                assertThat(recording.isActive()).isTrue();
            }
            assertThat(session.ticks()).isGreaterThan(played.world().time().tick());
            assertThat(played.world().getScore().kills()).isPositive();

            ReplayReport report = replayed.world().replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE);
            assertThat(report.ending()).isEqualTo(ReplayReport.Ending.COMPLETE);
            assertThat(replayed.world().checksum()).isEqualTo(played.world().checksum());
            replayed.assertPaired();
        }
    }

    /** Plays two seconds, goes back, plays them again, and counts how often that ends in the same checksum. */
    private static int exactReruns(long seed, int trials, int keyframeTicks, int offset) {
        int exact = 0;
        try (Match match = Match.of(seed, keyframeTicks).lateAndEndless()) {
            match.autoplay(300 + offset);
            for (int trial = 0; trial < trials; trial++) {
                Snapshot start = match.world().snapshot();
                match.autoplay(RERUN_TICKS);
                long first = match.world().checksum();
                match.world().restore(start);
                match.autoplay(RERUN_TICKS);
                exact += match.world().checksum() == first ? 1 : 0;
            }
        }
        return exact;
    }
}
