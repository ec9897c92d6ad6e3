package dev.colonnade.worlds.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.Scratch;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the caller gets from a call that fails, and what the next call makes up for. */
class FailedCallTest {
    @Component
    record Fuse(int left) {}

    @Tracked
    @Component
    record Life(int points) {}

    @Archetype
    record Bomb(Fuse fuse, Life life) {}

    @Event
    record Warning(Entity who) {}

    @Scratch
    static final class Script {
        final List<Object> warned = new ArrayList<>();
        final AtomicInteger audits = new AtomicInteger();
        Runnable perRow = () -> {};
        Runnable onAdd = () -> {};
    }

    static final class Fuses {
        @System
        @Changed(Life.class)
        @Despawns
        static boolean die(Life life) {
            return life.points() == 0;
        }

        @System
        @Changed(Life.class)
        static Optional<Warning> warn(Entity self, Life life) {
            return life.points() == 1 ? Optional.of(new Warning(self)) : Optional.empty();
        }

        @System
        @Changed(Life.class)
        static void audit(Life life, Script script) {
            script.audits.incrementAndGet();
        }

        @System
        static Life burn(Fuse fuse, Life life, Script script) {
            script.perRow.run();
            return life;
        }

        @System
        static void hear(Warning warning, @Writes Script script) {
            script.warned.add(warning.who());
        }

        @System
        @OnAdd(Fuse.class)
        static void light(Fuse fuse, Script script) {
            script.onAdd.run();
        }
    }

    @World(systems = Fuses.class, archetypes = Bomb.class)
    interface Range {}

    private final Script script = new Script();

    private RangeWorld build(int threads) {
        RangeWorld world = RangeWorld.builder().threads(threads).set(script).build();
        Tuning.alwaysParallel(world);
        return world;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void whatAFailedTickDroppedOfAChangeIsDoneByTheNext(int threads) {
        try (RangeWorld world = build(threads)) {
            world.spawnBomb(30, i -> new Bomb(new Fuse(0), new Life(i % 3)));
            script.perRow = () -> raise(new IllegalStateException("once"));
            assertThatThrownBy(() -> world.tick(1)).isInstanceOf(SystemException.class);
            assertThat(world.size()).isEqualTo(30);
            script.perRow = () -> {};

            world.tick(1);

            assertThat(world.size()).isEqualTo(20);
            assertThat(script.warned).hasSize(10).doesNotHaveDuplicates();
            assertThat(script.audits).as("a system that lost nothing").hasValue(30);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void runningOutOfMemoryIsNotWrapped(int threads) {
        OutOfMemoryError error = new OutOfMemoryError("heap");
        try (RangeWorld world = build(threads)) {
            script.onAdd = () -> raise(error);
            assertThatThrownBy(() -> world.spawn(new Bomb(new Fuse(0), new Life(5))))
                    .isSameAs(error);

            script.perRow = () -> raise(error);
            assertThatThrownBy(() -> world.tick(1)).isSameAs(error);

            script.perRow = () -> {};
            world.systems().register("hook", (self, dt) -> raise(error));
            assertThatThrownBy(() -> world.tick(1)).isSameAs(error);
            assertThat(world.time().tick()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void anInterruptReachesTheCaller(int threads) {
        try (RangeWorld world = build(threads)) {
            world.spawnBomb(50, i -> new Bomb(new Fuse(0), new Life(5)));

            script.perRow = () -> raise(new InterruptedException());
            assertThatThrownBy(() -> world.tick(1)).hasCauseInstanceOf(InterruptedException.class);
            assertThat(Thread.interrupted()).isTrue();

            script.perRow = () -> Thread.currentThread().interrupt();
            world.tick(1);
            assertThat(Thread.interrupted()).isTrue();

            script.perRow = () -> {};
            world.tick(1);
            assertThat(Thread.interrupted()).isFalse();

            script.onAdd = () -> raise(new InterruptedException());
            assertThatThrownBy(() -> world.spawn(new Bomb(new Fuse(0), new Life(5))))
                    .isInstanceOf(SystemException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @SuppressWarnings("unchecked") // As Kotlin and Lombok throw checked exceptions.
    private static <T extends Throwable> void raise(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
