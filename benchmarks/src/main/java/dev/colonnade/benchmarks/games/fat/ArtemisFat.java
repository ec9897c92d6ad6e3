package dev.colonnade.benchmarks.games.fat;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.Arrays;
import java.util.List;

/** artemis-odb, which flips the tag through its mapper. */
final class ArtemisFat implements Simulation {
    private final World world;
    private final ComponentMapper<Stunned> stunned;
    private final Order order;
    private final Rotation rotation;
    private final int[] ids;

    ArtemisFat(Order order, int entities) {
        this.order = order;
        rotation = new Rotation(entities);
        world = new World(new WorldConfiguration().expectedEntityCount(entities).setSystem(new Hurt()));
        stunned = world.getMapper(Stunned.class);
        Archetype fat = new ArchetypeBuilder()
                .add(Body.class)
                .add(Pose.class)
                .add(Speed.class)
                .add(Force.class)
                .add(Bounds.class)
                .add(Tint.class)
                .add(Stats.class)
                .add(Sprite.class)
                .add(Sound.class)
                .add(Script.class)
                .build(world);
        ids = new int[entities];
        Arrays.setAll(ids, i -> world.create(fat));
    }

    @Override
    public void tick() {
        int[] losing = rotation.holders();
        int[] gaining = rotation.pass();
        if (order == Order.MIXED) {
            for (int i = 0; i < gaining.length; i++) {
                stunned.create(ids[gaining[i]]);
                stunned.remove(ids[losing[i]]);
            }
        } else {
            for (int index : gaining) {
                stunned.create(ids[index]);
            }
            for (int index : losing) {
                stunned.remove(ids[index]);
            }
        }
        world.process();
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int i = 0; i < ids.length; i++) {
            digest.add(i, world.getMapper(Body.class).get(ids[i]).wounds, stunned.has(ids[i]) ? 1 : 0);
        }
        return digest;
    }

    @Override
    public void close() {
        world.dispose();
    }

    @SuppressWarnings("NullAway.Init") // artemis-odb injects the mappers.
    private static final class Hurt extends BaseEntitySystem {
        ComponentMapper<Body> bodies;

        Hurt() {
            super(Aspect.all(List.of(Body.class, Stunned.class)));
        }

        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            int[] data = entities.getData();
            for (int i = 0, end = entities.size(); i < end; i++) {
                bodies.get(data[i]).wounds += 1;
            }
        }
    }

    public static final class Stunned extends Component {}

    public static final class Body extends Component {
        float wounds;
        float b;
        float c;
        float d;
    }

    abstract static class Numbers extends Component {
        float a;
        float b;
        float c;
        float d;
    }

    abstract static class Named extends Component {
        float a;
        float b;
        float c;
        String name = "name";
    }

    public static final class Pose extends Numbers {}

    public static final class Speed extends Numbers {}

    public static final class Force extends Numbers {}

    public static final class Bounds extends Numbers {}

    public static final class Tint extends Numbers {}

    public static final class Stats extends Numbers {}

    public static final class Sprite extends Named {}

    public static final class Sound extends Named {}

    public static final class Script extends Named {}
}
