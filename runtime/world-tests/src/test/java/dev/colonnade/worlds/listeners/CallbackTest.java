package dev.colonnade.worlds.listeners;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Events;
import dev.colonnade.Recording;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Scratch;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class CallbackTest {
    @Component
    record Bumper(boolean breaks) {}

    @Archetype
    record Post(Bumper bumper) {}

    @Event
    record Bump(Entity post) {}

    @Resource
    record Bumps(int count) {}

    /** Stands for a library that calls back. */
    @Scratch
    static final class Library {
        Emitter<Bump> callback = bump -> {};
    }

    static final class Table {
        private Table() {}

        @System
        static void step(Entity post, Bumper bumper, Library library) {
            library.callback.emit(new Bump(post));
            if (bumper.breaks()) {
                throw new IllegalStateException("broken");
            }
        }

        @System
        static void count(Bump bump, BumpsMut bumps) {
            bumps.count(bumps.count() + 1);
        }

        @System
        @OnAdd(Bumper.class)
        static void place(Entity post, Library library) {
            library.callback.emit(new Bump(post));
        }
    }

    @World(systems = Table.class, archetypes = Post.class)
    interface Pinball {}

    static final class Keeper {
        Emitter<Bump> kept = bump -> {};
        int heard;

        @System
        void keep(Emitter<Bump> bumps, Events<Bump> news) {
            kept = bumps;
            heard += news.size();
        }
    }

    @World(systems = Keeper.class)
    interface Lobby {}

    private static PinballWorld pinball(int threads) {
        Library library = new Library();
        PinballWorld world = PinballWorld.builder()
                .threads(threads)
                .set(new Bumps(0))
                .set(library)
                .build();
        library.callback = Tuning.lastingEmitter(world, BumpTable.TYPE);
        return world;
    }

    @Test
    void whatAStaticSystemSetsOffArrivesWholeAfterTheCallAndReplaysOnce() {
        try (PinballWorld world = pinball(2);
                PinballWorld replayed = pinball(1)) {
            Tuning.alwaysParallel(world);
            ByteArrayOutputStream log = new ByteArrayOutputStream();
            Recording recording = world.record(log, 1);
            world.spawnPost(3000, i -> new Post(new Bumper(false)));
            world.tick(1);
            assertThat(world.getBumps().count()).isEqualTo(3000);
            world.tick(1);
            assertThat(world.getBumps().count()).isEqualTo(6000);
            long afterTwo = world.checksum();
            world.tick(1);
            recording.close();

            replayed.replay(new ByteArrayInputStream(log.toByteArray()), 2);
            assertThat(replayed.checksum()).isEqualTo(afterTwo);
        }
    }

    @Test
    void aSystemsEmitterLastsOnlyIfItIsAskedTo() {
        Keeper keeper = new Keeper();
        LobbyWorld world = LobbyWorld.builder(keeper).build();
        world.tick(1);

        assertRefused(() -> keeper.kept.emit(new Bump(Entity.NONE)), "after the system returned", "lasting()");
        keeper.kept.lasting().emit(new Bump(Entity.NONE));
        world.tick(1);

        assertThat(keeper.heard).isEqualTo(1);
    }

    @Test
    void aFailedCallDropsThem() {
        PinballWorld world = pinball(1);
        Entity post = world.spawn(new Post(new Bumper(true)));
        assertThatThrownBy(() -> world.tick(1)).hasRootCauseMessage("broken");
        world.despawn(post);
        world.tick(1);

        assertThat(world.getBumps().count()).isZero();
    }

    @Test
    void aNullEntityIsRefused() {
        PinballWorld world = pinball(1);

        assertRefused(() -> Tuning.lastingEmitter(world, BumpTable.TYPE).emit(new Bump(null)), "Bump.post");
    }
}
