package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.arena.data.Bout;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Solids;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.physics.Outline;
import dev.colonnade.sample.arena.physics.Physics;
import dev.colonnade.sample.arena.play.Autopilot;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The courtyard with its physics, for a test to play. */
record Match(Physics physics, ArenaWorld world) implements AutoCloseable {
    /** Leaves Box2D's world alone after the first tick, so that only the listeners touch its bodies. */
    static final int NO_KEYFRAMES = Integer.MAX_VALUE;

    static Match of(long seed) {
        return of(seed, Physics.KEYFRAME_TICKS);
    }

    static Match of(long seed, int keyframeTicks) {
        Physics physics = new Physics(keyframeTicks);
        return new Match(physics, Level.courtyard(physics, seed, 1));
    }

    ArenaEntity hero() {
        return world.entity(world.query(Heroes.class).single().entity());
    }

    /** Keeps the game going, and brings the waves that have every breed at once. */
    Match lateAndEndless() {
        hero().set(Health.of(100_000));
        world.set(new Bout(5, Outcome.PLAYING));
        world.systems().disable("Waves.advance");
        return this;
    }

    void idle(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(Stadium.STEP);
        }
    }

    void autoplay(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            Autopilot.tick(world);
        }
    }

    /** Checks that Box2D has one body for each solid entity and no other, of its shape and in its place. */
    void assertPaired() {
        Set<Outline> expected = new HashSet<>();
        for (Solids row : world.query(Solids.class)) {
            Solid solid = row.solid();
            expected.add(new Outline(
                    row.entity(), solid.layer(), row.place(), solid.round(), solid.width(), solid.height()));
        }
        List<Outline> bodies = physics.outlines();
        assertThat(bodies).hasSameSizeAs(expected);
        assertThat(new HashSet<>(bodies)).isEqualTo(expected);
    }

    @Override
    public void close() {
        world.close();
        physics.close();
    }
}
