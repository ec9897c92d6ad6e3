package dev.colonnade.worlds.failures;

import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whichever allocation fails, the world is whole afterwards or refuses all use. */
@Tag("slow")
class OutOfMemoryTest {
    private static final ClassLoader LOADER = new StarvingLoader();

    /** The longer calls with ropes each run in one mode only, which keeps the test quick. */
    static List<String> calls() {
        return List.of(
                "update", "tick", "load", "restore", "spawn", "bulk spawn", "update with ropes", "draft with ropes");
    }

    @ParameterizedTest
    @MethodSource("calls")
    @ValueSource(strings = "restore with ropes")
    void oneAllocationFails(String call) throws ReflectiveOperationException {
        starvedCalls().accept(call, Starvation.Mode.ONCE);
    }

    @ParameterizedTest
    @MethodSource("calls")
    @ValueSource(strings = {"tick with ropes", "scene with ropes"})
    void everyAllocationFailsFromOneOn(String call) throws ReflectiveOperationException {
        starvedCalls().accept(call, Starvation.Mode.FROM_THEN_ON);
    }

    @Test
    void anotherErrorInALandingEndsTheWorld() throws ReflectiveOperationException {
        starvedCalls().accept("update", Starvation.Mode.OVERFLOW);
    }

    @SuppressWarnings("unchecked") // It is the same class, from another loader.
    private static BiConsumer<String, Starvation.Mode> starvedCalls() throws ReflectiveOperationException {
        return (BiConsumer<String, Starvation.Mode>)
                LOADER.loadClass(StarvedCalls.class.getName()).getConstructor().newInstance();
    }
}
