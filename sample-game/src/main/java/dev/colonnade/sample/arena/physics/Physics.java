package dev.colonnade.sample.arena.physics;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Time;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnRestore;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.With;
import dev.colonnade.sample.arena.data.Moved;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Solids;
import dev.colonnade.sample.arena.data.Touched;
import dev.colonnade.sample.arena.data.Velocity;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;

/**
 * The systems that own the bodies. The components are the truth, and Box2D only works out the next step.
 *
 * <p>Box2D also has state that no snapshot holds: its contacts, their impulses and the order of its bodies. So at each
 * keyframe its world is built anew from the components, and play from a keyframe always goes the same way.
 */
public final class Physics implements AutoCloseable {
    /** The ticks from one keyframe to the next. */
    public static final int KEYFRAME_TICKS = 15;

    private final int keyframeTicks;
    private final Contacts contacts = new Contacts();
    private Bodies bodies = new Bodies(contacts);

    /** Makes physics whose keyframes are the ticks that this number divides. */
    public Physics(int keyframeTicks) {
        this.keyframeTicks = keyframeTicks;
    }

    @System
    @OnMatch
    void create(Entity entity, Place place, Solid solid) {
        bodies.create(entity, place, solid);
    }

    @System
    @OnUnmatch
    @With({Place.class, Solid.class})
    void destroy(Entity entity) {
        bodies.destroy(entity);
    }

    @System
    @OnRestore
    void align(Entity entity, Place place, Solid solid) {
        bodies.align(entity, place, solid);
    }

    /** Reports by event instead of writing the components, since a recording holds what an instance system emits. */
    @System
    void step(Query<Solids> solids, Emitter<Moved> moves, Emitter<Touched> touches, Time time) {
        contacts.sendTo(touches.lasting());
        for (Solids row : solids) {
            // No listener hears of a write, such as one from the explorer.
            if (!bodies.isAligned(row.entity(), row.place(), row.solid())) {
                bodies.align(row.entity(), row.place(), row.solid());
            }
        }
        if (time.tick() % keyframeTicks == 0) {
            bodies.close();
            bodies = new Bodies(contacts);
            solids.forEach(row -> bodies.create(row.entity(), row.place(), row.solid()));
        }
        for (Solids row : solids) {
            bodies.launch(row.entity(), row.velocity().orElse(Velocity.STILL));
        }
        bodies.step(time.dt());
        for (Solids row : solids) {
            row.velocity().ifPresent(before -> {
                Body body = bodies.get(row.entity());
                Place place = placeOf(body);
                Vector2 after = body.getLinearVelocity();
                Velocity velocity = new Velocity(after.x, after.y);
                if (!place.equals(row.place()) || !velocity.equals(before)) {
                    moves.emit(new Moved(row.entity(), place, velocity));
                }
            });
        }
    }

    /** Lists every body in Box2D's world. */
    public List<Outline> outlines() {
        List<Outline> outlines = new ArrayList<>();
        for (Body body : bodies.all()) {
            Fixture fixture = body.getFixtureList().first();
            float radius = fixture.getShape().getRadius();
            Vector2 corner = new Vector2(radius, radius);
            boolean round = true;
            if (fixture.getShape() instanceof PolygonShape box) {
                box.getVertex(0, corner);
                round = false;
            }
            outlines.add(new Outline(
                    (Entity) body.getUserData(),
                    ((Solid) fixture.getUserData()).layer(),
                    placeOf(body),
                    round,
                    2 * Math.abs(corner.x),
                    2 * Math.abs(corner.y)));
        }
        return outlines;
    }

    /** Frees Box2D's world. Close the entities' world first, which destroys the bodies. */
    @Override
    public void close() {
        bodies.close();
    }

    private static Place placeOf(Body body) {
        Vector2 position = body.getPosition();
        return new Place(position.x, position.y);
    }
}
