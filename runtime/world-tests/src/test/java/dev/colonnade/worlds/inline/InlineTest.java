package dev.colonnade.worlds.inline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.internal.Tuning;
import dev.colonnade.worlds.inline.Hunt.Body;
import dev.colonnade.worlds.inline.Hunt.Fur;
import dev.colonnade.worlds.inline.Hunt.Health;
import dev.colonnade.worlds.inline.Hunt.Mind;
import dev.colonnade.worlds.inline.Hunt.Mood;
import dev.colonnade.worlds.inline.Hunt.Tally;
import dev.colonnade.worlds.inline.Hunt.Wind;
import dev.colonnade.worlds.inline.Hunt.Wolf;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InlineTest {
    private static final String PROPERTY = "colonnade.inline";
    private static final int WOLVES = 240;
    private static final List<Mood> MOODS = List.of(Mood.values());

    private final List<Entity> wolves = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void inlinedLoopsGiveWhatTheMethodsDo(int threads) {
        try (HuntWorld calling = pack(HuntWorld.builder().inline(false));
                HuntWorld inlined = pack(HuntWorld.builder().threads(threads))) {
            Tuning.alwaysParallel(inlined);
            for (int tick = 0; tick < 40; tick++) {
                calling.tick(0.25f);
                inlined.tick(0.25f);

                assertThat(inlined.checksum()).as("tick %d", tick).isEqualTo(calling.checksum());
            }
            assertThat(inlined.getTally().bites()).isGreaterThan(WOLVES);
        }
    }

    @Test
    void aRollbackRepeatsTheSameTicks() {
        try (HuntWorld world = pack(HuntWorld.builder())) {
            ticks(world, 5);
            Snapshot before = world.snapshot();
            ticks(world, 10);
            long first = world.checksum();

            world.restore(before);
            ticks(world, 10);

            assertThat(world.checksum()).isEqualTo(first);
        }
    }

    /** A JIT could hide garbage, so the calling world shows that there is some to find. */
    @Test
    void noSystemMakesGarbage() {
        assertThat(leastBytesInATick(HuntWorld.builder().inline(false))).isGreaterThan(16L * WOLVES);
        assertThat(leastBytesInATick(HuntWorld.builder())).isZero();
    }

    @Test
    void aFailureIsTheMethodsOwnAndLeadsToItsLines() {
        List<Long> checksums = new ArrayList<>();
        SystemException called = failure(HuntWorld.builder().inline(false), checksums);
        SystemException inlined = failure(HuntWorld.builder(), checksums);

        assertThat(inlined).hasMessage(called.getMessage()).hasMessageContaining("x is NaN");
        assertThat(inlined.entity()).isEqualTo(wolves.get(7));
        assertThat(checksums.get(1)).isEqualTo(checksums.get(0));
        assertThat(usersFrames(inlined)).hasSize(4).isEqualTo(usersFrames(called));
        assertThat(loopOf(inlined)).isEqualTo("runInlined");
        assertThat(loopOf(called)).isEqualTo("runCalling");
    }

    @Test
    void thePropertyTurnsInliningOff() {
        try {
            System.setProperty(PROPERTY, "false");
            assertThat(loopOf(failure(HuntWorld.builder().inline(true), new ArrayList<>())))
                    .isEqualTo("runCalling");

            System.setProperty(PROPERTY, "off");
            assertThatThrownBy(() -> pack(HuntWorld.builder()))
                    .isInstanceOf(ColonnadeException.class)
                    .hasMessage("The system property colonnade.inline must be true or false, but is \"off\".");
        } finally {
            System.clearProperty(PROPERTY);
        }
    }

    private SystemException failure(HuntWorld.Builder builder, List<Long> checksums) {
        try (HuntWorld world = pack(builder)) {
            world.entity(wolves.get(7)).set(new Body(Vec.ZERO, new Vec(Float.POSITIVE_INFINITY, 0)));
            SystemException failure = catchThrowableOfType(SystemException.class, () -> world.tick(1));
            checksums.add(world.checksum());
            return failure;
        }
    }

    private static List<String> usersFrames(SystemException failure) {
        return Stream.of(failure.getCause().getStackTrace())
                .takeWhile(frame -> !frame.getClassName().endsWith("Loops"))
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + " " + frame.getFileName() + ":"
                        + frame.getLineNumber())
                .toList();
    }

    private static String loopOf(SystemException failure) {
        return failure.getCause().getStackTrace()[usersFrames(failure).size()].getMethodName();
    }

    private long leastBytesInATick(HuntWorld.Builder builder) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (HuntWorld world = pack(builder)) {
            long least = Long.MAX_VALUE;
            for (int tick = 0; tick < 12; tick++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                world.tick(0.25f);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            return least;
        }
    }

    private static void ticks(HuntWorld world, int count) {
        for (int i = 0; i < count; i++) {
            world.tick(0.25f);
        }
    }

    /** The wolves are in two tables, and some hunt themselves, the dead or nobody. */
    private HuntWorld pack(HuntWorld.Builder builder) {
        HuntWorld world =
                builder.set(new Wind(new Vec(0.5f, 3))).set(new Tally(0, 0)).build();
        wolves.clear();
        for (int i = 0; i < WOLVES; i++) {
            Mind mind = new Mind(MOODS.get(i % 3), Entity.NONE);
            wolves.add(world.spawn(new Wolf(new Body(new Vec(i, i % 100), new Vec(i % 7, -1)), new Health(100), mind)));
        }
        for (int i = 0; i < WOLVES; i++) {
            if (i % 10 != 1) {
                world.entity(wolves.get(i)).set(new Mind(MOODS.get(i % 3), wolves.get(i * 7 % WOLVES)));
            }
            if (i % 4 == 0) {
                world.entity(wolves.get(i)).add(new Fur(0.5f));
            }
            if (i % 5 == 4) {
                world.hierarchy().attach(wolves.get(i), wolves.get(i - 1));
            }
        }
        world.despawn(wolves.get(14));
        world.update();
        return world;
    }
}
