package dev.colonnade.sample.arena.physics;

import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Manifold;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Touched;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the contacts that the rules care about into events. */
final class Contacts implements ContactListener {
    private @Nullable Emitter<Touched> touches;

    void sendTo(Emitter<Touched> touches) {
        this.touches = touches;
    }

    @Override
    public void beginContact(Contact contact) {
        report(contact.getFixtureA(), contact.getFixtureB());
        report(contact.getFixtureB(), contact.getFixtureA());
    }

    @Override
    public void endContact(Contact contact) {}

    @Override
    public void preSolve(Contact contact, Manifold oldManifold) {}

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {}

    private void report(Fixture one, Fixture other) {
        Layer layer = ((Solid) one.getUserData()).layer();
        if (layer.isShot() || layer == Layer.HERO) {
            Objects.requireNonNull(touches, "reportTo was not called")
                    .emit(new Touched(entityOf(one), entityOf(other)));
        }
    }

    private static Entity entityOf(Fixture fixture) {
        return (Entity) fixture.getBody().getUserData();
    }
}
