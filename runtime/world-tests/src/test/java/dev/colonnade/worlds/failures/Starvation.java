package dev.colonnade.worlds.failures;

import java.util.List;

/** Counts the allocations of the classes that a {@link StarvingLoader} has loaded, and fails some of them. */
@SuppressWarnings("StaticAssignmentOfThrowable") // Tests check that the very same error reaches the caller.
public final class Starvation {
    /** How allocations fail. */
    public enum Mode {
        /** One runs out of memory. */
        ONCE,
        /** So do all that follow it. */
        FROM_THEN_ON,
        /** One overflows the stack, which stands for an error that may strike anywhere. */
        OVERFLOW;

        public Error error() {
            return this == OVERFLOW ? STACK : HEAP;
        }
    }

    private static final Error HEAP = new OutOfMemoryError("injected");
    private static final Error STACK = new StackOverflowError("injected");

    private static boolean armed;
    private static Mode mode;
    private static boolean struckASystem;
    private static int left;

    /** Where the first allocation failed, if one did. */
    private static List<StackTraceElement> place = List.of();

    private Starvation() {}

    /** Fails an allocation, counted from 0. */
    public static void arm(int step, Mode how) {
        left = step;
        mode = how;
        struckASystem = false;
        place = List.of();
        armed = true;
    }

    /** Returns whether any allocation failed. */
    public static boolean disarm() {
        armed = false;
        return !place.isEmpty();
    }

    public static List<StackTraceElement> place() {
        return place;
    }

    /** Returns whether a failure was inside a lifecycle system, whose own work is then lost. */
    public static boolean struckALifecycleSystem() {
        return struckASystem;
    }

    public static void allocate() {
        if (armed && left-- <= 0) {
            armed = mode == Mode.FROM_THEN_ON;
            struckASystem |= StackWalker.getInstance()
                    .walk(frames ->
                            frames.anyMatch(frame -> frame.getClassName().endsWith("LifecycleCaller")
                                    && !frame.getMethodName().equals("rememberLinks")));
            place = place.isEmpty() ? List.of(new Throwable().getStackTrace()) : place;
            throw mode.error();
        }
    }
}
