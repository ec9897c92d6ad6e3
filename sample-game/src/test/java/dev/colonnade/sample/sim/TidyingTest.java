package dev.colonnade.sample.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.sim.data.Crowd;
import dev.colonnade.sample.sim.data.Crowded;
import dev.colonnade.sample.sim.data.Level;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TidyingTest {
    private static final Genesis MIDDLING = new Genesis(Level.MEADOW, 10_000, 1);

    /** The figure comes from release 0.1.0, whose logs replay only while it holds. */
    @Test
    void aWorldWithoutTheMarkHasTheReleasedChecksum() {
        try (EcosystemWorld world = create(new Genesis(Level.MEADOW, 50_000, 1), 2)) {
            CheckedWorlds.run(world, 20);

            assertThat(world.checksum()).isEqualTo(0x98e6f4ad102bb4b0L);
        }
    }

    @Test
    void aLargeWorldIsSortedFromTopToBottom() {
        try (EcosystemWorld world = create(new Genesis(Level.MEADOW, Genesis.CROWD, 1), 1)) {
            // A death would move the last row to the top.
            world.systems().disable(EcosystemSystem.FEEDING_EAT);
            CheckedWorlds.run(world, 1);

            float[] y = world.grazerTable().position().y();
            for (int row = 0; row < 10_000; row++) {
                assertThat(y[row]).isLessThan(y[row + 50_000]);
            }
        }
    }

    @Test
    void aSortedWorldReplaysOnOtherThreads(@TempDir Path folder) throws IOException {
        Path start = folder.resolve("start.json");
        Path log = folder.resolve("play.log");
        try (EcosystemWorld played = create(MIDDLING, 1);
                EcosystemWorld replayed = create(MIDDLING, 3)) {
            played.spawn(new Crowd(new Crowded()));
            played.save(start);
            try (var recording = played.record(log)) {
                CheckedWorlds.run(played, 140);
                assertThat(recording.isActive()).isTrue();
            }

            Saves.load(replayed, start);
            try (InputStream in = Files.newInputStream(log)) {
                assertThat(replayed.replay(in, Long.MAX_VALUE).tick()).isEqualTo(140);
            }

            assertThat(replayed.checksum()).isEqualTo(played.checksum());
        }
    }

    private static EcosystemWorld create(Genesis genesis, int threads) {
        return genesis.create(new Journal(event -> {}), threads);
    }
}
