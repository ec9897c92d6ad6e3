package dev.colonnade.worlds.growth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Despawner;
import dev.colonnade.Draft;
import dev.colonnade.Entity;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.MutableLookup;
import dev.colonnade.Pending;
import dev.colonnade.Rows;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;

/** As {@link Jobs}, in the worlds that are hardest for them: deep ones, checked ones, and those with many tables. */
public final class WorstCases implements ToLongBiFunction<String, Integer> {
    @Component
    record Mass(int grams) {}

    @Component
    @Sparse
    record Rusty() {}

    @Component
    record Broken() {}

    @Component
    record A() {}

    @Component
    record B() {}

    @Component
    record C() {}

    @Component
    record D() {}

    @Component
    record E() {}

    @Component
    record F() {}

    @Component
    record G() {}

    @Component
    record H() {}

    @Component
    record I() {}

    @Component
    record J() {}

    @Component
    record K() {}

    private static final List<Object> TAGS =
            List.of(new A(), new B(), new C(), new D(), new E(), new F(), new G(), new H(), new I(), new J(), new K());

    @Component
    @Tracked
    record Glow(int heat, @Transient int sprite) {}

    @Archetype
    record Ring(Mass mass) {}

    @View
    record Weighed(Mass mass) {}

    @View
    @Without(Rusty.class)
    record Shiny(Mass mass) {}

    static final class Watcher {
        @System
        @OnUnmatch
        static void mourn(Mass mass) {}

        @System
        @Changed(Glow.class)
        static void admire(Glow glow) {}

        @System
        @OnAdd(Broken.class)
        void dim(Entity self, MutableLookup<Glow> glows) {
            glows.find(self).ifPresent(glow -> glows.set(self, new Glow(glow.heat(), 1)));
        }
    }

    static final class Smith {
        @System
        @With(Broken.class)
        static void scrap(Entity self, Despawner despawner) {
            despawner.despawn(self);
        }

        @System
        static void foresee(Entity self, Mass mass, Pending<Mass> masses) {
            masses.has(self);
        }

        @System
        @With(Rusty.class)
        static void corrode(@Writes MassColumns masses, Rows rows) {
            masses.grams()[rows.from()]--;
        }

        @System
        @OnAdd(Mass.class)
        static void compare(Entity self, WeighedQuery others) {
            others.cursor().moveTo(self);
        }

        @System
        static void botch(Spawner<Ring> rings, MutableHierarchy links, WeighedQuery others) {
            links.attach(rings.spawn(new Ring(new Mass(0))), others.rows(0).entity(0));
            throw new IllegalStateException("botched");
        }
    }

    @World(
            systems = {Smith.class, Watcher.class},
            archetypes = Ring.class,
            components = {
                A.class, B.class, C.class, D.class, E.class, F.class, G.class, H.class, I.class, J.class, K.class
            },
            views = Shiny.class)
    interface Forge {}

    @Override
    public long applyAsLong(String job, Integer size) {
        try (ForgeWorld world = ForgeWorld.builder(new Watcher())
                .checked(job.startsWith("checked"))
                .build()) {
            world.systems().disable("botch");
            world.spawnRing(size, i -> new Ring(new Mass(i)));
            String name = job.substring(job.indexOf(": ") + 2);
            return Steps.during(
                    job.startsWith("chain")
                            ? inAChain(name, world)
                            : job.startsWith("tables") ? inManyTables(name, world) : flat(name, world));
        }
    }

    private static Runnable inAChain(String job, ForgeWorld world) {
        List<Entity> rings = world.entities();
        int size = rings.size();
        MutableHierarchy links = world.hierarchy();
        Runnable link = times(size - 1, i -> links.attach(rings.get(i + 1), rings.get(i)));
        link.run();
        return switch (job) {
            case "attach each again" -> link;
            case "move the lower half" ->
                times(size, i -> links.attach(rings.get(size / 2), rings.get(size / 2 - 1 - i % 7)));
            case "refuse cycles" ->
                times(
                        size / 10,
                        i -> assertThatThrownBy(() -> links.attach(rings.get(i), rings.get(size - 1)))
                                .hasMessageContaining("cycle"));
            case "foresee a despawn" -> {
                world.entity(rings.get(size / 2)).add(new Broken());
                yield () -> world.tick(1);
            }
            case "drop a spawn" -> {
                world.systems().list().forEach(system -> world.systems().disable(system.name()));
                world.systems().enable("botch");
                yield times(
                        size / 10, i -> assertThatThrownBy(() -> world.tick(1)).hasMessageContaining("botched"));
            }
            case "hash what is left" -> {
                world.despawn(rings.get(0));
                world.update();
                Entity child = world.spawn();
                Entity parent = world.spawn();
                yield times(size / 10, i -> {
                    links.attach(child, parent);
                    world.checksum();
                });
            }
            default -> throw new IllegalArgumentException(job);
        };
    }

    private static Runnable inManyTables(String job, ForgeWorld world) {
        int size = world.size();
        times(size / 10, i -> spawnWithTags(world, i)).run();
        List<Entity> all = world.entities();
        return switch (job) {
            case "read by position" ->
                times(
                        all.size(),
                        i -> assertThat(world.weighedQuery().row(i).mass())
                                .isEqualTo(world.entity(all.get(i)).getMass()));
            case "jump" ->
                times(
                        size,
                        i -> assertThat(world.shinyQuery().cursor().moveTo(all.get(i)))
                                .isTrue());
            case "despawn past a listener" ->
                times(all.size(), i -> {
                    world.despawn(all.get(all.size() - 1 - i));
                    world.update();
                });
            case "write a transient field on add" ->
                times(size, i -> {
                    world.entity(all.get(size)).add(new Broken());
                    world.update();
                });
            case "reserve" -> times(size, i -> world.reserve(Ring.class, 1));
            default -> throw new IllegalArgumentException(job);
        };
    }

    private static void spawnWithTags(ForgeWorld world, int bits) {
        Draft draft = world.commands().draft().with(new Mass(-bits)).with(new Glow(0, 0));
        IntStream.range(0, TAGS.size()).filter(tag -> (bits >> tag & 1) != 0).forEach(tag -> draft.with(TAGS.get(tag)));
        draft.spawn();
    }

    private static Runnable flat(String job, ForgeWorld world) {
        List<Entity> rings = world.entities();
        return switch (job) {
            case "write every other row" -> {
                times(rings.size() / 2, i -> world.entity(rings.get(2 * i)).add(new Rusty()))
                        .run();
                yield () -> world.tick(1);
            }
            case "spawn" -> times(rings.size(), i -> world.spawn(new Ring(new Mass(i))));
            case "take the first after each spawn" ->
                times(rings.size(), i -> {
                    world.spawn(new Ring(new Mass(i)));
                    assertThat(world.shinyQuery().first()).contains(new Shiny(new Mass(0)));
                });
            case "take one step" ->
                times(
                        rings.size() / 100,
                        i -> assertThat(world.shinyQuery().cursor().next()).isTrue());
            default -> throw new IllegalArgumentException(job);
        };
    }

    private static Runnable times(int count, IntConsumer action) {
        return () -> IntStream.range(0, count).forEach(action);
    }
}
