package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.Level;
import dev.colonnade.sample.arena.art.Colours;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.physics.Physics;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays the arena's real window with real key and mouse events, and checks the world and the screen after each. */
@Tag("slow")
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ArenaWindowTest {
    private static final int PIXELS_PER_METRE = 40;

    @TempDir
    Path folder;

    private VirtualDisplay display;
    private GameProcess game;

    @BeforeEach
    void openTheWindow() throws Exception {
        VirtualDisplay.requireInstalled();
        display = new VirtualDisplay(folder);
        // With no waves, the test goes the same way however slowly the machine sends its input.
        try (Physics physics = new Physics(Physics.KEYFRAME_TICKS);
                ArenaWorld world = Level.courtyard(physics, 1, 1)) {
            world.systems().disable("Waves.summon");
            world.systems().disable("Waves.advance");
            world.save(folder.resolve("start.json"));
        }
        game = new GameProcess(display, folder, "--game", "arena", "--load", "start.json", "--record", "play.log");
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
        begin();
        shootACrate();
        rewind(run());
        pauseAndRestart();
        quitAndReplay();
    }

    private void begin() throws Exception {
        assertThat(game.state().is("paused")).isTrue();
        assertThat(screenshot().count(Colours.GOLD, 380, 140, 520, 90))
                .as("the title")
                .isGreaterThan(3000);

        display.send("mousemove 640 600 click 1");
        GameState state = game.await("it has begun", now -> now.whole("tick") > 0);
        Screenshot screen = screenshot();
        assertThat(state.number("aim")).isCloseTo(Math.PI / 2, within(0.01));
        assertThat(screen.count(Colours.BLOOD, 30, 5, 200, 50)).as("the hearts").isGreaterThan(500);
        assertThat(heroPixels(screen, state)).isGreaterThan(15);
    }

    private void shootACrate() throws Exception {
        display.send("mousemove 504 586 mousedown 1");
        game.await("a shot flies", state -> state.whole("shots") > 0);
        game.await("the crate is broken", state -> state.whole("crates") == 3);
        display.send("mouseup 1");
        game.await("the shots are gone", state -> state.whole("shots") == 0);
    }

    private GameState run() throws Exception {
        GameState before = game.state();
        display.send("keydown s");
        game.await("the hero is at the wall", state -> state.number("y") > 16.8);
        display.send("keyup s key p");
        GameState after = game.await("it is paused", state -> state.is("paused"));

        Screenshot screen = screenshot();
        assertThat(after.number("x")).isCloseTo(before.number("x"), within(0.1));
        assertThat(heroPixels(screen, before)).isZero();
        assertThat(heroPixels(screen, after)).isGreaterThan(15);
        assertBodyAt(after);
        return after;
    }

    private void rewind(GameState before) throws Exception {
        int fullBar = screenshot().count(Colours.TIME, 40, 55, 185, 18);
        display.send("keydown space key p");
        game.await("it rewinds", state -> state.is("rewinding"));
        GameState back = game.await("it can go no further", state -> !state.is("canRewind"));

        Screenshot screen = screenshot();
        assertThat(back.whole("tick") % Physics.KEYFRAME_TICKS).isZero();
        assertThat(back.number("y")).isLessThan(before.number("y") - 3);
        assertBodyAt(back);
        assertThat(screen.count(Colours.TIME, 40, 55, 185, 18)).as("the sand").isLessThan(fullBar * 9 / 10);

        display.send("keyup space");
        game.await("an echo is left", state -> state.whole("echoes") == 1);
    }

    private void pauseAndRestart() throws Exception {
        display.send("key p");
        GameState paused = game.await("it is paused", state -> state.is("paused"));
        assertThat(screenshot().count(Colours.WHITE, 380, 140, 520, 90))
                .as("the notice")
                .isGreaterThan(2000);
        assertThat(game.state().text("tick")).isEqualTo(paused.text("tick"));

        display.send("key Return");
        GameState anew = game.await("it has started again", state -> !state.is("paused"));
        assertThat(anew.whole("crates")).isEqualTo(4);
        assertThat(anew.whole("echoes")).isZero();
    }

    private void quitAndReplay() throws Exception {
        display.send("key Escape");
        String last = game.readLine();
        assertThat(game.exitCode()).isZero();

        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        String[] args = {"--game", "arena", "--load", file("start.json"), "--replay", file("play.log")};
        Main.run(args, writer, writer, ecosystem -> {}, arena -> {});
        assertThat(output.toString()).contains("matches the whole recording").contains(last);
    }

    /** Shows Box2D's own outlines for a moment, while the picture stands still, and looks for one around the hero. */
    private void assertBodyAt(GameState hero) throws Exception {
        Screenshot plain = screenshot();
        display.send("key b");
        int left = pixel(hero, "x") - 11;
        int top = pixel(hero, "y") - 11;
        game.await("the body is outlined", state -> outlineAt(plain, left, top) > 20);
        display.send("key b");
        game.await("the outline is gone", state -> outlineAt(plain, left, top) == 0);
    }

    private int outlineAt(Screenshot plain, int left, int top) {
        try {
            return display.screenshot().differences(plain, left, top, 22, 22);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int heroPixels(Screenshot screen, GameState hero) {
        return screen.countAround(Colours.of(Figure.HERO), pixel(hero, "x"), pixel(hero, "y"), 44);
    }

    private static int pixel(GameState hero, String axis) {
        return (int) (hero.number(axis) * PIXELS_PER_METRE);
    }

    /** Waits for two more frames, so that the screen shows the state that was last seen. */
    private Screenshot screenshot() throws IOException {
        game.state();
        game.state();
        return display.screenshot();
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
