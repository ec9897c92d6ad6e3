package dev.colonnade.benchmarks.games.fat;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.system.System;
import java.util.Arrays;

/** Colonnade with an ordinary tag. */
final class PlainFat implements Simulation {
    @Component
    record Stunned() {}

    @World(systems = PlainFat.class, archetypes = Parts.Fat.class, components = Stunned.class)
    interface Moved {}

    private final MovedWorld world = MovedWorld.builder().build();
    private final Stunned tag = new Stunned();
    private final Order order;
    private final Rotation rotation;
    private final long[] ids;

    PlainFat(Order order, int entities) {
        this.order = order;
        rotation = new Rotation(entities);
        ids = new long[entities];
        Arrays.setAll(ids, i -> world.spawn(Parts.fat()).id());
    }

    @System
    @With(Stunned.class)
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
                world.entity(Entity.of(ids[losing[i]])).removeStunned();
            }
        } else {
            for (int index : gaining) {
                world.entity(Entity.of(ids[index])).add(tag);
            }
            for (int index : losing) {
                world.entity(Entity.of(ids[index])).removeStunned();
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
                    world.entity(Entity.of(ids[i])).hasStunned() ? 1 : 0);
        }
        return digest;
    }

    @Override
    public void close() {
        world.close();
    }
}
