package dev.colonnade.benchmarks.state;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.List;
import java.util.Random;

/** A world to save that holds what games do: nested records, names, enums, references, change marks and parents. */
@World(systems = Army.Medics.class, archetypes = Army.Soldier.class)
interface Army {
    int SQUAD = 4;

    enum Stance {
        HOLD,
        PATROL,
        CHARGE
    }

    record Vec(float x, float y, float z) {}

    @Component
    record Body(Vec at, Vec speed, double mass) {}

    @Component
    @Tracked
    record Vigour(int now, int most) {}

    @Component
    record Orders(String name, Stance stance, Entity target, long seed, boolean awake) {}

    @Archetype
    record Soldier(Body body, Vigour vigour, Orders orders) {}

    @Resource
    record Wounded(int count) {}

    final class Medics {
        private Medics() {}

        @System
        @Changed(Vigour.class)
        static void count(Vigour vigour, WoundedMut wounded) {
            wounded.count(wounded.count() + (vigour.now() < vigour.most() ? 1 : 0));
        }
    }

    static ArmyWorld of(int entities) {
        ArmyWorld world = ArmyWorld.builder().set(new Wounded(0)).build();
        Random random = new Random(1);
        world.spawnSoldier(entities, index -> {
            Body body = new Body(vec(random, 1000), vec(random, 5), 60 + 40 * random.nextDouble());
            Orders orders = new Orders(
                    "Soldier " + index,
                    Stance.values()[random.nextInt(Stance.values().length)],
                    Entity.of(1L + random.nextInt(entities)),
                    random.nextLong(),
                    random.nextBoolean());
            return new Soldier(body, new Vigour(random.nextInt(101), 100), orders);
        });
        List<Entity> all = world.entities();
        for (int i = 0; i < entities; i++) {
            if (i % SQUAD != 0) {
                world.hierarchy().attach(all.get(i), all.get(i - i % SQUAD));
            }
        }
        world.tick(1);
        return world;
    }

    private static Vec vec(Random random, float most) {
        return new Vec(random.nextFloat(-most, most), random.nextFloat(-most, most), random.nextFloat(-most, most));
    }
}
