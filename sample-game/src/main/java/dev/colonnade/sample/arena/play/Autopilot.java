package dev.colonnade.sample.arena.play;

import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Solids;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.data.Velocity;

/** Plays the arena when nobody else does. It looks only at the world, so one state always gets the same answer. */
public final class Autopilot {
    private Autopilot() {}

    /** Plays one tick. */
    public static void tick(ArenaWorld world) {
        world.set(decide(world));
        world.tick(Stadium.STEP);
    }

    /** Circles the middle, keeps away from danger, fetches pickups and shoots at the nearest enemy. */
    public static Intent decide(ArenaWorld world) {
        Place hero = world.query(Heroes.class).single().place();
        float inwards = hero.angleTo(Stadium.MIDDLE);
        Velocity run = Velocity.along(inwards, hero.distanceTo(Stadium.MIDDLE) * 0.06f)
                .plus(Velocity.along(inwards + 1.6f, 0.4f));
        Place target = Stadium.MIDDLE;
        float nearest = Float.MAX_VALUE;
        for (Solids other : world.query(Solids.class)) {
            Layer layer = other.solid().layer();
            float gap = Math.max(
                    0.3f, hero.distanceTo(other.place()) - other.solid().width() / 2);
            boolean enemy = layer == Layer.WALKER || layer == Layer.FLYER;
            if (enemy || layer == Layer.ENEMY_SHOT) {
                run = run.plus(Velocity.along(other.place().angleTo(hero), 4 / (gap * gap)));
            } else if (layer == Layer.PICKUP) {
                run = run.plus(Velocity.along(hero.angleTo(other.place()), 1.1f));
            }
            if (enemy && gap < nearest) {
                nearest = gap;
                target = other.place();
            }
        }
        return new Intent(run.x(), run.y(), target.x(), target.y(), nearest < Float.MAX_VALUE);
    }
}
