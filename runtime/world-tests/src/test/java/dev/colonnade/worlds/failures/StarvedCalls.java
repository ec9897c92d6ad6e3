package dev.colonnade.worlds.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.worlds.failures.Camp.Burning;
import dev.colonnade.worlds.failures.Camp.Cargo;
import dev.colonnade.worlds.failures.Camp.Health;
import dev.colonnade.worlds.failures.Camp.Hit;
import dev.colonnade.worlds.failures.Camp.Name;
import dev.colonnade.worlds.failures.Camp.Orc;
import dev.colonnade.worlds.failures.Camp.Outside;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Makes one call on a busy world again and again, each time running out of memory one allocation later. */
public final class StarvedCalls implements BiConsumer<String, Starvation.Mode> {
    /** A world with changes of every kind queued, which no table has room for. */
    private static final class Scene implements AutoCloseable {
        final Outside outside = new Outside();
        final CampWorld world = Camp.builder(outside).build();

        Scene(int orcs) {
            world.spawnOrc(orcs, i -> Camp.orc(i + 1));
            List<Entity> all = world.entities();
            world.hierarchy().attach(all.get(1), all.get(0));
            world.hierarchy().attach(all.get(2), all.get(1));
            world.hierarchy().attach(all.get(5), all.get(4));
            world.send(new Hit(5));
            world.query(Camp.Living.class).forEach(row -> {
                if (row.health().points() % 4 == 0) {
                    world.hierarchy().attach(world.spawn(Camp.orc(7)), row.entity());
                    world.spawn();
                }
            });
            world.despawn(all.get(0));
            all.forEach(orc -> world.entity(orc).add(new Burning(2)));
            world.entity(all.get(3)).add(new Name("boss"));
            world.entity(all.get(4)).removeName();
            world.entity(all.get(6)).removeHealth();
            outside.notes.clear();
        }

        @Override
        public void close() {
            world.close();
        }
    }

    private Error error;
    private String otherSave;
    private Snapshot otherSnapshot;

    @Override
    public void accept(String call, Starvation.Mode mode) {
        error = mode.error();
        try (Scene other = new Scene(12)) {
            other.world.tick(1);
            other.world.entity(other.world.entities().get(0)).add(new Cargo("queued"));
            other.world.send(new Hit(2));
            otherSave = Camp.text(other.world);
            otherSnapshot = other.world.snapshot();
        }
        String before;
        String after;
        List<Object> notes;
        try (Scene reference = new Scene(8)) {
            before = Camp.text(reference.world);
            callOn(reference.world, call).run();
            after = Camp.text(reference.world);
            notes = List.copyOf(reference.outside.notes);
        }
        assertThat(after).isNotEqualTo(before);

        int steps = 0;
        int refused = 0;
        for (; ; steps++) {
            try (Scene scene = new Scene(8)) {
                Runnable action = callOn(scene.world, call);
                Starvation.arm(steps, mode);
                Throwable thrown = catchThrowable(action::run);
                if (!Starvation.disarm()) {
                    break;
                }
                if (catchThrowable(scene.world::size) != null) {
                    refused++;
                    assertThat(thrown).isSameAs(error);
                    assertRefusesAllUse(scene.world);
                } else {
                    assertAllOrNothing(scene, call, thrown, before, after, notes);
                    assertWhole(scene.world);
                }
            } catch (AssertionError | RuntimeException | OutOfMemoryError e) {
                throw new AssertionError(
                        call + " failed at "
                                + Starvation.place().stream().limit(8).toList(),
                        e);
            }
        }

        assertThat(steps).isGreaterThan(3);
        if (mode == Starvation.Mode.OVERFLOW) {
            assertThat(refused).isPositive();
        } else {
            assertThat(refused).as("worlds given up, of %d", steps).isLessThanOrEqualTo(steps / 10);
        }
    }

    private Runnable callOn(CampWorld world, String call) {
        InputStream save = Camp.stream(otherSave);
        Orc orc = Camp.orc(9);
        return switch (call) {
            case "update" -> world::update;
            case "tick" -> () -> world.tick(1);
            case "load" -> () -> world.load(save);
            case "restore" -> () -> world.restore(otherSnapshot);
            case "spawn" -> () -> world.spawn(orc);
            case "bulk spawn" -> () -> world.spawnOrc(20, i -> orc);
            default -> throw new IllegalArgumentException(call);
        };
    }

    private void assertAllOrNothing(
            Scene scene, String call, Throwable thrown, String before, String after, List<Object> notes) {
        assertThat(
                        thrown instanceof SystemException && error instanceof StackOverflowError
                                ? thrown.getCause()
                                : thrown)
                .isIn(null, error);
        String now = Camp.text(scene.world);
        if (thrown == null) {
            assertThat(now).isEqualTo(after);
        } else if (!Starvation.struckALifecycleSystem()
                && !(call.equals("tick") && scene.world.time().tick() == 0)) {
            assertThat(now).isIn(before, after);
            assertThat(scene.outside.notes).isEqualTo(now.equals(after) ? notes : List.of());
        }
    }

    private void assertRefusesAllUse(CampWorld world) {
        List<Runnable> calls = List.of(
                () -> world.save(OutputStream.nullOutputStream()),
                () -> world.tick(1),
                () -> world.spawn(Camp.orc(1)),
                () -> world.lookup(Health.class),
                world::snapshot,
                world::checksum);
        for (Runnable call : calls) {
            assertThatThrownBy(call::run)
                    .isInstanceOf(ColonnadeException.class)
                    .hasMessageContaining("cannot be used any more")
                    .cause()
                    .isSameAs(error);
        }
    }

    private static void assertWhole(CampWorld world) {
        List<Entity> all = world.entities();
        assertThat(all).doesNotHaveDuplicates().hasSize(world.size()).allMatch(world::isAlive);
        Map<String, Set<Entity>> named = new HashMap<>();
        for (Entity entity : world.entities(Name.class)) {
            named.computeIfAbsent(world.entity(entity).getName().text(), text -> new HashSet<>())
                    .add(entity);
        }
        for (String text : List.of("boss", "orc0", "orc1", "orc2", "orc3", "orc4")) {
            assertThat(world.nameIndex().byText(text))
                    .containsExactlyInAnyOrderElementsOf(named.getOrDefault(text, Set.of()));
        }
        for (Entity entity : all) {
            assertThat(world.hierarchy().children(entity))
                    .allMatch(child -> world.hierarchy().parent(child).equals(entity));
        }
        String saved = Camp.text(world);
        try (CampWorld loaded = Camp.builder(new Outside()).load(Camp.stream(saved))) {
            assertThat(Camp.text(loaded)).isEqualTo(saved);
            world.tick(1);
            loaded.tick(1);
            assertThat(loaded.checksum()).isEqualTo(world.checksum());
        }
    }
}
