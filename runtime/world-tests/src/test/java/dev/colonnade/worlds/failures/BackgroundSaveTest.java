package dev.colonnade.worlds.failures;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.worlds.failures.Camp.Cargo;
import dev.colonnade.worlds.failures.Camp.Crate;
import dev.colonnade.worlds.failures.Camp.Outside;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class BackgroundSaveTest {
    private final CampWorld world = Camp.builder(new Outside()).build();
    private final CountDownLatch gate = new CountDownLatch(1);

    @TempDir
    Path folder;

    /** Spawns an entity whose codec waits for the gate. */
    private Entity spawnSlow() {
        return world.spawn(new Crate(new Cargo(new Object() {
            @Override
            public String toString() {
                try {
                    gate.await();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
                return "slow";
            }
        })));
    }

    /** Opens the gate once this thread is waiting for the save. */
    private void openWhenWaiting() {
        Thread game = Thread.currentThread();
        new Thread(() -> {
                    while (game.getState() != Thread.State.WAITING && gate.getCount() > 0) {
                        Thread.onSpinWait();
                    }
                    gate.countDown();
                })
                .start();
    }

    @AfterEach
    void close() {
        gate.countDown();
        world.close();
    }

    @Test
    void theGameGoesOnWhileTheStateOfTheCallIsWritten() {
        Path file = folder.resolve("camp.json");
        world.spawnOrc(5, Camp::orc);
        spawnSlow();
        Snapshot atCall = world.snapshot();

        CompletableFuture<Void> done = world.saveInBackground(file);
        world.tick(1);
        world.clear();
        world.tick(1);
        assertThat(done).isNotDone();
        gate.countDown();
        done.join();

        world.restore(atCall);
        assertThat(file).hasContent(Camp.text(world));
    }

    @Test
    void savesEndInOrderAndCloseWaitsForThemEvenIfInterrupted() {
        Path file = folder.resolve("camp.json");
        Entity slow = spawnSlow();
        CompletableFuture<Void> first = world.saveInBackground(file);
        world.despawn(slow);
        world.tick(1);
        CompletableFuture<Void> second = world.saveInBackground(file);
        String last = Camp.text(world);

        openWhenWaiting();
        Thread.currentThread().interrupt();
        world.close();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(first).isCompleted();
        assertThat(second).isCompleted();
        assertThat(file).hasContent(last);
    }

    @Test
    void aLaterPlainSaveIsNotOverwritten() {
        Path file = folder.resolve("camp.json");
        Entity slow = spawnSlow();
        CompletableFuture<Void> first = world.saveInBackground(file);
        world.despawn(slow);
        world.tick(1);

        openWhenWaiting();
        world.save(file);

        assertThat(first).isCompleted();
        assertThat(file).hasContent(Camp.text(world));
    }

    @Test
    void aLoadReadsTheSaveThatWasStartedBeforeIt() {
        Path file = folder.resolve("camp.json");
        Entity slow = spawnSlow();
        CompletableFuture<Void> done = world.saveInBackground(file);

        openWhenWaiting();
        world.load(file);

        assertThat(done).isCompleted();
        assertThat(world.entity(slow).getCargo()).isEqualTo(new Cargo("slow"));
    }

    @Test
    void anotherWorldsSaveToThePathComesAfterIt() {
        Path file = folder.resolve("camp.json");
        spawnSlow();
        CompletableFuture<Void> first = world.saveInBackground(file);

        try (CampWorld next = Camp.builder(new Outside()).build()) {
            next.spawnOrc(5, Camp::orc);
            CompletableFuture<Void> second = next.saveInBackground(folder.resolve("./camp.json"));
            openWhenWaiting();

            assertThat(Camp.builder(new Outside()).load(file).size()).isEqualTo(5);
            assertThat(first).isCompleted();
            assertThat(second).isCompleted();
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void closeDoesNotWaitForACallback() {
        spawnSlow();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture<Void> callback =
                world.saveInBackground(folder.resolve("a.json")).thenRun(closed::join);
        CompletableFuture<Void> second = world.saveInBackground(folder.resolve("b.json"));

        gate.countDown();
        world.close();

        assertThat(second).isCompleted();
        assertThat(callback).isNotDone();
        closed.complete(null);
    }

    @Test
    void aFailureGoesToTheFutureAndSparesTheNextSave() {
        CompletableFuture<Void> failed = world.saveInBackground(folder.resolve("absent/camp.json"));
        world.saveInBackground(folder.resolve("camp.json")).join();

        assertThatThrownBy(failed::join)
                .cause()
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContaining("absent");
        assertThat(folder.resolve("camp.json")).hasContent(Camp.text(world));
    }

    @Test
    void aCallbackMayCloseTheWorld() {
        spawnSlow();
        CompletableFuture<Void> closed =
                world.saveInBackground(folder.resolve("a.json")).thenRun(world::close);
        CompletableFuture<Void> second = world.saveInBackground(folder.resolve("b.json"));

        gate.countDown();
        closed.join();

        assertThat(second).isCompleted();
        assertRefused(world::size, "closed");
    }

    @Test
    void itIsRefusedInsideAPhase() {
        world.systems()
                .register(
                        "autosave",
                        (self, dt) -> self.saveInBackground(folder.resolve("camp.json"))
                                .join());

        assertThatThrownBy(() -> world.tick(1)).hasMessageContaining("Cannot call saveInBackground() while tick()");
    }
}
