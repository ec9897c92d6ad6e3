package dev.colonnade.worlds.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import dev.colonnade.worlds.parallel.Game.Alpha;
import dev.colonnade.worlds.parallel.Game.Beta;
import dev.colonnade.worlds.parallel.Game.Gamma;
import dev.colonnade.worlds.parallel.Game.Mark;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InjectedFailureTest {
    private static final int CELLS = 40;

    /** In the order in which they run. */
    private static final List<String> SYSTEMS = List.of(
            "Work.alpha",
            "Work.beta",
            "Work.gamma",
            "Work.report",
            "Work.mark",
            "Work.cull",
            "Work.grow",
            "Outside.collect",
            "Tail.last");

    private static final Set<String> WITHOUT_ENTITY = Set.of("Work.gamma", "Work.mark", "Outside.collect");

    private record Fault(int system, int row) {}

    @Test
    void aThousandSeededRunsReportTheFirstFaultAndLeaveAConsistentWorld() {
        for (int threads : new int[] {1, 2, 3, 8}) {
            try (Rig rig = Rig.eager(threads, 0)) {
                for (int run = 0; run < 250; run++) {
                    failOnce(rig, new SplittableRandom(threads * 1000L + run));
                }
            }
        }
    }

    private static void failOnce(Rig rig, SplittableRandom random) {
        GameWorld world = rig.world;
        world.clear();
        world.update();
        world.spawnCell(CELLS, Game::cell);
        List<Entity> cells = world.entities();
        long tick = world.time().tick();
        List<Fault> faults = Stream.generate(() -> new Fault(random.nextInt(SYSTEMS.size()), random.nextInt(CELLS)))
                .limit(random.nextInt(1, 4))
                .sorted(Comparator.comparingInt(Fault::system).thenComparingInt(Fault::row))
                .toList();
        Throwable cause = inject(rig, faults, cells, random.nextBoolean());

        SystemException failure = catchThrowableOfType(SystemException.class, () -> world.tick(1));

        String first = SYSTEMS.get(faults.get(0).system());
        assertThat(failure.system()).isEqualTo(first);
        assertThat(failure.entity())
                .isEqualTo(
                        WITHOUT_ENTITY.contains(first)
                                ? Entity.NONE
                                : cells.get(faults.get(0).row()));
        assertThat(failure.getCause()).isSameAs(cause);
        world.update();
        assertThat(world.time().tick()).isEqualTo(tick);
        assertThat(world.entitiesExactly(Alpha.class, Beta.class, Gamma.class)).isEqualTo(cells);
        assertThat(world.size()).isEqualTo(CELLS);
        assertTicksAsNew(rig, cells);
    }

    private static Throwable inject(Rig rig, List<Fault> faults, List<Entity> cells, boolean asError) {
        Error error = new StackOverflowError("injected");
        RuntimeException exception = new IllegalStateException("injected");
        rig.probe.action = (system, entity) -> {
            for (Fault fault : faults) {
                if (SYSTEMS.get(fault.system()).equals(system)
                        && (entity.equals(Entity.NONE) || entity.equals(cells.get(fault.row())))) {
                    if (asError) {
                        throw error;
                    }
                    throw exception;
                }
            }
        };
        return asError ? error : exception;
    }

    /** Resets the values, which a failure leaves unspecified, and expects no trace of the failed call. */
    private static void assertTicksAsNew(Rig rig, List<Entity> cells) {
        GameWorld world = rig.world;
        rig.probe.action = (system, entity) -> {};
        rig.outside.seen.clear();
        for (int i = 0; i < CELLS; i++) {
            assertThat(world.entity(cells.get(i)).getGamma().value()).isBetween(i, i + 1);
            world.entity(cells.get(i)).set(new Alpha(i)).set(new Beta(i));
        }

        world.tick(1);

        assertThat(rig.outside.seen).isEqualTo(where(cells, i -> (i + 1) % 3 == 0));
        assertThat(world.entities(Mark.class))
                .hasSameElementsAs(where(cells, i -> (i + 1) % 3 == 0 && (i + 1) % 7 != 0));
        assertThat(cells.stream().filter(cell -> !world.isAlive(cell))).isEqualTo(where(cells, i -> (i + 1) % 7 == 0));
        assertThat(new HashSet<>(world.entities())).hasSize(CELLS).allMatch(world::isAlive);
    }

    private static List<Entity> where(List<Entity> cells, Predicate<Integer> condition) {
        return IntStream.range(0, CELLS)
                .filter(condition::test)
                .mapToObj(cells::get)
                .toList();
    }
}
