package dev.colonnade.worlds.bundles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.Rng;
import dev.colonnade.SystemInfo;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.Params;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Scratch;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BundleTest {
    @Component
    @Tracked
    record Health(@Indexed int points) {}

    @Component
    record Bite(Entity victim) {}

    @Component
    record Luck(long first, long second) {}

    @Component
    record Height(float metres) {}

    @Archetype
    record Bat(Health health, Bite bite) {}

    @Archetype
    record Die(Luck luck) {}

    @Archetype
    record Stone(Height height) {}

    @Resource
    record Tally(int count, int seen) {}

    @Resource
    record Gravity(float pull) {}

    @Event
    record Ping(int number) {}

    @Scratch
    static final class Notes {
        final List<Object> lines = new ArrayList<>();
    }

    @View
    record Living(Health health) {}

    @Params
    record Dice(Rng rng) {}

    @Params
    record Cup(Rng rng, Dice dice) {}

    @Params
    record Reader(Lookup<Health> health, Tally tally) {}

    @Params
    record Writer(
            HealthMut.ById health, TallyMut tally, @Writes Notes notes) {}

    @Params
    record Both(Reader reader, Writer writer, Entity self) {}

    @Params
    record Physics(Time time, Gravity gravity) {}

    @Params
    record Heard(Ping ping, @Writes Notes notes) {}

    @Params
    record Counter(TallyMut tally, @Writes Seen seen) {}

    @Scratch
    static final class Seen {
        final Set<Object> bundles = Collections.newSetFromMap(new IdentityHashMap<>());
    }

    static final class Rules {
        @System
        static Luck roll(Dice dice, Cup cup) {
            return new Luck(dice.rng().nextLong(), cup.rng().nextLong());
        }

        @System
        static Height fall(Height height, Physics physics) {
            return new Height(
                    height.metres() - physics.gravity().pull() * physics.time().dt());
        }

        @System
        static Height land(Height height, Physics physics) {
            return new Height(Math.max(height.metres(), -physics.gravity().pull()));
        }

        @System
        static void hear(Heard heard) {
            heard.notes().lines.add(heard.ping());
        }

        @System
        static void drain(HealthMut own, Bite bite, Both both, Query<Living> living) {
            Entity victim = bite.victim();
            both.writer()
                    .health()
                    .points(victim, both.reader().health().get(victim).points() - 1);
            own.points(own.points() * 2);
            both.writer().tally().count(both.reader().tally().count() + 1);
            both.writer()
                    .notes()
                    .lines
                    .add(both.reader().health().get(both.self()).points());
            both.writer().notes().lines.add(living.get(victim).health().points());
        }

        @System
        @OnAdd(Height.class)
        static void count(Counter counter) {
            counter.seen().bundles.add(counter);
            counter.tally().seen(counter.tally().seen() + 1);
        }
    }

    /** The same as {@link Rules}, with the members listed. */
    static final class Listed {
        private Listed() {}

        @System
        static void drain(
                HealthMut own,
                Bite bite,
                Lookup<Health> reads,
                Tally tally,
                HealthMut.ById writes,
                TallyMut total,
                @Writes Notes notes,
                Entity self,
                Query<Living> living) {}
    }

    @World(
            systems = Rules.class,
            archetypes = {Bat.class, Die.class, Stone.class})
    interface Cave {}

    @World(
            systems = Listed.class,
            archetypes = {Bat.class, Die.class})
    interface Plain {}

    private final Notes notes = new Notes();
    private final Seen seen = new Seen();

    private CaveWorld cave(int threads) {
        return CaveWorld.builder()
                .threads(threads)
                .set(new Tally(0, 0))
                .set(seen)
                .set(new Gravity(8))
                .set(notes)
                .build();
    }

    @Test
    void aSystemHasTheContractOfItsMembers() {
        SystemInfo bundled = cave(1).systems().get("drain");
        SystemInfo listed = PlainWorld.builder()
                .set(new Tally(0, 0))
                .set(notes)
                .build()
                .systems()
                .get("drain");

        assertThat(bundled.writes()).containsExactly("Health", "Tally", "Notes").isEqualTo(listed.writes());
        assertThat(bundled.reads()).containsExactly("Bite").isEqualTo(listed.reads());
        assertThat(bundled.splits()).isFalse();
        assertThat(cave(1).systems().get("roll").splits()).isTrue();
    }

    @Test
    void everyRouteToAnRngDrawsFromOneStreamOnAnyThreads() {
        try (CaveWorld alone = cave(1);
                CaveWorld split = cave(3)) {
            Tuning.alwaysParallel(split);
            for (CaveWorld world : List.of(alone, split)) {
                world.spawnDie(5000, i -> new Die(new Luck(0, 0)));
                world.tick(1);
            }

            Set<Long> drawn = new HashSet<>();
            for (Entity die : split.entities(Luck.class)) {
                Collections.addAll(
                        drawn,
                        split.entity(die).getLuck().first(),
                        split.entity(die).getLuck().second());
            }
            assertThat(drawn).hasSize(10_000);
            assertThat(split.checksum()).isEqualTo(alone.checksum());
        }
    }

    @Test
    void aRowAndTheWritesByIdSeeEachOtherAtOnce() {
        CaveWorld world = cave(1);
        Entity first = world.spawn(new Bat(new Health(10), new Bite(Entity.NONE)));
        Entity second = world.spawn(new Bat(new Health(5), new Bite(first)));
        Entity third = world.spawn(new Bat(new Health(3), new Bite(Entity.NONE)));
        world.entity(first).set(new Bite(second));
        world.entity(third).set(new Bite(third));

        world.tick(1);

        assertThat(notes.lines).containsExactly(20, 4, 8, 19, 4, 4);
        assertThat(world.getTally().count()).isEqualTo(3);
        assertThat(world.healthIndex().byPoints(19)).containsExactly(first);
        assertThat(world.healthIndex().byPoints(8)).containsExactly(second);
        assertThat(world.healthIndex().byPoints(4)).containsExactly(third);
    }

    @Test
    void bundlesServeFusedLoopsEventsAndLifecycleSystems() {
        CaveWorld world = cave(1);
        Tuning.alwaysFuse(world);
        world.spawnStone(300, i -> new Stone(new Height(i == 0 ? -7 : 10)));
        world.send(new Ping(1));
        world.send(new Ping(2));
        world.tick(0.5f);
        world.set(new Gravity(2));
        world.tick(0.5f);

        assertThat(world.stoneTable().height().metres()).startsWith(-2f, 5f, 5f);
        assertThat(notes.lines).containsExactly(new Ping(1), new Ping(2));
        assertThat(world.getTally().seen()).isEqualTo(300);
        assertThat(seen.bundles).as("bundles built for 300 calls").hasSize(1);
    }
}
