package dev.colonnade.sample.arena.art;

import dev.colonnade.Query;
import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.data.Charge;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Sprites;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.data.Velocity;
import java.util.Comparator;

/** Draws the sprites from the back to the front, over their shadows. */
public final class SpritePainter {
    /** How far above its place on the floor a shot is drawn. */
    public static final float SHOT_HEIGHT = 0.35f;

    private static final int FADING_TICKS = 100;

    private SpritePainter() {}

    static void paint(ArenaWorld world, Canvas canvas) {
        Query<Sprites> sprites = world.query(Sprites.class);
        long tick = world.time().tick();
        sprites.forEach(sprite -> onTheFloor(canvas, sprite, tick));
        for (Sprites sprite :
                sprites.sorted(Comparator.comparingDouble(row -> row.place().y()))) {
            Figure figure = sprite.look().figure();
            if (sprite.pickup().isPresent()) {
                pickup(canvas, sprite, tick);
            } else if (figure == Figure.BOLT || figure == Figure.SPIT || figure == Figure.BLADE) {
                missile(canvas, sprite, tick);
            } else {
                standing(canvas, sprite, tick);
            }
        }
    }

    private static void onTheFloor(Canvas canvas, Sprites sprite, long tick) {
        Place place = sprite.place();
        float size = sprite.look().size();
        canvas.stamp(Sheet.GLOW, place.x(), place.y() + 0.12f * size, size * 1.1f, size * 0.55f, 0, 0xC014101F);
        if (sprite.look().figure() == Figure.BRAZIER) {
            canvas.glow(place.x(), place.y(), 7 + 0.3f * (float) Math.sin(tick * 0.3 + place.x()), 0x50FF8A3C);
        } else if (sprite.look().figure() == Figure.HERO) {
            canvas.glow(place.x(), place.y(), 4, 0x385FE6FF);
        }
        sprite.charge().filter(Charge::isAiming).ifPresent(charge -> {
            float length = Charge.SPEED * Charge.RUSH_AT * Stadium.STEP;
            Place middle = place.moved(charge.angle(), length / 2);
            float urgency = (float) (Charge.AIM_AT - charge.clock()) / (Charge.AIM_AT - Charge.RUSH_AT);
            int colour = Colours.faded(Colours.BLOOD, 0.1f + 0.22f * urgency);
            canvas.block(middle.x(), middle.y(), length, size * 0.65f, charge.angle(), colour);
        });
    }

    private static void pickup(Canvas canvas, Sprites sprite, long tick) {
        Figure figure = sprite.look().figure();
        float size = sprite.look().size();
        float y = sprite.place().y() - 0.4f + 0.1f * (float) Math.sin(tick * 0.1);
        canvas.glow(sprite.place().x(), y, 2.6f, Colours.faded(Colours.of(figure), 0.55f));
        int tint = Colours.faded(Colours.WHITE, blink(sprite, tick));
        canvas.stamp(Sheet.cellOf(figure), sprite.place().x(), y, size, size, 0, tint);
    }

    private static void missile(Canvas canvas, Sprites sprite, long tick) {
        Figure figure = sprite.look().figure();
        float size = sprite.look().size();
        float y = sprite.place().y() - SHOT_HEIGHT;
        float angle =
                sprite.velocity().map(v -> (float) Math.atan2(v.y(), v.x())).orElse(tick * 0.35f);
        canvas.glow(sprite.place().x(), y, 1.3f, Colours.faded(Colours.of(figure), 0.45f));
        canvas.stamp(Sheet.cellOf(figure), sprite.place().x(), y, size, size, angle, Colours.WHITE);
    }

    private static void standing(Canvas canvas, Sprites sprite, long tick) {
        Figure figure = sprite.look().figure();
        Velocity velocity = sprite.velocity().orElse(Velocity.STILL);
        int flash = sprite.health().map(Health::flash).orElse(0);
        boolean alive = sprite.aim().isPresent() || figure == Figure.BAT || velocity.speed() > 0.5f;
        float squash =
                alive ? (float) Math.sin(tick * 0.25 + (int) sprite.entity().id()) : 0;
        squash *= figure == Figure.BAT ? 0.2f : figure == Figure.HERO ? 0.035f : 0.06f;
        float facing = sprite.aim().map(aim -> (float) Math.cos(aim.angle())).orElse(velocity.x());
        float width = sprite.look().size() * (1 + squash) * (facing < 0 && alive ? -1 : 1);
        float height = sprite.look().size() * (1 - squash);
        float x = sprite.place().x();
        float y = sprite.place().y() - height / 4 - (figure == Figure.BAT ? 0.15f : 0);

        int cell = Sheet.cellOf(figure);
        if (sprite.echo().isPresent()) {
            int tint = Colours.faded(Colours.TIME, blink(sprite, tick));
            canvas.light(cell, x, y, width, height, 0, tint);
        } else {
            boolean dimmed = figure == Figure.HERO && flash / 5 % 2 == 1;
            canvas.stamp(cell, x, y, width, height, 0, Colours.faded(Colours.WHITE, dimmed ? 0.35f : 1));
        }
        if (figure == Figure.HERO) {
            sprite.aim().ifPresent(aim -> orb(canvas, sprite.place().moved(aim.angle(), 0.7f)));
            return;
        }
        if (flash > 0) {
            canvas.light(cell, x, y, width, height, 0, Colours.faded(Colours.WHITE, flash / 6f));
        }
        sprite.health()
                .filter(health -> health.points() < health.full() && health.full() > 2 && figure != Figure.KING)
                .ifPresent(health -> canvas.bar(
                        x, y - height * 0.42f, 0.9f, 0.08f, (float) health.points() / health.full(), Colours.BLOOD));
    }

    private static void orb(Canvas canvas, Place place) {
        canvas.glow(place.x(), place.y() - SHOT_HEIGHT, 1, Colours.GOLD);
        canvas.stamp(Sheet.DISC, place.x(), place.y() - SHOT_HEIGHT, 0.22f, 0.22f, 0, Colours.WHITE);
    }

    /** Returns an opacity that warns of a lifetime's end. */
    private static float blink(Sprites sprite, long tick) {
        int left = sprite.lifetime().map(life -> life.span() - life.age()).orElse(FADING_TICKS);
        return left < FADING_TICKS && tick / 6 % 2 == 0 ? 0.4f : 1;
    }
}
