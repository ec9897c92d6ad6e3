package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.sample.picture.Palette;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays the real window with real key and mouse events, and checks the world and the screen after each. */
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowTest {
    @TempDir
    Path folder;

    private VirtualDisplay display;
    private GameProcess game;

    @BeforeEach
    void openTheWindow() throws Exception {
        VirtualDisplay.requireInstalled();
        display = new VirtualDisplay(folder);
        assertThat(headless("--creatures", "400", "--ticks", "0", "--save", file("start.json")))
                .contains("ticks=0");
        game = new GameProcess(display, folder, "--creatures", "400", "--load", "start.json", "--record", "play.log");
        game.requireWindow();
    }

    @AfterEach
    void closeIt() {
        if (game != null) {
            game.close();
        }
        if (display != null) {
            display.close();
        }
    }

    @Test
    void aWholeSession() throws Exception {
        pause();
        panAndZoom();
        switchASystem();
        move();
        inspectAndFreeze();
        saveAndLoad();
        rewind();
        surviveABadSave();
        visitTheOtherLevel();
        quitAndReplay();
    }

    private void panAndZoom() throws Exception {
        GameState before =
                game.await("the camera is on the player", state -> Math.abs(state.number("pixelX") - 640) < 0.5);
        display.send("mousemove 700 500 mousedown 1 mousemove 650 500 mousemove 600 500 mouseup 1");
        game.await("the map has panned", state -> Math.abs(state.number("pixelX") - 540) < 2);
        display.send("mousemove 540 360 click 4");
        assertRingAt(game.await("it has zoomed in", state -> state.number("zoom") > before.number("zoom")));
    }

    private void switchASystem() throws Exception {
        Screenshot before = screenshot();
        display.send("key Tab mousemove 1000 54 click 1");
        game.await("the first system is off", state -> state.text("off").equals("Tidying.sortCreatures"));
        Screenshot after = screenshot();
        assertThat(after.differences(before, 950, 20, 150, 300))
                .as("the systems' panel")
                .isGreaterThan(30_000);
        assertThat(after.count(Palette.HUNTER, 1220, 45, 40, 19))
                .as("the word off")
                .isPositive();
        display.send("click 1 key Tab");
        game.await("it is on again", state -> state.text("off").isEmpty());
    }

    private void move() throws Exception {
        GameState before = game.state();
        Screenshot still = screenshot();
        display.send("keydown d key space");
        game.await("the player has run east", state -> state.number("x") > before.number("x") + 60);
        GameState after = pause();
        display.send("keyup d");

        assertThat(after.number("y")).isCloseTo(before.number("y"), within(2.0));
        assertThat(mapDifferences(still, screenshot())).isGreaterThan(50_000);
        assertRingAt(holdTheCamera());
    }

    private void inspectAndFreeze() throws Exception {
        GameState before = game.state();
        int x = before.whole("pixelX");
        int y = before.whole("pixelY");
        Screenshot plain = screenshot();
        assertThat(plain.countAround(Palette.FROZEN, x, y, 25)).isZero();

        display.send("mousemove " + x + " " + y + " click 1 key f");
        game.await("the player is selected and frozen", state -> state.is("playerSelected") && state.is("frozen"));
        Screenshot frozen = screenshot();
        assertThat(frozen.countAround(Palette.FROZEN, x, y, 25)).isGreaterThan(80);
        assertThat(frozen.differences(plain, 20, 500, 240, 160))
                .as("the components' panel")
                .isGreaterThan(30_000);

        display.send("keydown w");
        GameState later = playFor(10);
        display.send("keyup w");
        assertThat(later.text("x")).isEqualTo(before.text("x"));
        assertThat(later.text("y")).isEqualTo(before.text("y"));

        display.send("key f");
        game.await("the player is free", state -> !state.is("frozen"));
        GameState free = holdTheCamera();
        assertThat(screenshot().countAround(Palette.FROZEN, free.whole("pixelX"), free.whole("pixelY"), 25))
                .isZero();
    }

    private void saveAndLoad() throws Exception {
        display.send("key F5");
        GameState saved =
                game.await("it has saved", state -> state.text("message").startsWith("Saved"));
        Screenshot atSave = screenshot();
        assertThat(folder.resolve("saves/meadow.json")).isNotEmptyFile();

        display.send("mousemove 800 250 click 3");
        GameState later = playFor(3);
        assertThat(later.number("dropped")).isPositive();
        Screenshot afterPlay = screenshot();
        assertThat(afterPlay.countAround(Palette.FRUIT, 800, 250, 60)).isGreaterThan(40);
        assertThat(mapDifferences(atSave, afterPlay)).isGreaterThan(1000);

        display.send("key F6");
        GameState loaded =
                game.await("it has loaded", state -> state.text("message").startsWith("Loaded"));
        assertThat(loaded.text("checksum")).isEqualTo(saved.text("checksum"));
        assertThat(mapDifferences(atSave, screenshot())).isZero();
    }

    private void rewind() throws Exception {
        GameState start = game.state();
        Screenshot atStart = screenshot();
        playFor(35);
        assertThat(mapDifferences(atStart, screenshot())).isGreaterThan(1000);

        // Snapshots began anew at the load, and none is three seconds old unless it is that first one.
        display.send("key r");
        GameState back =
                game.await("it has rewound", state -> state.text("message").startsWith("Rewound"));
        assertThat(back.text("tick")).isEqualTo(start.text("tick"));
        assertThat(back.text("checksum")).isEqualTo(start.text("checksum"));
        assertThat(mapDifferences(atStart, screenshot())).isZero();
    }

    private void surviveABadSave() throws Exception {
        Path save = folder.resolve("saves/meadow.json");
        String text = Files.readString(save);
        Files.writeString(save, text.substring(0, text.length() / 2));
        GameState before = playFor(2);

        display.send("key F6");
        GameState after =
                game.await("it has refused", state -> state.text("message").startsWith("Could not load"));
        assertThat(after.text("checksum")).isEqualTo(before.text("checksum"));
        assertThat(screenshot().count(Palette.PLAYER, 320, 600, 640, 80))
                .as("the message")
                .isGreaterThan(300);
        playFor(2);
    }

    private void visitTheOtherLevel() throws Exception {
        GameState meadow = game.state();
        Screenshot before = screenshot();
        display.send("key 2");
        GameState oases =
                game.await("it shows the oases", state -> state.text("level").equals("OASES"));
        assertThat(oases.whole("tick")).isZero();
        assertThat(mapDifferences(before, screenshot())).isGreaterThan(200_000);

        display.send("key 1");
        game.await("the meadow is as it was", state -> state.text("checksum").equals(meadow.text("checksum")));
    }

    private void quitAndReplay() throws Exception {
        display.send("key Escape");
        String last = game.readLine();
        assertThat(game.exitCode()).isZero();

        assertThat(headless("--load", file("start.json"), "--replay", file("play.log")))
                .contains("matches the whole recording")
                .contains(last.substring(last.indexOf("checksum=")));
    }

    private GameState pause() throws Exception {
        display.send("key space");
        return game.await("it is paused", state -> state.is("paused"));
    }

    private GameState playFor(int ticks) throws Exception {
        int end = game.state().whole("tick") + ticks;
        display.send("key space");
        game.await("tick " + end, state -> state.whole("tick") >= end);
        return pause();
    }

    /** Drags the map a little, which stops the camera from following, so that two pictures can be compared. */
    private GameState holdTheCamera() throws Exception {
        game.await("the camera is on the player", state -> Math.abs(state.number("pixelX") - 640) < 2);
        display.send("mousemove 700 500 mousedown 1 mousemove 680 500 mouseup 1");
        return game.await("the map has panned", state -> Math.abs(state.number("pixelX") - 620) < 4);
    }

    private void assertRingAt(GameState state) throws IOException {
        Screenshot screen = screenshot();
        int ring = screen.countAround(Palette.PLAYER, state.whole("pixelX"), state.whole("pixelY"), 36);
        assertThat(ring).isGreaterThan(200).isEqualTo(screen.count(Palette.PLAYER, 300, 0, 620, 600));
    }

    /** Waits for two more frames, so that the screen shows the state that was last seen. */
    private Screenshot screenshot() throws IOException {
        game.state();
        game.state();
        return display.screenshot();
    }

    /** Compares the part of the window that no panel or message covers. */
    private static int mapDifferences(Screenshot one, Screenshot other) {
        return one.differences(other, 300, 0, 620, 600);
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private static String headless(String... flags) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        Main.run(
                Stream.concat(Stream.of("--headless"), Stream.of(flags)).toArray(String[]::new),
                writer,
                writer,
                game -> {},
                session -> {});
        return output.toString();
    }
}
