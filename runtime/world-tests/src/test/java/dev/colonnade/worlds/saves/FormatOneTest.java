package dev.colonnade.worlds.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.ReplayReport;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

/** Players have files of format 1. These must load for ever, so they are never renewed. */
class FormatOneTest {
    @Test
    void theCommittedSaveLoads() {
        TownWorld world = Game.town().load(Game.stream(Game.committed("town.json")));

        assertThat(world.checksum()).isEqualTo(Game.busy(new Game.Input()).checksum());
        assertThat(world.time().tick()).isEqualTo(6);
        assertThat(world.entity(Entity.of(1)).getName())
                .isEqualTo(new Game.Name("Zoë \"Z\"", Game.Mood.ANGRY, Entity.of(2)));
        assertThat(world.entity(Entity.of(1)).getBag().skin().file).isEqualTo("red.png");
        assertThat(world.hierarchy().parent(Entity.of(2))).isEqualTo(Entity.of(1));
        assertThat(world.systems().isEnabled("die")).isFalse();
        assertThat(world.systems().get("count").lostEvents()).isPositive();
    }

    @Test
    void theCommittedLogReplaysWithEveryChecksumMatching() {
        TownWorld world = Game.town().load(Game.stream(Game.committed("town.json")));

        ReplayReport report = world.replay(Game.stream(Game.committed("town.log")), Long.MAX_VALUE);

        assertThat(report.ending()).isEqualTo(ReplayReport.Ending.COMPLETE);
        assertThat(report.tick()).isEqualTo(12);
    }

    @Test
    void theWritersStillGiveTheseLines() {
        Game.Input input = new Game.Input();
        TownWorld world = Game.busy(input);
        assertThat(Game.text(world)).isEqualTo(Game.committed("town.json"));

        ByteArrayOutputStream log = new ByteArrayOutputStream();
        world.record(log, 1);
        Game.play(world, input);
        world.close();

        String expected = Game.committed("town.log").replace("\"log\", \"format\": 1", "\"log\", \"format\": 2");
        assertThat(log.toString(UTF_8).lines())
                .containsSubsequence(expected.lines().toList());
    }
}
