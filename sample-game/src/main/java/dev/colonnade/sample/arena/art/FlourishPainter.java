package dev.colonnade.sample.arena.art;

import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.data.Breed;
import dev.colonnade.sample.arena.data.Flourishes;
import dev.colonnade.sample.arena.data.Gates;

/** Draws portals, sparks, blasts and captions. */
final class FlourishPainter {
    /** A larger blast would only fill the screen. */
    private static final float MAX_FIREBALL = 12;

    private FlourishPainter() {}

    static void paintBelow(ArenaWorld world, Canvas canvas) {
        for (Gates gate : world.query(Gates.class)) {
            canvas.stamp(Sheet.DISC, gate.place().x(), gate.place().y(), 1.9f, 1.4f, 0, 0x9014101F);
            canvas.stamp(Sheet.RING, gate.place().x(), gate.place().y(), 2.1f, 1.6f, 0, 0x50C06BFF);
        }
        for (Flourishes row : world.query(Flourishes.class)) {
            row.portal().ifPresent(portal -> {
                float size = (portal.breed() == Breed.KING ? 7 : 2.2f)
                        * (0.3f + 0.7f * row.lifetime().progress());
                canvas.glow(row.place().x(), row.place().y(), size * 1.3f, Colours.PORTAL);
                canvas.light(Sheet.RING, row.place().x(), row.place().y(), size, size * 0.75f, 0, Colours.PORTAL);
            });
        }
    }

    static void paintAbove(ArenaWorld world, Canvas canvas) {
        for (Flourishes row : world.query(Flourishes.class)) {
            float x = row.place().x();
            float y = row.place().y();
            float progress = row.lifetime().progress();
            row.spark().ifPresent(spark -> {
                float size = 0.28f * (1 - progress);
                canvas.stamp(Sheet.DISC, x, y - SpritePainter.SHOT_HEIGHT, size, size, 0, Colours.of(spark.source()));
            });
            row.blast().ifPresent(blast -> {
                float size = 2 * blast.radius() * (float) Math.cbrt(progress);
                canvas.glow(x, y, Math.min(MAX_FIREBALL, size * 1.3f), Colours.faded(Colours.FIRE, 2 - 2 * progress));
                canvas.light(Sheet.RING, x, y, size, size, 0, Colours.faded(Colours.GOLD, 1 - progress));
            });
            row.caption()
                    .ifPresent(caption -> canvas.text(
                            caption.text(),
                            x,
                            y - 1.1f - progress,
                            0.55f,
                            Colours.faded(Colours.WHITE, 3 - 3 * progress)));
        }
    }
}
