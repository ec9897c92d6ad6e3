package dev.colonnade.benchmarks.shared;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.List;

/** artemis-odb's chain of adds. It is told how many entities to expect, and has no system or subscription to update. */
final class ArtemisEdits implements Simulation {
    private final World world;
    private final int entities;

    ArtemisEdits(int entities) {
        this.entities = entities;
        world = new World(new WorldConfiguration().expectedEntityCount(entities));
    }

    @Override
    public void tick() {
        for (int i = 0; i < entities; i++) {
            world.edit(world.create())
                    .add(new Position(Field.x(i), Field.y(i)))
                    .add(new Velocity(Field.speedX(i), Field.speedY(i)))
                    .add(new Energy(Field.energy(i)))
                    .add(new Burning(Field.DAMAGE));
        }
        world.process();
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        IntBag all = world.getAspectSubscriptionManager()
                .get(Aspect.all(List.of(Burning.class)))
                .getEntities();
        for (int i = 0; i < all.size(); i++) {
            Position position = world.getMapper(Position.class).get(all.get(i));
            Velocity velocity = world.getMapper(Velocity.class).get(all.get(i));
            digest.add(
                    position.x,
                    position.y,
                    velocity.x,
                    velocity.y,
                    world.getMapper(Energy.class).get(all.get(i)).value);
        }
        return digest;
    }

    @Override
    public void close() {
        world.dispose();
    }

    public static final class Position extends Component {
        float x;
        float y;

        public Position() {}

        Position(float x, float y) {
            this.x = x;
            this.y = y;
        }
    }

    public static final class Velocity extends Component {
        float x;
        float y;

        public Velocity() {}

        Velocity(float x, float y) {
            this.x = x;
            this.y = y;
        }
    }

    public static final class Energy extends Component {
        float value;

        public Energy() {}

        Energy(float value) {
            this.value = value;
        }
    }

    public static final class Burning extends Component {
        float damage;

        public Burning() {}

        Burning(float damage) {
            this.damage = damage;
        }
    }
}
