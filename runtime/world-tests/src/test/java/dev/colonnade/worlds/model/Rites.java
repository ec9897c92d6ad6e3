package dev.colonnade.worlds.model;

import dev.colonnade.Changes;
import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Hit;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Sign;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Traits;

/** Lifecycle systems that set each other off: a lost target freezes its prey, frost ends heat, and heat leaves a sign. */
@Inline
final class Rites {
    private Rites() {}

    @System
    @OnRemove(Target.class)
    static void grieve(Entity self, Target target, Health health, Changes<Frozen> frost, Emitter<Hit> hits) {
        frost.add(self, new Frozen());
        frost.add(target.prey(), new Frozen());
        hits.emit(new Hit(target.prey(), health.points() % 2));
    }

    @System
    @OnAdd(Frozen.class)
    static void quench(Entity self, Changes<Heat> heat) {
        heat.remove(self);
    }

    @System
    @OnRemove(Heat.class)
    static void commemorate(Heat heat, Spawner<Sign> signs, Rng rng) {
        if (rng.nextInt(4) == 0) {
            signs.spawn(
                    new Sign(new Label("ash", null, null, null, 0), new Traits(false, (byte) 0, (short) 0, 'a', (long)
                            heat.degrees())));
        }
    }

    @System
    @OnAdd(Target.class)
    static void startle(Target target, Despawner despawner, Rng rng) {
        if (rng.nextInt(12) == 0) {
            despawner.despawn(target.prey());
        }
    }
}
