package dev.colonnade.benchmarks.games.events;

import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.system.System;
import java.util.Arrays;

/** Colonnade, with one system that emits and one that is called for each event. */
final class ColonnadeEvents implements Simulation {
    @Component
    record Health(int points) {}

    @Component
    record Aim(Entity target, int damage) {}

    @Event
    record Hit(Entity target, int damage) {}

    @Archetype
    record Fighter(Health health, Aim aim) {}

    @World(systems = ColonnadeEvents.class, archetypes = Fighter.class)
    interface Melee {}

    private final MeleeWorld world = MeleeWorld.builder().build();
    private final Entity[] fighters;

    ColonnadeEvents(int entities) {
        fighters = new Entity[entities];
        Arrays.setAll(fighters, i -> world.spawn(new Fighter(new Health(0), new Aim(Entity.NONE, 0))));
        int[] targets = Attacks.targets(entities);
        for (int i = 0; i < entities; i++) {
            world.entity(fighters[i]).set(new Aim(fighters[targets[i]], Attacks.damage(i)));
        }
    }

    @System
    static void attack(Aim aim, Emitter<Hit> hits) {
        hits.emit(new Hit(aim.target(), aim.damage()));
    }

    @System
    static void suffer(Hit hit, HealthMut.ById health) {
        if (health.has(hit.target())) {
            health.points(hit.target(), health.points(hit.target()) - hit.damage());
        }
    }

    @Override
    public void tick() {
        world.tick(1);
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int i = 0; i < fighters.length; i++) {
            digest.add(i, world.healthById().points(fighters[i]));
        }
        return digest;
    }

    @Override
    public void close() {
        world.close();
    }
}
