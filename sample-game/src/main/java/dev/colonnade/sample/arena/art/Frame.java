package dev.colonnade.sample.arena.art;

import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.physics.Outline;
import dev.colonnade.sample.arena.play.Session;
import java.util.List;

/** Draws one frame. It only reads, so the frame rate changes nothing in the game. */
public final class Frame {
    private static final float LINE = 0.06f;

    private Frame() {}

    /** Draws the session, with these bodies outlined on top. */
    public static void paint(Session session, List<Outline> bodies, Canvas canvas) {
        ArenaWorld world = session.world();
        boolean lost = session.outcome() == Outcome.LOST;
        float shake = lost ? 0 : world.getShake().reach();
        long tick = world.time().tick();
        canvas.shift(shake * (float) Math.sin(tick * 2.1), shake * (float) Math.cos(tick * 2.9));
        canvas.floor(session.isRewinding() ? 0xFF58C8FF : lost ? 0xFFFF7070 : Colours.WHITE);
        FlourishPainter.paintBelow(world, canvas);
        SpritePainter.paint(world, canvas);
        FlourishPainter.paintAbove(world, canvas);
        bodies.forEach(body -> outline(canvas, body));
        canvas.shift(0, 0);
        Hud.paint(session, canvas);
    }

    private static void outline(Canvas canvas, Outline body) {
        float x = body.place().x();
        float y = body.place().y();
        if (body.round()) {
            canvas.stamp(Sheet.RING, x, y, body.width(), body.height(), 0, Colours.OUTLINE);
            return;
        }
        for (int side = -1; side <= 1; side += 2) {
            canvas.block(x + side * body.width() / 2, y, LINE, body.height(), 0, Colours.OUTLINE);
            canvas.block(x, y + side * body.height() / 2, body.width(), LINE, 0, Colours.OUTLINE);
        }
    }
}
