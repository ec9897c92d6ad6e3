package dev.colonnade.sample.arena.rules;

import dev.colonnade.Commands;
import dev.colonnade.Draft;
import dev.colonnade.Rng;
import dev.colonnade.annotation.Params;
import dev.colonnade.sample.arena.data.Aim;
import dev.colonnade.sample.arena.data.Breed;
import dev.colonnade.sample.arena.data.Charge;
import dev.colonnade.sample.arena.data.Chase;
import dev.colonnade.sample.arena.data.Enemy;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Gun;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.King;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Look;
import dev.colonnade.sample.arena.data.Loot;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Splits;
import dev.colonnade.sample.arena.data.Velocity;

/** Drafts the enemies. Each is an earlier one with something changed. */
@Params
record Bestiary(Commands commands, Rng rng) {
    Draft draft(Breed breed) {
        return switch (breed) {
            case SLIME -> slime();
            case BAT -> bat();
            case BLOB -> blob();
            case WATCHER -> watcher();
            case RAM -> ram();
            case KING -> king();
        };
    }

    Draft slime() {
        return commands.draft()
                .with(new Enemy(10))
                .with(new Look(Figure.SLIME, 1.3f))
                .with(Solid.disc(Layer.WALKER, 0.9f, 1))
                .with(Velocity.STILL)
                .with(Health.of(2))
                .with(new Chase(rng.nextFloat(2.2f, 3.2f), 0, 0.2f))
                .with(new Loot(0.025f));
    }

    private Draft bat() {
        Draft bat = slime();
        return bat.with(new Look(Figure.BAT, 1.4f))
                .with(Solid.disc(Layer.FLYER, 0.85f, 0.6f))
                .with(Health.of(1))
                .with(new Chase(bat.get(Chase.class).speed() * 1.8f, 0, 0.9f));
    }

    private Draft blob() {
        return grown(slime(), Figure.BLOB, 1.8f).with(new Splits(3));
    }

    private Draft watcher() {
        Draft watcher = grown(slime(), Figure.WATCHER, 1.15f);
        return watcher.with(new Chase(watcher.get(Chase.class).speed(), 8, 0))
                .with(new Aim(0, false))
                .with(new Gun(Layer.ENEMY_SHOT, 1, 0, 7, 0, 130, rng.nextInt(60, 130)));
    }

    private Draft ram() {
        return grown(slime(), Figure.RAM, 1.45f).with(new Charge(Charge.PERIOD - rng.nextInt(60), 0));
    }

    private Draft king() {
        int pellets = 18;
        return grown(blob(), Figure.KING, 1.8f)
                .without(Splits.class)
                .without(Loot.class)
                .with(new King())
                .with(new Enemy(1000))
                .with(Health.of(420))
                .with(new Charge(Charge.PERIOD, 0))
                .with(new Aim(0, false))
                .with(new Gun(Layer.ENEMY_SHOT, pellets, (float) (2 * Math.PI / pellets), 5.5f, 0, 105, 60));
    }

    /** Makes an enemy larger, and so heavier, tougher, slower and worth more. */
    private static Draft grown(Draft enemy, Figure figure, float scale) {
        Solid solid = enemy.get(Solid.class);
        Chase chase = enemy.get(Chase.class);
        float bulk = scale * scale * scale;
        return enemy.with(new Look(figure, enemy.get(Look.class).size() * scale))
                .with(Solid.disc(solid.layer(), solid.width() * scale, solid.mass() * bulk))
                .with(Health.of(Math.round(enemy.get(Health.class).full() * bulk)))
                .with(new Chase(chase.speed() / (float) Math.sqrt(scale), chase.range(), chase.weave()))
                .with(new Enemy(10 * Math.round(enemy.get(Enemy.class).bounty() * bulk / 10)))
                .with(new Loot(enemy.get(Loot.class).chance() * scale));
    }
}
