package dev.colonnade.benchmarks.games.tags;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Component;
import com.artemis.World;
import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.List;

/** artemis-odb, whose subscriptions keep a list of the entities that match each system. */
final class ArtemisTags implements Simulation {
    private static final List<Class<? extends Gauge>> GAUGES =
            List.of(Gauge0.class, Gauge1.class, Gauge2.class, Gauge3.class);

    private final World world;
    private final int entities;

    ArtemisTags(boolean flips, int entities) {
        this.entities = entities;
        world = new World(ArtemisSystems.configuration(flips).expectedEntityCount(entities));
        world.setDelta(Mobs.DT);
        ArchetypeBuilder builder = new ArchetypeBuilder();
        GAUGES.forEach(builder::add);
        Archetype archetype = builder.add(Seed.class).build(world);
        for (int seed : Seeds.of(entities)) {
            int mob = world.create(archetype);
            world.getMapper(Seed.class).get(mob).bits = seed;
            for (int gauge = 0; gauge < Mobs.GAUGES; gauge++) {
                gauge(mob, gauge).rate = Mobs.rate(mob, gauge);
            }
            for (int tag = 0; tag < Mobs.TAGS; tag++) {
                if (Mobs.startsWith(seed, tag)) {
                    world.getMapper(ArtemisSystems.TAGS.get(tag)).create(mob);
                }
            }
        }
    }

    private Gauge gauge(int mob, int gauge) {
        return world.getMapper(GAUGES.get(gauge)).get(mob);
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int mob = 0; mob < entities; mob++) {
            digest.add(mob, gauge(mob, 0).level, gauge(mob, 1).level, gauge(mob, 2).level, gauge(mob, 3).level);
        }
        return digest;
    }

    @Override
    public void close() {
        world.dispose();
    }

    abstract static class Gauge extends Component {
        float level;
        float rate;
    }

    public static final class Gauge0 extends Gauge {}

    public static final class Gauge1 extends Gauge {}

    public static final class Gauge2 extends Gauge {}

    public static final class Gauge3 extends Gauge {}

    public static final class Seed extends Component {
        int bits;
    }
}
