package dev.colonnade.sample.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import dev.colonnade.sample.picture.Palette;
import dev.colonnade.sample.picture.Scene;
import dev.colonnade.sample.play.Game;
import dev.colonnade.sample.play.Stage;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The libGDX application: each frame reads the controls, advances the game and draws it. */
public final class GameWindow extends ApplicationAdapter {
    private final Supplier<Game> starter;
    private final SystemsPanel systems = new SystemsPanel();
    private @Nullable Running running;

    /** What exists only once there is a window. */
    private record Running(Game game, Controls controls, GlCanvas canvas) {}

    private GameWindow(Supplier<Game> starter) {
        this.starter = starter;
    }

    /**
     * Opens the window, starts a game in it, and returns the game when the window has closed.
     *
     * @throws NoWindowException if no window opens; no game was started then
     */
    public static Game play(Supplier<Game> starter) throws NoWindowException {
        GameWindow window = new GameWindow(starter);
        Desktop.open("Colonnade ecosystem", window, () -> window.running != null);
        return Objects.requireNonNull(window.running).game;
    }

    @Override
    public void create() {
        GlCanvas canvas = new GlCanvas();
        Game game = starter.get();
        running = new Running(game, new Controls(game, systems), canvas);
        Gdx.input.setInputProcessor(running.controls);
    }

    @Override
    public void render() {
        Running now = Objects.requireNonNull(running);
        now.controls.poll();
        now.game.advance(Gdx.graphics.getDeltaTime());
        draw(now.game, now.canvas, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        if (now.game.isOver()) {
            Gdx.app.exit();
        }
    }

    @Override
    public void dispose() {
        if (running != null) {
            running.canvas.dispose();
        }
    }

    private void draw(Game game, GlCanvas canvas, int width, int height) {
        Stage stage = game.stage();
        stage.camera().resize(width, height);
        canvas.begin(width, height);
        Scene scene = new Scene(stage.world(), stage.camera(), canvas);
        scene.paint(game.blend());
        scene.ring(stage.player(), 21, Palette.PLAYER, game.blend());
        scene.ring(stage.selected(), 17, Palette.WHITE, game.blend());

        int bottom = height - HelpLine.HEIGHT - Theme.GAP;
        PopulationPanel.draw(canvas, game);
        CreaturePanel.draw(canvas, stage, bottom);
        systems.draw(canvas, stage.world().systems(), width);
        HelpLine.draw(canvas, width, height);
        if (!game.message().isEmpty()) {
            canvas.notice(game.message(), width / 2f, bottom, width / 2f, Palette.PLAYER, Theme.PANEL);
        }
        canvas.end();
    }
}
