package dev.colonnade.worlds.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.internal.Tuning;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadsTest {
    @Test
    void independentSystemsOverlap() {
        try (Rig rig = Rig.eager(3, 1)) {
            Set<Thread> met = rig.meet(3, "Work.alpha", "Work.beta", "Work.gamma");

            rig.world.tick(1);

            assertThat(met).hasSize(3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Work.alpha", "Work.gamma", "Work.report", "Work.mark", "Work.cull"})
    void aLargeLoopSplitsUnaskedAndGivesTheResultOfOneThread(String system) {
        try (Rig one = new Rig(1, 40_000);
                Rig two = new Rig(2, 40_000)) {
            Set<Thread> met = two.meet(2, system);

            one.world.tick(1);
            two.world.tick(1);

            assertThat(met).hasSize(2);
            assertThat(two.state().equals(one.state())).isTrue();
        }
    }

    @Test
    void aSpawnerNeverSplitsAndAnInstanceSystemStaysWithTheCaller() {
        Map<String, Set<Thread>> threads = new ConcurrentHashMap<>();
        try (Rig rig = Rig.eager(4, 5000)) {
            rig.probe.action = (system, entity) -> threads.computeIfAbsent(system, key -> ConcurrentHashMap.newKeySet())
                    .add(Thread.currentThread());
            rig.world.tick(1);
        }

        assertThat(threads.get("Work.grow")).hasSize(1);
        assertThat(threads.get("Outside.collect")).containsExactly(Thread.currentThread());
    }

    @Test
    void oneThreadOrSmallWorkStartsNoPool() {
        Duration quick = Duration.ofNanos(100_000);
        Duration slow = Duration.ofMillis(5);

        assertThat(workersStarted(1, 20_000, slow)).isZero();
        assertThat(workersStarted(8, 100, quick)).isZero();

        // The same worlds do start one with a second thread, or once their calls are slow.
        assertThat(workersStarted(2, 20_000, quick)).isEqualTo(1);
        assertThat(workersStarted(8, 100, slow)).isEqualTo(7);
    }

    /** Ticks often enough for a small world to time several calls. */
    private static long workersStarted(int threads, int cells, Duration perCall) {
        Set<Thread> before = workers();
        try (Rig rig = new Rig(threads, cells)) {
            Tuning.callsTake(rig.world, perCall);
            IntStream.range(0, cells > 1000 ? 10 : 200).forEach(tick -> rig.world.tick(1));
            return workers().stream().filter(worker -> !before.contains(worker)).count();
        }
    }

    @Test
    void workersAreNamedDaemonsThatEndAtClose() {
        Set<Thread> met;
        try (Rig rig = Rig.eager(3, 100)) {
            met = rig.meet(3, "Work.alpha");
            rig.world.tick(1);
            met.remove(Thread.currentThread());

            assertThat(met).allMatch(Thread::isDaemon).allMatch(Thread::isAlive);
            assertThat(met).map(Thread::getName).containsExactlyInAnyOrder("colonnade-worker-1", "colonnade-worker-2");
        }

        assertThat(met).noneMatch(Thread::isAlive);
    }

    @Test
    void idleWorkersWaitAndUseNoProcessor() throws InterruptedException {
        ThreadMXBean bean = ManagementFactory.getThreadMXBean();
        try (Rig rig = Rig.eager(2, 100)) {
            Thread worker = startWorker(rig);
            while (worker.getState() != Thread.State.WAITING) {
                Thread.sleep(1);
            }
            @SuppressWarnings("deprecation") // Java 17 has no threadId().
            long id = worker.getId();
            long before = bean.getThreadCpuTime(id);

            Thread.sleep(100);

            assertThat(Duration.ofNanos(bean.getThreadCpuTime(id) - before)).isLessThan(Duration.ofMillis(5));
        }
    }

    @Test
    void anInterruptOfTheCallerIsKeptAndTheTickFinishes() {
        try (Rig one = new Rig(1, 500);
                Rig many = Rig.eager(4, 500)) {
            for (int tick = 0; tick < 20; tick++) {
                one.world.tick(1);
                Thread.currentThread().interrupt();
                many.world.tick(1);
                assertThat(Thread.interrupted()).isTrue();
            }

            assertThat(many.state()).isEqualTo(one.state());
        }
    }

    @Test
    void anInterruptWhileTheCallerWaitsForAWorkerLetsTheWorkerFinish() {
        Thread caller = Thread.currentThread();
        AtomicBoolean sent = new AtomicBoolean();
        try (Rig one = new Rig(1, 50);
                Rig two = Rig.eager(2, 50)) {
            two.meet(2, "Tail.last");
            BiConsumer<String, Entity> meet = two.probe.action;
            AtomicBoolean callerMet = new AtomicBoolean();
            two.probe.action = (system, entity) -> {
                meet.accept(system, entity);
                if (!system.equals("Tail.last")) {
                    return;
                }
                if (Thread.currentThread().equals(caller)) {
                    callerMet.set(true);
                } else if (!sent.getAndSet(true)) {
                    while (!callerMet.get() || caller.getState() != Thread.State.WAITING) {
                        Thread.onSpinWait();
                    }
                    caller.interrupt();
                }
            };

            one.world.tick(1);
            two.world.tick(1);

            assertThat(Thread.interrupted()).isTrue();
            assertThat(two.state()).isEqualTo(one.state());
        }
    }

    @Test
    void anInterruptedWorkerCarriesOnAndAnInterruptedCloseStillEndsIt() throws InterruptedException {
        Thread worker;
        try (Rig rig = Rig.eager(2, 100)) {
            worker = startWorker(rig);
            worker.interrupt();
            while (worker.isInterrupted()) {
                Thread.sleep(1);
            }

            assertThat(startWorker(rig)).isSameAs(worker);
            Thread.currentThread().interrupt();
        }

        assertThat(Thread.interrupted()).isTrue();
        assertThat(worker.isAlive()).isFalse();
    }

    @Test
    void worldsTickSideBySideOnThreadsOfTheirOwn() {
        List<List<Object>> states = IntStream.rangeClosed(1, 4)
                .parallel()
                .mapToObj(threads -> {
                    try (Rig rig = Rig.eager(threads, 300)) {
                        IntStream.range(0, 20).forEach(tick -> rig.world.tick(1));
                        return rig.state();
                    }
                })
                .toList();

        assertThat(states).containsOnly(states.get(0));
    }

    private static Thread startWorker(Rig rig) {
        Set<Thread> met = rig.meet(2, "Work.alpha");
        rig.world.tick(1);
        met.remove(Thread.currentThread());
        return met.iterator().next();
    }

    private static Set<Thread> workers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("colonnade-worker"))
                .collect(Collectors.toSet());
    }
}
