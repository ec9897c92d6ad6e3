package dev.colonnade.sample.arena.rules;

import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Params;
import dev.colonnade.sample.arena.data.Blast;
import dev.colonnade.sample.arena.data.Caption;
import dev.colonnade.sample.arena.data.Ember;
import dev.colonnade.sample.arena.data.Explosion;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.Notice;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.ShakeMut;
import dev.colonnade.sample.arena.data.Spark;
import dev.colonnade.sample.arena.data.Velocity;

/** Shows the player what has happened. Effects are entities, so a rewind takes them back too. */
@Params
record Effects(Spawner<Ember> embers, Spawner<Notice> notices, Spawner<Explosion> explosions, ShakeMut shake, Rng rng) {
    void sparks(Place place, Figure source, int count) {
        for (int i = 0; i < count; i++) {
            Lifetime lifetime = Lifetime.of(rng.nextInt(14, 32));
            Velocity velocity = Velocity.along(rng.nextFloat(0, (float) (2 * Math.PI)), rng.nextFloat(2, 10));
            embers.spawn(new Ember(place, lifetime, velocity, new Spark(source)));
        }
    }

    void caption(Place place, String text) {
        notices.spawn(new Notice(place, Lifetime.of(30 + 4 * text.length()), new Caption(text)));
    }

    void blast(Place place, float radius) {
        explosions.spawn(new Explosion(place, Lifetime.of(22), new Blast(radius)));
        sparks(place, Figure.KEG, 24);
        tremble(0.3f);
    }

    void tremble(float reach) {
        shake.reach(Math.max(shake.reach(), reach));
    }
}
