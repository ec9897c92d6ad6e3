package dev.colonnade.sample.arena.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.colonnade.sample.arena.art.SpritePainter;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.play.Session;

/** Reads the keyboard and the mouse. */
final class Controls extends InputAdapter {
    private final Session session;
    private final Viewport viewport;
    private boolean showsBodies;

    // A press may be over before the next tick, and must still count.
    private boolean fireTapped;
    private boolean rewindTapped;

    Controls(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
    }

    /** Gives the session one tick of what is held now. */
    void drive() {
        Vector2 aim = viewport.unproject(new Vector2(Gdx.input.getX(), Gdx.input.getY()));
        Intent intent = new Intent(
                held(Keys.D, Keys.RIGHT) - held(Keys.A, Keys.LEFT),
                held(Keys.S, Keys.DOWN) - held(Keys.W, Keys.UP),
                aim.x,
                aim.y + SpritePainter.SHOT_HEIGHT,
                fireTapped || Gdx.input.isButtonPressed(Buttons.LEFT));
        session.step(
                intent, rewindTapped || Gdx.input.isKeyPressed(Keys.SPACE) || Gdx.input.isButtonPressed(Buttons.RIGHT));
        fireTapped = false;
        rewindTapped = false;
    }

    boolean showsBodies() {
        return showsBodies;
    }

    @Override
    public boolean keyDown(int key) {
        switch (key) {
            case Keys.SPACE -> rewindTapped = true;
            case Keys.P -> session.setPaused(!session.isPaused());
            case Keys.B -> showsBodies = !showsBodies;
            case Keys.ENTER -> {
                if (session.isPaused() || session.outcome() != Outcome.PLAYING) {
                    session.restart();
                }
            }
            case Keys.ESCAPE -> Gdx.app.exit();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
        fireTapped |= button == Buttons.LEFT && !session.isPaused();
        rewindTapped |= button == Buttons.RIGHT;
        session.setPaused(false);
        return true;
    }

    private static float held(int key, int alternative) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(alternative) ? 1 : 0;
    }
}
