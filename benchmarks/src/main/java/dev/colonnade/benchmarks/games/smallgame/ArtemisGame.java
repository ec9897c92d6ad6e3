package dev.colonnade.benchmarks.games.smallgame;

import com.artemis.Archetype;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.List;

/** artemis-odb, with the same archetypes, and a class with its own loop for each system. */
final class ArtemisGame implements Simulation {
    private final World world;
    private final int entities;

    ArtemisGame(int entities) {
        this.entities = entities;
        world = new World(ArtemisSchema.configuration().expectedEntityCount(entities));
        world.setDelta(Meter.DT);
        List<Archetype> archetypes = ArtemisSchema.archetypes(world);
        for (int i = 0; i < entities; i++) {
            int id = world.create(archetypes.get(i % archetypes.size()));
            for (int component = 0; component < ArtemisSchema.COMPONENTS.size(); component++) {
                if (mapper(component).has(id)) {
                    mapper(component).get(id).rate = Meter.rateOf(id, component);
                }
            }
        }
    }

    private ComponentMapper<? extends MutableMeter> mapper(int component) {
        return world.getMapper(ArtemisSchema.COMPONENTS.get(component));
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int component = 0; component < ArtemisSchema.COMPONENTS.size(); component++) {
            for (int id = 0; id < entities; id++) {
                if (mapper(component).has(id)) {
                    MutableMeter meter = mapper(component).get(id);
                    digest.add(id, component, meter.level, meter.rate, meter.age);
                }
            }
        }
        return digest;
    }

    @Override
    public void close() {
        world.dispose();
    }

    /** The fields of every component. Systems name the final subclasses. */
    abstract static class MutableMeter extends Component {
        float level;
        float rate;
        int age;
    }
}
