package dev.colonnade.benchmarks.games.fat;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.system.System;
import java.util.Arrays;

/** Colonnade with a sparse tag. It repeats {@link PlainFat}, since each calls the typed methods of its own world. */
final class SparseFat implements Simulation {
    @Component
    @Sparse
    record Dazed() {}

    @World(
            systems = SparseFat.class,
            archetypes = {Parts.Fat.class, Parts.Thin.class},
            components = Dazed.class)
    interface Unmoved {}

    private final UnmovedWorld world = UnmovedWorld.builder().build();
    private final Dazed tag = new Dazed();
    private final Order order;
    private final Rotation rotation;
    private final long[] ids;

    private SparseFat(Order order, int entities, boolean fat) {
        this.order = order;
        rotation = new Rotation(entities);
        ids = new long[entities];
        Arrays.setAll(ids, i -> (fat ? world.spawn(Parts.fat()) : world.spawn(Parts.thin())).id());
    }

    static Simulation fat(Order order, int entities) {
        return new SparseFat(order, entities, true);
    }

    static Simulation thin(Order order, int entities) {
        return new SparseFat(order, entities, false);
    }

    @System
    @With(Dazed.class)
    static void hurt(BodyMut body) {
        body.wounds(body.wounds() + 1);
    }

    @Override
    public void tick() {
        int[] losing = rotation.holders();
        int[] gaining = rotation.pass();
        if (order == Order.MIXED) {
            for (int i = 0; i < gaining.length; i++) {
                world.entity(Entity.of(ids[gaining[i]])).add(tag);
                world.entity(Entity.of(ids[losing[i]])).removeDazed();
            }
        } else {
            for (int index : gaining) {
                world.entity(Entity.of(ids[index])).add(tag);
            }
            for (int index : losing) {
                world.entity(Entity.of(ids[index])).removeDazed();
            }
        }
        world.tick(1);
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int i = 0; i < ids.length; i++) {
            digest.add(
                    i,
                    world.bodyById().wounds(ids[i]),
                    world.entity(Entity.of(ids[i])).hasDazed() ? 1 : 0);
        }
        return digest;
    }

    @Override
    public void close() {
        world.close();
    }
}
