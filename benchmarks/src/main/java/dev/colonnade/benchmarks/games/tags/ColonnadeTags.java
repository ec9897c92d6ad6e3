package dev.colonnade.benchmarks.games.tags;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.Arrays;
import java.util.function.Function;

/** Colonnade, in one of two worlds that differ only in whether their tags are sparse. */
final class ColonnadeTags implements Simulation {
    private final EcsWorld world;
    private final Entity[] mobs;

    private ColonnadeTags(EcsWorld world, boolean flips, int entities, Function<Gauges.Mob, Entity> spawn) {
        this.world = world;
        if (!flips) {
            for (int tag = 0; tag < Mobs.FLIPPED_TAGS; tag++) {
                world.systems().disable("flip" + tag);
            }
        }
        int[] seeds = Seeds.of(entities);
        mobs = new Entity[entities];
        Arrays.setAll(mobs, i -> spawn.apply(Gauges.mob(i, seeds[i])));
    }

    static Simulation plain(boolean flips, int entities) {
        PlainTagsWorld world = PlainTagsWorld.builder().build();
        return new ColonnadeTags(world, flips, entities, mob -> PlainSystems.spawn(world, mob));
    }

    static Simulation sparse(boolean flips, int entities) {
        SparseTagsWorld world = SparseTagsWorld.builder().build();
        return new ColonnadeTags(world, flips, entities, mob -> SparseSystems.spawn(world, mob));
    }

    @Override
    public void tick() {
        world.tick(Mobs.DT);
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int i = 0; i < mobs.length; i++) {
            digest.add(
                    i,
                    world.lookup(Gauges.Gauge0.class).get(mobs[i]).level(),
                    world.lookup(Gauges.Gauge1.class).get(mobs[i]).level(),
                    world.lookup(Gauges.Gauge2.class).get(mobs[i]).level(),
                    world.lookup(Gauges.Gauge3.class).get(mobs[i]).level());
        }
        return digest;
    }

    @Override
    public void close() {
        world.close();
    }
}
