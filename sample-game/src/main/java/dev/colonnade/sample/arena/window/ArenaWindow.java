package dev.colonnade.sample.arena.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Cursor;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.colonnade.FixedStep;
import dev.colonnade.explorer.Explorer;
import dev.colonnade.sample.arena.art.Frame;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.physics.Physics;
import dev.colonnade.sample.arena.play.Session;
import dev.colonnade.sample.loop.TickLoop;
import dev.colonnade.sample.window.Desktop;
import dev.colonnade.sample.window.NoWindowException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The libGDX application: each frame runs the ticks that are due, and draws the session. */
public final class ArenaWindow extends ApplicationAdapter {
    private static final int MAX_TICKS_PER_FRAME = 6;

    private final Session session;
    private final Physics physics;
    private final long lastTick;
    private final Runnable onOpen;
    private final TickLoop loop;
    private final OrthographicCamera camera = new OrthographicCamera();
    private final Viewport viewport = new FitViewport(Stadium.WIDTH, Stadium.HEIGHT, camera);
    private final Controls controls;
    private @Nullable BatchCanvas canvas;

    private ArenaWindow(Session session, Physics physics, @Nullable Explorer explorer, long lastTick, Runnable onOpen) {
        this.session = session;
        this.physics = physics;
        this.lastTick = lastTick;
        this.onOpen = onOpen;
        controls = new Controls(session, viewport);
        loop = new TickLoop(
                new FixedStep(Stadium.STEP, MAX_TICKS_PER_FRAME), explorer, this::tick, session::followRewind);
    }

    /** Opens the window, and returns when it is closed or the session has played this many ticks. */
    public static void play(Session session, Physics physics, @Nullable Explorer explorer, long ticks, Runnable onOpen)
            throws NoWindowException {
        ArenaWindow window = new ArenaWindow(session, physics, explorer, ticks, onOpen);
        Desktop.open("Colonnade arena", window, () -> window.canvas != null);
    }

    @Override
    public void create() {
        canvas = new BatchCanvas();
        camera.setToOrtho(true);
        Gdx.graphics.setSystemCursor(Cursor.SystemCursor.Crosshair);
        Gdx.input.setInputProcessor(controls);
        onOpen.run();
    }

    @Override
    public void resize(int width, int height) {
        if (width > 0 && height > 0) {
            viewport.update(width, height, true);
        }
    }

    @Override
    public void render() {
        loop.advance(session.world(), Gdx.graphics.getDeltaTime());
        BatchCanvas target = Objects.requireNonNull(canvas);
        target.begin(camera.combined);
        Frame.paint(session, controls.showsBodies() ? physics.outlines() : List.of(), target);
        target.end();
        if (session.ticks() >= lastTick) {
            Gdx.app.exit();
        }
    }

    @Override
    public void pause() {
        session.setPaused(true);
    }

    @Override
    public void dispose() {
        if (canvas != null) {
            canvas.dispose();
        }
    }

    private void tick() {
        if (session.ticks() < lastTick) {
            controls.drive();
        }
    }
}
