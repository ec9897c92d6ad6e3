package dev.colonnade.benchmarks.compare.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.benchmarks.compare.Population;
import dev.colonnade.benchmarks.compare.Scene;
import dev.colonnade.benchmarks.model.Burning;
import dev.colonnade.benchmarks.model.Creature;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.PositionMut;

/** Colonnade, on one thread. */
public final class ColonnadePopulation implements Population {
    private final MovingWorld world;
    private final Style style;
    private long[] ids = {};

    public ColonnadePopulation(Scene scene, Style style, int expected) {
        this.style = style;
        boolean inPlace = style == Style.MUT_AND_BULK;
        world = scene == Scene.MOTION && !inPlace ? MovingWorld.builder().build() : Habitat.open(scene, inPlace);
        if (style == Style.RESERVED_AHEAD) {
            world.reserve(Creature.class, expected);
        }
    }

    private void reserve(int count) {
        if (style != Style.PLAIN) {
            world.reserve(Creature.class, count);
        }
    }

    @Override
    public void spawn(int count) {
        if (style == Style.MUT_AND_BULK) {
            world.spawnCreature(count, Creature::at);
            return;
        }
        reserve(count);
        for (int i = 0; i < count; i++) {
            world.spawn(Creature.at(i));
        }
    }

    @Override
    public void spawnAndKeep(int count) {
        ids = new long[count];
        reserve(count);
        for (int i = 0; i < count; i++) {
            ids[i] = world.spawn(Creature.at(i)).id();
        }
    }

    @Override
    public void replace(int[] slots) {
        for (int slot : slots) {
            world.despawn(Entity.of(ids[slot]));
        }
        for (int slot : slots) {
            ids[slot] = world.spawn(Creature.at(slot)).id();
        }
    }

    @Override
    public void ignite(int[] slots) {
        for (int slot : slots) {
            world.entity(Entity.of(ids[slot])).add(new Burning(Field.DAMAGE));
        }
    }

    @Override
    public void extinguish(int[] slots) {
        for (int slot : slots) {
            world.entity(Entity.of(ids[slot])).removeBurning();
        }
    }

    @Override
    public void nudge(int[] slots) {
        PositionMut.ById positions = world.positionById();
        for (int slot : slots) {
            long id = ids[slot];
            positions.x(id, positions.x(id) + 1);
        }
    }

    @Override
    public void tick() {
        world.tick(Field.DT);
    }

    @Override
    public Digest digest() {
        return Digest.of(world);
    }

    @Override
    public void close() {
        world.close();
    }
}
