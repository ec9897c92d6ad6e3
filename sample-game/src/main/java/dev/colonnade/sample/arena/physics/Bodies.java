package dev.colonnade.sample.arena.physics;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.colonnade.Entity;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Velocity;
import java.util.HashMap;
import java.util.Map;

/** One Box2D world, with its bodies by entity. A body's user data is its entity, and a fixture's is its solid. */
final class Bodies implements AutoCloseable {
    private static final int VELOCITY_ITERATIONS = 6;
    private static final int POSITION_ITERATIONS = 2;
    private static final float LARGEST = 10_000;

    static {
        // A body needs libGDX's own native library too, and only a window would load that.
        GdxNativesLoader.load();
    }

    private final World box2d = new World(Vector2.Zero, false);
    private final Map<Entity, Body> byEntity = new HashMap<>();

    Bodies(ContactListener contacts) {
        box2d.setContactListener(contacts);
    }

    void create(Entity entity, Place place, Solid solid) {
        if (byEntity.containsKey(entity)) {
            throw new IllegalStateException(entity + " already has a body");
        }
        requireFit(entity, place);
        BodyDef definition = new BodyDef();
        definition.type = solid.layer().isFixed() ? BodyDef.BodyType.StaticBody : BodyDef.BodyType.DynamicBody;
        definition.position.set(place.x(), place.y());
        definition.fixedRotation = true;
        Body body = box2d.createBody(definition);
        body.setUserData(entity);

        FixtureDef fixture = fixture(solid);
        body.createFixture(fixture).setUserData(solid);
        fixture.shape.dispose();
        byEntity.put(entity, body);
    }

    void destroy(Entity entity) {
        box2d.destroyBody(get(entity));
        byEntity.remove(entity);
    }

    /** Puts a body where a restore or an edit has put its entity. */
    void align(Entity entity, Place place, Solid solid) {
        requireFit(entity, place);
        Body body = byEntity.get(entity);
        if (body == null) {
            // Its place was refused when it got its solid.
            create(entity, place, solid);
        } else if (hasShape(body, solid)) {
            body.setTransform(place.x(), place.y(), 0);
        } else {
            // It was edited, or this id was something else a moment ago: two futures of one past hand out the same ids.
            destroy(entity);
            create(entity, place, solid);
        }
    }

    boolean isAligned(Entity entity, Place place, Solid solid) {
        Body body = byEntity.get(entity);
        return body != null
                && body.getPosition().x == place.x()
                && body.getPosition().y == place.y()
                && hasShape(body, solid);
    }

    Body get(Entity entity) {
        Body body = byEntity.get(entity);
        if (body == null) {
            throw new IllegalStateException(entity + " has no body");
        }
        return body;
    }

    void launch(Entity entity, Velocity velocity) {
        require(entity, isModest(velocity.x()) && isModest(velocity.y()), velocity);
        get(entity).setLinearVelocity(velocity.x(), velocity.y());
    }

    void step(float dt) {
        box2d.step(dt, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }

    /** Asks Box2D itself, so that a body which the map has lost is listed too. */
    Array<Body> all() {
        Array<Body> all = new Array<>();
        box2d.getBodies(all);
        return all;
    }

    @Override
    public void close() {
        box2d.dispose();
    }

    private static boolean hasShape(Body body, Solid solid) {
        return solid.equals(body.getFixtureList().first().getUserData());
    }

    private static void requireFit(Entity entity, Place place) {
        require(entity, isModest(place.x()) && isModest(place.y()), place);
    }

    /** Box2D ends the whole process over a NaN, and a scene or a save may be edited by hand. */
    private static void require(Entity entity, boolean fits, Record value) {
        if (!fits) {
            throw new IllegalArgumentException("Box2D cannot take " + value + " of " + entity);
        }
    }

    private static boolean isModest(float value) {
        return Math.abs(value) <= LARGEST;
    }

    private static FixtureDef fixture(Solid solid) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape(solid);
        fixture.density = solid.mass() / (solid.width() * solid.height() * (solid.round() ? (float) Math.PI / 4 : 1));
        fixture.friction = 0;
        fixture.restitution = solid.layer().isShot() ? 1 : 0;
        fixture.filter.categoryBits = bit(solid.layer());
        fixture.filter.maskBits = 0;
        for (Layer other : Layer.values()) {
            if (solid.layer().meets(other)) {
                fixture.filter.maskBits |= bit(other);
            }
        }
        return fixture;
    }

    private static Shape shape(Solid solid) {
        if (solid.round()) {
            CircleShape disc = new CircleShape();
            disc.setRadius(solid.width() / 2);
            return disc;
        }
        PolygonShape box = new PolygonShape();
        box.setAsBox(solid.width() / 2, solid.height() / 2);
        return box;
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave this process.
    private static short bit(Layer layer) {
        return (short) (1 << layer.ordinal());
    }
}
