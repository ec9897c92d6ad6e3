package dev.colonnade.worlds.failures;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.MutableLookup;
import dev.colonnade.Query;
import dev.colonnade.Snapshot;
import dev.colonnade.worlds.failures.Camp.Burning;
import dev.colonnade.worlds.failures.Camp.Cargo;
import dev.colonnade.worlds.failures.Camp.Crate;
import dev.colonnade.worlds.failures.Camp.Health;
import dev.colonnade.worlds.failures.Camp.Hit;
import dev.colonnade.worlds.failures.Camp.Outside;
import dev.colonnade.worlds.failures.Camp.Tally;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** While a world is busy, it refuses every other thread and is left as it was. */
class SecondThreadTest {
    private final Outside outside = new Outside();
    private final CampWorld world = Camp.builder(outside).build();
    private final Entity orc = world.spawn(Camp.orc(1));
    private final CampEntity handle = world.entity(orc);
    private final MutableLookup<Health> health = world.lookup(Health.class);
    private final Query<Camp.Living> living = world.query(Camp.Living.class);
    private final MutableHierarchy links = world.hierarchy();
    private final Snapshot snapshot = world.snapshot();
    private int intrusions;

    private void intrude() {
        intrusions++;
        List<Runnable> calls = List.of(
                () -> world.tick(1),
                world::update,
                world::close,
                world::clear,
                world::checksum,
                world::entities,
                () -> world.save(OutputStream.nullOutputStream()),
                () -> world.restore(snapshot),
                () -> world.spawn(Camp.orc(2)),
                () -> world.spawnOrc(2, Camp::orc),
                () -> world.despawn(orc),
                () -> world.send(new Hit(1)),
                () -> world.set(new Tally(9)),
                () -> world.systems().disable("count"),
                () -> handle.set(new Health(9)),
                () -> handle.add(new Burning(1)),
                () -> handle.edit().set(new Health(9)).apply(),
                () -> health.set(orc, new Health(9)),
                () -> health.get(orc),
                () -> living.forEach(row -> {}),
                () -> links.detach(orc));
        for (Runnable call : calls) {
            assertThatThrownBy(() -> CompletableFuture.runAsync(call, task -> new Thread(task).start())
                            .join())
                    .cause()
                    .isInstanceOf(ColonnadeException.class)
                    .hasMessageContaining("another thread was busy");
        }
    }

    @AfterEach
    void theWorldIsAsItWas() {
        assertThat(world.entity(orc).getHealth()).isEqualTo(new Health(1));
        assertThat(world.getTally()).isEqualTo(new Tally(0));
        assertThat(Camp.text(world)).contains("\"pending\": []");
    }

    @Test
    void inATick() {
        outside.poll = hits -> intrude();
        world.tick(1);
        assertThat(intrusions).isEqualTo(1);
    }

    @Test
    void inTheLifecycleSystemsOfASpawn() {
        outside.greet = hits -> intrude();
        world.spawn(Camp.orc(2));
        assertThat(intrusions).isEqualTo(1);
    }

    @Test
    void inALoopAndABulkSpawn() {
        living.forEach(row -> intrude());
        world.spawnOrc(1, i -> {
            intrude();
            return Camp.orc(2);
        });
        assertThat(intrusions).isEqualTo(2);
    }

    @Test
    void inASave() {
        world.save(new ByteArrayOutputStream() {
            @Override
            public void flush() {
                intrude();
            }
        });
        assertThat(intrusions).isPositive();
    }

    @Test
    void inALoad() {
        world.load(new ByteArrayInputStream(Camp.text(world).getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                intrude();
                return super.read(bytes, offset, length);
            }
        });
        assertThat(intrusions).isPositive();
    }

    @Test
    void anIdleWorldMayPassFromThreadToThread() {
        world.tick(1);
        CompletableFuture.runAsync(() -> world.tick(1)).join();
        world.tick(1);
        assertThat(world.time().tick()).isEqualTo(3);
    }

    @Test
    void aSaveThatIsChangedMeanwhileLeavesTheFileAlone(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("camp.json");
        world.save(file);
        String good = Files.readString(file);
        AtomicBoolean meddles = new AtomicBoolean(true);
        world.spawn(new Crate(new Cargo(new Object() {
            @Override
            public String toString() {
                return meddles.getAndSet(false) ? world.spawn(Camp.orc(2)).toString() : "";
            }
        })));

        assertRefused(() -> world.save(file), "changed while it was being saved");

        assertThat(file).hasContent(good);
    }
}
