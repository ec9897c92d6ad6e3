package dev.colonnade.worlds.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.worlds.failures.Camp.Cargo;
import dev.colonnade.worlds.failures.Camp.Health;
import dev.colonnade.worlds.failures.Camp.Hit;
import dev.colonnade.worlds.failures.Camp.Name;
import dev.colonnade.worlds.failures.Camp.Orc;
import dev.colonnade.worlds.failures.Camp.Outside;
import dev.colonnade.worlds.failures.Camp.Rope;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes one call on a busy world again and again, each time running out of memory one allocation later. */
public final class StarvedCalls implements BiConsumer<String, Starvation.Mode> {
    /** Ends the name of a call that is made on a world with ropes. */
    private static final String ROPED = " with ropes";

    private static final List<String> NAMES = List.of("boss", "orc0", "orc1", "orc2", "orc3", "orc4");

    /** By save, the checksum of a world that loads it and ticks. Most failures leave one of two saves. */
    private final Map<String, Long> afterATick = new HashMap<>();

    private Error error;
    private String otherSave;
    private String scene;
    private Snapshot otherSnapshot;

    @Override
    public void accept(String name, Starvation.Mode mode) {
        boolean roped = name.endsWith(ROPED);
        String call = name.replace(ROPED, "");
        error = mode.error();
        try (Backlog other = new Backlog(roped, true)) {
            other.world.tick(1);
            other.world.entity(other.world.entities().get(0)).add(new Cargo("queued"));
            other.world.send(new Hit(2));
            otherSave = Camp.text(other.world);
            otherSnapshot = other.world.snapshot();
        }
        String before;
        String after;
        List<Object> notes;
        try (Backlog reference = new Backlog(roped, false)) {
            before = Camp.text(reference.world);
            scene = reference.world.sceneJson(reference.world.entities(Rope.class));
            callOn(reference.world, call).run();
            after = Camp.text(reference.world);
            notes = List.copyOf(reference.outside.notes);
        }
        assertThat(after).isNotEqualTo(before);

        int steps = 0;
        int refused = 0;
        for (; ; steps++) {
            try (Backlog backlog = new Backlog(roped, false)) {
                Runnable action = callOn(backlog.world, call);
                Starvation.arm(steps, mode);
                Throwable thrown = catchThrowable(action::run);
                if (!Starvation.disarm()) {
                    break;
                }
                if (catchThrowable(backlog.world::size) != null) {
                    refused++;
                    assertThat(thrown).isSameAs(error);
                    assertRefusesAllUse(backlog.world);
                } else {
                    String now = Camp.text(backlog.world);
                    assertAllOrNothing(backlog, call, thrown, now, before, after, notes);
                    assertWhole(backlog.world, now);
                }
            } catch (AssertionError | RuntimeException | OutOfMemoryError e) {
                throw new AssertionError(
                        name + " failed at "
                                + Starvation.place().stream().limit(8).toList(),
                        e);
            }
        }

        assertThat(steps).isGreaterThan(3);
        if (mode == Starvation.Mode.OVERFLOW) {
            assertThat(refused).isPositive();
        } else {
            // Only dropping the spawns of a failed call may end the world, which takes a second failure.
            boolean dropsSpawns = call.equals("tick") && mode == Starvation.Mode.FROM_THEN_ON;
            assertThat(refused).as("worlds given up, of %d", steps).isLessThanOrEqualTo(dropsSpawns ? steps / 5 : 0);
        }
    }

    private Runnable callOn(CampWorld world, String call) {
        InputStream save = Camp.stream(otherSave);
        Orc orc = Camp.orc(9);
        Rope rope = new Rope(Entity.NONE, List.of(), 0, 0);
        Cargo cargo = new Cargo("hay");
        return switch (call) {
            case "update" -> world::update;
            case "tick" -> () -> world.tick(1);
            case "load" -> () -> world.load(save);
            case "restore" -> () -> world.restore(otherSnapshot);
            case "spawn" -> () -> world.spawn(orc);
            case "bulk spawn" -> () -> world.spawnOrc(20, i -> orc);
            case "draft" ->
                () -> world.commands().draft(orc).with(rope).with(cargo).spawn();
            case "scene" -> () -> world.spawnScene(scene);
            default -> throw new IllegalArgumentException(call);
        };
    }

    private void assertAllOrNothing(
            Backlog backlog,
            String call,
            Throwable thrown,
            String now,
            String before,
            String after,
            List<Object> notes) {
        assertThat(
                        thrown instanceof SystemException && error instanceof StackOverflowError
                                ? thrown.getCause()
                                : thrown)
                .isIn(null, error);
        if (thrown == null) {
            assertThat(now).isEqualTo(after);
            assertThat(backlog.outside.notes).isEqualTo(notes);
        } else if (!Starvation.struckALifecycleSystem()
                && !(call.equals("tick") && backlog.world.time().tick() == 0)) {
            assertThat(now).isIn(before, after);
            assertThat(backlog.outside.notes).isEqualTo(now.equals(after) ? notes : List.of());
        } else if (call.equals("load") || call.equals("restore")) {
            // Listeners run once the new state is in place, and cannot change it.
            assertThat(now).isEqualTo(after);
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

    private void assertWhole(CampWorld world, String saved) {
        List<Entity> all = world.entities();
        assertThat(Set.copyOf(all)).hasSize(all.size()).hasSize(world.size()).allMatch(world::isAlive);
        assertIndexed(world, Name.class, Name::text, NAMES, world.nameIndex()::byText);
        assertIndexed(world, Rope.class, Rope::to, all, world.ropeIndex()::byTo);
        assertThat(all)
                .allMatch(entity -> world.hierarchy().children(entity).stream()
                        .allMatch(child -> world.hierarchy().parent(child).equals(entity)));
        world.tick(1);
        assertThat(world.checksum()).isEqualTo(afterATick.computeIfAbsent(saved, StarvedCalls::loadAndTick));
    }

    private static <C, K> void assertIndexed(
            CampWorld world, Class<C> type, Function<C, K> field, List<K> keys, Function<K, List<Entity>> index) {
        Map<K, List<Entity>> owners = world.entities(type).stream()
                .sorted(Comparator.comparingLong(Entity::id))
                .collect(Collectors.groupingBy(
                        entity -> field.apply(world.lookup(type).get(entity))));
        assertThat(keys).allMatch(key -> index.apply(key).equals(owners.getOrDefault(key, List.of())));
    }

    private static long loadAndTick(String saved) {
        try (CampWorld loaded = Camp.builder(new Outside()).load(Camp.stream(saved))) {
            assertThat(Camp.text(loaded)).isEqualTo(saved);
            loaded.tick(1);
            return loaded.checksum();
        }
    }
}
