package dev.colonnade.worlds.peers;

import dev.colonnade.Changes;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.MutableLookup;
import dev.colonnade.Query;
import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;

/** A simulation that would notice every way in which showing it could leak back. */
@World(
        systems = {Arena.Early.class, Arena.Show.class, Arena.Rules.class},
        archetypes = {Arena.Fighter.class, Arena.Chest.class},
        phases =
                @Phase(
                        name = "draw",
                        systems = {Arena.Interpolation.class, Arena.Canvas.class}))
interface Arena {
    @Tracked
    @Component
    record Body(int x, @Transient int drawnX, @Transient int flashes) {}

    @Component
    record Loot(int gold) {}

    @Component
    record Spark() {}

    @Archetype
    record Fighter(Body body) {}

    @Archetype
    record Chest(Loot loot) {}

    @Event
    record Coin(int value) {}

    @Event
    record Step(long tick) {}

    @Resource
    record Score(long points, int visits, int chests) {}

    @View
    record Hoard(Loot loot) {}

    final class Early {
        private Early() {}

        @System
        static void collect(Coin coin, ScoreMut score, Rng rng) {
            score.points(31 * score.points() + coin.value() + rng.nextInt(2));
        }

        @System
        static void brawl(Entity self, BodyMut body, Changes<Spark> sparks, Rng rng) {
            switch (rng.nextInt(6)) {
                case 0 -> body.x(body.x() + 1);
                case 1 -> sparks.add(self, new Spark());
                case 2 -> sparks.remove(self);
                default -> {}
            }
        }

        @System
        static void drop(Spawner<Chest> chests, Emitter<Step> steps, Time time, Rng rng) {
            steps.emit(new Step(time.tick()));
            if (rng.nextInt(3) == 0) {
                chests.spawn(new Chest(new Loot(0)));
            }
        }
    }

    /** Instance systems in and around the tick. */
    final class Show {
        @System(flush = true)
        void sync(Time time) {}

        @System
        void flash(BodyMut body) {
            body.flashes(body.flashes() + 1);
        }

        @System
        @OnAdd(Spark.class)
        void crackle(Entity self) {}

        @System
        @OnRemove(Spark.class)
        void fizzle(Entity self) {}
    }

    final class Rules {
        private Rules() {}

        @System
        static void count(Query<Hoard> chests, ScoreMut score) {
            score.chests(score.chests() + chests.size());
        }

        @System
        @Changed(Body.class)
        static void notice(Body body, ScoreMut score) {
            score.visits(score.visits() + 1);
        }

        @System
        @Despawns
        static boolean rot(Loot loot, Rng rng) {
            return rng.nextInt(4) == 0;
        }

        @System
        @OnAdd(Loot.class)
        static void roll(Entity self, Rng rng, MutableLookup<Loot> loot) {
            if (loot.has(self)) {
                loot.set(self, new Loot(rng.nextInt(1_000_000)));
            }
        }
    }

    final class Interpolation {
        private Interpolation() {}

        @System
        static void blend(BodyMut body) {
            body.drawnX(body.x());
        }
    }

    final class Canvas {
        final List<Object> played = new ArrayList<>();
        int repaints;

        @System
        void footstep(Step step) {
            played.add(step.tick());
        }

        @System
        void jingle(Coin coin) {
            played.add(coin);
        }

        @System
        @Changed(Body.class)
        void repaint(Body body) {
            repaints++;
        }
    }

    static ArenaWorld build(Canvas canvas, int threads) {
        ArenaWorld world = ArenaWorld.builder(new Show(), canvas)
                .seed(7)
                .threads(threads)
                .eventBacklog(3)
                .set(new Score(0, 0, 0))
                .build();
        Tuning.alwaysParallel(world);
        return world;
    }

    static Fighter fighter(int x) {
        return new Fighter(new Body(x, 0, 0));
    }
}
