package dev.colonnade.sample.arena.rules;

import dev.colonnade.Commands;
import dev.colonnade.Draft;
import dev.colonnade.Rng;
import dev.colonnade.annotation.Params;
import dev.colonnade.sample.arena.data.Blast;
import dev.colonnade.sample.arena.data.Caption;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.ShakeMut;
import dev.colonnade.sample.arena.data.Spark;
import dev.colonnade.sample.arena.data.Velocity;

/** Shows the player what has happened. Effects are entities, so a rewind takes them back too. */
@Params
record Effects(Commands commands, ShakeMut shake, Rng rng) {
    void sparks(Place place, Figure source, int count) {
        for (int i = 0; i < count; i++) {
            brief(place, rng.nextInt(14, 32))
                    .with(Velocity.along(rng.nextFloat(0, (float) (2 * Math.PI)), rng.nextFloat(2, 10)))
                    .with(new Spark(source))
                    .spawn();
        }
    }

    void caption(Place place, String text) {
        brief(place, 30 + 4 * text.length()).with(new Caption(text)).spawn();
    }

    void blast(Place place, float radius) {
        brief(place, 22).with(new Blast(radius)).spawn();
        sparks(place, Figure.KEG, 24);
        tremble(0.3f);
    }

    void tremble(float reach) {
        shake.reach(Math.max(shake.reach(), reach));
    }

    private Draft brief(Place place, int ticks) {
        return commands.draft().with(place).with(Lifetime.of(ticks));
    }
}
