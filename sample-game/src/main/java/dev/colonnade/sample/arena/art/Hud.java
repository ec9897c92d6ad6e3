package dev.colonnade.sample.arena.art;

import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Kings;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Score;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.play.Session;
import dev.colonnade.sample.arena.rules.Wave;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Draws the hearts, the sand, the score, the wave and the notices. */
final class Hud {
    private static final float MIDDLE = Stadium.WIDTH / 2;
    private static final int BANNER_TICKS = 110;
    private static final int MAX_HEARTS = 12;
    private static final Pattern LINE = Pattern.compile("\\S.{0,43}(?=\\s|$)");

    private Hud() {}

    static void paint(Session session, Canvas canvas) {
        ArenaWorld world = session.world();
        // The explorer may have removed the hero, or given it any number of hearts.
        Health health = world.query(Heroes.class).first().map(Heroes::health).orElse(Health.of(0));
        for (int heart = 0; heart < Math.min(MAX_HEARTS, health.full()); heart++) {
            int tint = heart < health.points() ? Colours.WHITE : 0xFF303048;
            canvas.stamp(Sheet.cellOf(Figure.HEART), 1.4f + heart * 0.95f, 0.75f, 1, 1, 0, tint);
        }
        canvas.bar(3.3f, 1.6f, 4.5f, 0.28f, (float) session.sand() / Session.FULL_SAND, Colours.TIME);
        canvas.text("SAND", 6.5f, 1.6f, 0.5f, Colours.TIME);

        Score score = world.getScore();
        canvas.text(String.format(Locale.ROOT, "%06d", score.points()), 28.8f, 0.8f, 1.1f, Colours.GOLD);
        canvas.text("STREAK " + score.streak() + "  X" + score.multiplier(), 28.8f, 1.65f, 0.5f, Colours.PALE);

        wave(world, canvas);
        notice(session, canvas);
        canvas.text(
                "WASD RUN    MOUSE AIM AND FIRE    SPACE REWIND    P PAUSE    B BODIES    ESC QUIT",
                MIDDLE,
                17.62f,
                0.45f,
                Colours.PALE);
    }

    private static void wave(ArenaWorld world, Canvas canvas) {
        int number = Math.max(1, world.getBout().wave());
        long age = world.time().tick() - (number - 1L) * Wave.TICKS;
        canvas.text("WAVE " + number + " OF " + Wave.ALL.size(), MIDDLE, 0.8f, 0.8f, Colours.WHITE);
        if (number < Wave.ALL.size()) {
            canvas.bar(MIDDLE, 1.6f, 6, 0.14f, Math.min(1, (float) age / Wave.TICKS), Colours.PORTAL);
        }
        world.query(Kings.class)
                .first()
                .map(Kings::health)
                .ifPresent(king ->
                        canvas.bar(MIDDLE, 1.6f, 12, 0.32f, (float) king.points() / king.full(), Colours.BLOOD));
        if (age > 0 && age < BANNER_TICKS) {
            int colour = Colours.faded(Colours.GOLD, (BANNER_TICKS - age) / 30f);
            canvas.text(Wave.of(number).title(), MIDDLE, 5.6f, 1.8f, colour);
        }
    }

    private static void notice(Session session, Canvas canvas) {
        Score score = session.world().getScore();
        String result = "SCORE " + score.points() + "   KILLS " + score.kills() + "   BEST " + session.best();
        if (!session.fault().isEmpty()) {
            Stream<String> lines = LINE.matcher(session.fault().toUpperCase(Locale.ROOT))
                    .results()
                    .map(MatchResult::group)
                    .limit(6);
            panel(
                    canvas,
                    "STOPPED",
                    Colours.BLOOD,
                    Stream.concat(lines, Stream.of("CLICK TO TRY AGAIN")).toArray(String[]::new));
        } else if (session.isPaused() && session.ticks() == 0) {
            panel(
                    canvas,
                    "HOURGLASS",
                    Colours.GOLD,
                    "OUTLAST FIVE WAVES AND SLAY THE KING",
                    "HOLD SPACE TO TURN BACK TIME AND LEAVE AN ECHO",
                    "CLICK TO BEGIN");
        } else if (session.isPaused()) {
            panel(canvas, "PAUSED", Colours.WHITE, "CLICK TO GO ON");
        } else if (session.isRewinding()) {
            canvas.text("REWIND", MIDDLE, 3.6f, 1.2f, Colours.TIME);
        } else if (session.outcome() == Outcome.WON) {
            panel(canvas, "VICTORY", Colours.GOLD, result, "ENTER PLAYS AGAIN");
        } else if (session.outcome() == Outcome.LOST) {
            String hope = session.canRewind() ? "HOLD SPACE TO UNDO IT" : "THE SAND HAS RUN OUT";
            panel(canvas, "YOU FELL", Colours.BLOOD, result, hope, "ENTER PLAYS AGAIN");
        }
    }

    private static void panel(Canvas canvas, String title, int colour, String... lines) {
        float top = 3.2f;
        float height = 2.9f + 0.9f * lines.length;
        canvas.block(MIDDLE, top + height / 2, 21, height, 0, 0xD014101F);
        canvas.text(title, MIDDLE, top + 1.4f, 2.2f, colour);
        for (int line = 0; line < lines.length; line++) {
            canvas.text(lines[line], MIDDLE, top + 3 + 0.9f * line, 0.65f, Colours.WHITE);
        }
    }
}
