package dev.colonnade.sample.play;

import dev.colonnade.Entity;
import dev.colonnade.sample.picture.Camera;
import dev.colonnade.sample.picture.Scene;
import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.EcosystemEntity;
import dev.colonnade.sample.sim.EcosystemWorld;
import dev.colonnade.sample.sim.Saves;
import dev.colonnade.sample.sim.data.CreaturesCursor;
import dev.colonnade.sample.sim.data.FoodDropped;
import dev.colonnade.sample.sim.data.PlayersCursor;
import dev.colonnade.sample.sim.data.Species;
import dev.colonnade.sample.sim.data.Steered;
import dev.colonnade.sample.sim.data.Steering;
import dev.colonnade.sample.sim.data.Velocity;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One level in play: its world, and what the player sees and has selected there. */
public final class Stage {
    private static final float CAMERA_EAGERNESS = 5;

    private final EcosystemWorld world;
    private final Camera camera = new Camera();
    private final History history = new History();
    private final Rewind rewind;
    private Entity selected = Entity.NONE;
    private boolean following = true;

    Stage(EcosystemWorld world) {
        this.world = world;
        world.systems().measure(true);
        camera.centreOn(world.getTerrain().width() / 2, world.getTerrain().height() / 2);
        ensurePlayer();
        history.follow(world);
        rewind = new Rewind(world);
    }

    public EcosystemWorld world() {
        return world;
    }

    public Camera camera() {
        return camera;
    }

    public History history() {
        return history;
    }

    /** Returns the selected creature, which may have died since, or {@link Entity#NONE}. */
    public Entity selected() {
        return selected;
    }

    /** Returns the player's creature, or {@link Entity#NONE} if no creature is left. */
    public Entity player() {
        PlayersCursor player = world.playersQuery().cursor();
        return player.next() ? player.entity() : Entity.NONE;
    }

    /** Selects the creature under a pixel, or nothing if there is none. */
    public void select(float pixelX, float pixelY) {
        float reach = Math.max(14, 16 / camera.zoom());
        selected = nearest(camera.mapX(pixelX), camera.mapY(pixelY), reach, null);
    }

    /** Scatters fruit around a pixel, in the next tick. */
    public void dropFood(float pixelX, float pixelY) {
        world.send(new FoodDropped(camera.mapX(pixelX), camera.mapY(pixelY)));
    }

    /** Moves the map by a distance in pixels. The camera then stays until the player steers. */
    public void pan(float dx, float dy) {
        following = false;
        camera.pan(dx, dy);
    }

    /** Sets the direction in which the player's creature runs; zero stops it. */
    public void steer(float x, float y) {
        float length = (float) Math.hypot(x, y);
        Steering steering = length == 0 ? new Steering(0, 0) : new Steering(x / length, y / length);
        following |= length > 0;
        // Each write is a line in a recording, so write only a change.
        if (!steering.equals(world.getSteering())) {
            world.set(steering);
        }
    }

    void tick() {
        world.tick(Ecosystem.STEP);
        rewind.afterTick();
        history.follow(world);
    }

    void moveCamera(float seconds, float blend) {
        PlayersCursor player = world.playersQuery().cursor();
        if (following && player.next()) {
            camera.approach(
                    Scene.between(player.previous().x(), player.position().x(), blend),
                    Scene.between(player.previous().y(), player.position().y(), blend),
                    Math.min(1, CAMERA_EAGERNESS * seconds));
        }
        camera.keepOn(world.getTerrain());
    }

    /** Gives a player without a creature the one nearest the camera, a hunter if possible. Returns whether it did. */
    boolean ensurePlayer() {
        if (world.playersQuery().size() > 0 || world.creaturesQuery().size() == 0) {
            return false;
        }
        Species species = world.huntersQuery().size() > 0 ? Species.HUNTER : null;
        Entity heir = nearest(camera.centreX(), camera.centreY(), Float.POSITIVE_INFINITY, species);
        if (!world.isAlive(heir)) {
            return false;
        }
        possess(heir);
        return true;
    }

    void possess(Entity creature) {
        for (Entity former : world.playersQuery().entities()) {
            world.entity(former).removeSteered();
        }
        world.entity(creature).add(new Steered());
        world.update();
        following = true;
    }

    /** Takes a creature's velocity away or gives it one, and returns whether it is frozen now. */
    boolean toggleFrozen(Entity creature) {
        EcosystemEntity entity = world.entity(creature);
        if (entity.hasVelocity()) {
            entity.removeVelocity();
        } else {
            entity.add(new Velocity(0, 0));
        }
        world.update();
        return !entity.hasVelocity();
    }

    long rewind() {
        long ticks = rewind.goBack();
        history.follow(world);
        return ticks;
    }

    /** Forgets what lies in the future, now that the explorer has turned the clock back. */
    void followRewind() {
        dropLostSelection();
        rewind.forgetFuture();
        history.follow(world);
    }

    void load(Path file) {
        Saves.load(world, file);
        dropLostSelection();
        rewind.restart();
        history.clear();
        history.follow(world);
    }

    private void dropLostSelection() {
        if (!world.creaturesQuery().contains(selected)) {
            selected = Entity.NONE;
        }
    }

    private Entity nearest(float x, float y, float range, @Nullable Species species) {
        long nearest = Entity.NONE.id();
        double least = range;
        for (CreaturesCursor creature = world.creaturesQuery().cursor(); creature.next(); ) {
            double distance =
                    Math.hypot(creature.position().x() - x, creature.position().y() - y);
            if (distance < least && (species == null || creature.genes().species() == species)) {
                least = distance;
                nearest = creature.id();
            }
        }
        return Entity.of(nearest);
    }
}
