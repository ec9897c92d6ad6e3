package dev.colonnade.benchmarks.games.smallgame;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.Arrays;

/** Colonnade, with the archetypes declared. Entities take them in turn. */
final class ColonnadeGame implements Simulation {
    private final SmallGameWorld world;
    private final Entity[] ids;

    ColonnadeGame(int entities, boolean inline) {
        world = SmallGameWorld.builder().inline(inline).build();
        ids = new Entity[entities];
        Arrays.setAll(ids, i -> ColonnadeSchema.spawn(world, i));
    }

    @Override
    public void tick() {
        world.tick(Meter.DT);
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int component = 0; component < ColonnadeSchema.COMPONENTS.size(); component++) {
            Lookup<? extends Meter> meters = world.lookup(ColonnadeSchema.COMPONENTS.get(component));
            for (int i = 0; i < ids.length; i++) {
                if (meters.has(ids[i])) {
                    Meter meter = meters.get(ids[i]);
                    digest.add(i, component, meter.level(), meter.rate(), meter.age());
                }
            }
        }
        return digest;
    }

    @Override
    public void close() {
        world.close();
    }
}
