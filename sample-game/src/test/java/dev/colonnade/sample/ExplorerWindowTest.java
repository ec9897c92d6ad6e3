package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each game's real window, with the explorer in charge of its time. */
@Tag("slow")
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExplorerWindowTest {
    private static final int FRAMES = 8;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"ecosystem", "arena"})
    void theExplorerPausesStepsAndResumes(String title) throws Exception {
        VirtualDisplay.requireInstalled();
        try (VirtualDisplay display = new VirtualDisplay(folder);
                GameProcess game = new GameProcess(display, folder, "--game", title, "--explorer", "0")) {
            ExplorerClient api = new ExplorerClient(game.readLine().replace("Explorer: ", ""));
            game.requireWindow();
            if (title.equals("arena")) {
                assertThat(api.tick()).as("on the start screen").isZero();
                display.send("mousemove 640 600 click 1");
            }
            game.await("it has begun", state -> state.whole("tick") > 0);

            long paused = api.post("pause").path("tick").asLong();
            assertStaysAt(game, paused);
            assertThat(api.step()).isEqualTo(paused + 1);
            assertStaysAt(game, paused + 1);
            api.post("play");
            game.await("it has gone on", state -> state.whole("tick") > paused + 5);

            display.send("key Escape");
            assertThat(game.readLine()).contains("checksum=");
            assertThat(game.exitCode()).isZero();
        }
    }

    private static void assertStaysAt(GameProcess game, long tick) throws Exception {
        for (int frame = 0; frame < FRAMES; frame++) {
            assertThat(game.state().whole("tick")).isEqualTo(tick);
        }
    }
}
