package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.manual.Build;
import dev.colonnade.sample.manual.Step;
import dev.colonnade.sample.manual.Walkthrough;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the programs of the tutorial and of the libGDX recipe just as they are printed, and so goes by their pixels. */
@Tag("slow")
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ManualWindowTest {
    private static final Duration PATIENCE = Duration.ofSeconds(40);

    // Each program's window is in the middle of the display.
    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;
    private static final int LEFT = (VirtualDisplay.WIDTH - WIDTH) / 2;
    private static final int TOP = (VirtualDisplay.HEIGHT - HEIGHT) / 2;

    private static final int YELLOW = 0xFFFF00;
    private static final int GREEN = 0x00FF00;
    private static final int RED = 0xFF0000;

    @TempDir
    Path folder;

    private VirtualDisplay display;
    private Process game;

    @BeforeEach
    void startTheDisplay() throws IOException {
        VirtualDisplay.requireInstalled();
        display = new VirtualDisplay(folder);
    }

    @AfterEach
    void stopEverything() {
        if (game != null) {
            game.destroyForcibly().onExit().join();
        }
        if (display != null) {
            display.close();
        }
    }

    @ParameterizedTest(name = "step {0}")
    @ValueSource(ints = {4, 5, 6})
    void anEarlierStepShowsThePaddleAndFallingApples(int number) throws Exception {
        start(Walkthrough.read("tutorial.md").get(number - 1));
        awaitPaddleAt(320);
        await("an apple has fallen into view", () -> count(GREEN, 0, 100, WIDTH, 380) > 300);
    }

    @Test
    void theFinishedGameSteersSavesAndLoads() throws Exception {
        List<Step> steps = Walkthrough.read("tutorial.md");
        start(steps.get(steps.size() - 1));
        awaitPaddleAt(320);
        display.send("key l");
        await("it has reported the missing save", () -> log().contains("orchard.json"));

        // The bombs fall at random, and must not end the game before the test does.
        editTheSave("\"lives\": \\d+", "\"lives\": 1000", "\"x\": 320\\.0", "\"x\": 200.0");
        awaitPaddleAt(200);

        steer("Right", 590);
        assertThat(save()).contains("\"x\": 590.0").containsPattern("\"lives\": \\d{3}");
        steer("Left", 50);
        display.send("key l");
        awaitPaddleAt(590);

        // A paddle under a row of bombs is stunned, and then recovers.
        editTheSave("\"x\": [\\d.]+, \"y\": (?!30\\.0})[\\d.]+", "\"x\": 590.0, \"y\": 60.0", "APPLE", "BOMB");
        await("the paddle is stunned", () -> hasPaddle(RED, 590));
        awaitPaddleAt(590);

        display.send("key Return");
        awaitPaddleAt(320);
    }

    @Test
    void theRecipeWalksPlantsAndDrawsInDepthOrder() throws Exception {
        writeSquare("hero.png", YELLOW);
        writeSquare("tree.png", GREEN);
        start(Walkthrough.read("recipes/libgdx.md").get(0));
        await("the hero is in the middle", () -> count(YELLOW, 300, 240, 40, 40) == 40 * 40);

        click(320, 260);
        await("a tree is in view", () -> count(GREEN, 300, 282, 40, 10) == 40 * 10);
        assertThat(count(YELLOW, 300, 240, 40, 40)).as("the hero, in front").isEqualTo(40 * 40);

        click(320, 220);
        await("a tree hides the hero's feet", () -> count(GREEN, 300, 242, 40, 10) == 40 * 10);

        display.send("keydown Right");
        await("the hero has left", () -> count(YELLOW, 0, 0, 400, HEIGHT) == 0);
    }

    private void start(Step step) throws IOException, InterruptedException {
        ProcessBuilder builder = Build.of(step, folder)
                .process()
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("game.log").toFile());
        builder.environment().keySet().removeAll(List.of("WAYLAND_DISPLAY", "XDG_SESSION_TYPE"));
        builder.environment().put("DISPLAY", display.name());
        game = builder.start();
        // With no window manager, keys go to the window under the pointer.
        pointAt(WIDTH / 2, HEIGHT / 2);
    }

    private void steer(String key, int edge) throws Exception {
        display.send("keydown " + key);
        awaitPaddleAt(edge);
        display.send("keyup " + key);
    }

    private String save() throws Exception {
        Path file = folder.resolve("orchard.json");
        Files.deleteIfExists(file);
        display.send("key s");
        await("it has saved", () -> Files.exists(file));
        return Files.readString(file);
    }

    /** Saves, makes two replacements in the file, and loads it. */
    private void editTheSave(String first, String firstBy, String second, String secondBy) throws Exception {
        Files.writeString(
                folder.resolve("orchard.json"),
                save().replaceAll(first, firstBy).replaceAll(second, secondBy));
        display.send("key l");
    }

    private void awaitPaddleAt(int x) throws Exception {
        await("the paddle is at " + x, () -> hasPaddle(YELLOW, x));
    }

    private boolean hasPaddle(int colour, int x) throws IOException {
        return count(colour, x - 50, 24, 100, 1) == 100;
    }

    private void await(String expectation, Callable<Boolean> holds) throws Exception {
        long start = System.nanoTime();
        while (!holds.call()) {
            assertThat(game.isAlive() && System.nanoTime() - start < PATIENCE.toNanos())
                    .as("waiting until %s, after the game printed: %s", expectation, log())
                    .isTrue();
            Thread.sleep(50);
        }
    }

    private String log() throws IOException {
        return Files.readString(folder.resolve("game.log"));
    }

    /** Counts a colour in a rectangle of the game's own coordinates, in which y points up. */
    private int count(int colour, int x, int y, int width, int height) throws IOException {
        return display.screenshot().count(colour, LEFT + x, TOP + HEIGHT - y - height, width, height);
    }

    private void click(int x, int y) throws IOException, InterruptedException {
        pointAt(x, y);
        display.send("click 1");
    }

    private void pointAt(int x, int y) throws IOException, InterruptedException {
        display.send("mousemove " + (LEFT + x) + " " + (TOP + HEIGHT - y));
    }

    private void writeSquare(String file, int colour) throws IOException {
        int[] pixels = new int[40 * 40];
        Arrays.fill(pixels, colour);
        BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 40, 40, pixels, 0, 40);
        ImageIO.write(image, "png", folder.resolve(file).toFile());
    }
}
