package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.Time;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.With;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Box2D calls {@code endContact} when a body is destroyed, which is outside the system that steps it. */
class EndContactTest {
    @Component
    record Disc(float x) {}

    @Event
    record Parted() {}

    @Resource
    record Partings(int count) {}

    static final class Tally {
        private Tally() {}

        @System
        static void count(Parted parted, PartingsMut partings) {
            partings.count(partings.count() + 1);
        }
    }

    static final class Discs implements ContactListener, AutoCloseable {
        static {
            GdxNativesLoader.load();
        }

        private final World box2d = new World(Vector2.Zero, false);
        private final Map<Entity, Body> bodies = new HashMap<>();
        private Emitter<Parted> parted = event -> {};
        private int ended;

        @System
        @OnMatch
        void create(Entity entity, Disc disc) {
            BodyDef definition = new BodyDef();
            definition.type = BodyDef.BodyType.DynamicBody;
            definition.position.set(disc.x(), 0);
            CircleShape shape = new CircleShape();
            shape.setRadius(1);
            Body body = box2d.createBody(definition);
            body.createFixture(shape, 1).setSensor(true);
            shape.dispose();
            bodies.put(entity, body);
        }

        @System
        @OnUnmatch
        @With(Disc.class)
        void destroy(Entity entity) {
            box2d.destroyBody(bodies.remove(entity));
        }

        @System
        void step(Emitter<Parted> events, Time time) {
            parted = events.lasting();
            box2d.setContactListener(this);
            box2d.step(time.dt(), 6, 2);
        }

        @Override
        public void endContact(Contact contact) {
            ended++;
            parted.emit(new Parted());
        }

        @Override
        public void beginContact(Contact contact) {}

        @Override
        public void preSolve(Contact contact, Manifold oldManifold) {}

        @Override
        public void postSolve(Contact contact, ContactImpulse impulse) {}

        @Override
        public void close() {
            box2d.dispose();
        }
    }

    @dev.colonnade.annotation.World(systems = {Discs.class, Tally.class})
    interface Rink {}

    @Test
    void itsEventArrivesAndReplaysUnlessARestoreDestroyedTheBody() {
        try (Discs discs = new Discs();
                Discs others = new Discs();
                RinkWorld world = rink(discs);
                RinkWorld replayed = rink(others)) {
            ByteArrayOutputStream log = new ByteArrayOutputStream();
            Recording recording = world.record(log, 1);
            world.commands().draft().with(new Disc(0)).spawn();
            Snapshot alone = world.snapshot();
            world.commands().draft().with(new Disc(1)).spawn();
            world.tick(0.1f);
            world.restore(alone);
            Entity second = world.commands().draft().with(new Disc(1)).spawn();
            world.tick(0.1f);
            world.despawn(second);
            world.tick(0.1f);
            recording.close();
            replayed.replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE);

            assertThat(discs.ended).isEqualTo(2);
            assertThat(world.getPartings().count()).isEqualTo(1);
            assertThat(replayed.checksum()).isEqualTo(world.checksum());
        }
    }

    private static RinkWorld rink(Discs discs) {
        return RinkWorld.builder(discs).set(new Partings(0)).build();
    }
}
