package dev.colonnade.processor;

import dev.colonnade.SystemException;
import dev.colonnade.processor.BodyWorld.Mode;
import dev.colonnade.processor.BodyWorld.Result;
import dev.colonnade.processor.BodyWorld.Setting;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;

/** Runs compiled phases as methods, scalar loops and vector loops on the same rows, and fails where they differ. */
final class BodyComparison implements AutoCloseable {
    private static final Pattern USER_CLASS = Pattern.compile("game\\.(Life\\d+|Aid\\d+|Parts|Tools|Opaque)(\\$.*)?");
    private static final int SINGLE_ROWS = 32;

    /** This is over two vectors of the widest kind, which hold 16 floats each. */
    private static final int LONGEST_TAIL = 35;

    private static final int MANY_ROWS = 1000;

    /** Only so many rows reach a second tile. They take long, so few phases get them. */
    private static final int TILE = 16_384;

    private final ClassLoader loader;
    private final Random random;
    private final int repeats;
    private final List<Class<?>> archetypes;
    private final Map<Setting, Map<Mode, BodyWorld>> worlds = new HashMap<>();
    private int runs;
    private int failedRuns;

    BodyComparison(Outcome outcome, Random random, int repeats) throws ClassNotFoundException {
        this.random = random;
        this.repeats = repeats;
        loader = new ClassLoader(Outcome.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] code = outcome.classes().get(name.replace('.', '/') + ".class");
                if (code == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, code, 0, code.length);
            }
        };
        archetypes = List.of(loader.loadClass("game.Parts$Plain"), loader.loadClass("game.Parts$Rich"));
    }

    int runs() {
        return runs;
    }

    int failedRuns() {
        return failedRuns;
    }

    /** Each row is first tried alone, since one that throws would hide all those behind it. */
    void check(String phase) throws ReflectiveOperationException {
        RandomRows source = new RandomRows(random);
        List<Object> passing = new ArrayList<>();
        List<Object> throwing = new ArrayList<>();
        for (int i = 0; i < SINGLE_ROWS; i++) {
            Object row = source.next(archetypes.get(i % 2));
            (compare(phase, setting(1), List.of(row), 1) ? passing : throwing).add(row);
        }
        if (passing.isEmpty()) {
            compare(phase, setting(1), draw(throwing, LONGEST_TAIL), 1);
            return;
        }
        if (repeats > 1) {
            for (boolean fuses : List.of(false, true)) {
                compare(phase, new Setting(1, false, fuses), draw(passing, MANY_ROWS), repeats);
            }
        }
        for (int length = 0; length <= LONGEST_TAIL; length++) {
            compare(phase, setting(1), spoiled(draw(passing, length), throwing), 1);
        }
        int threads = 1 + random.nextInt(4);
        compare(phase, setting(2 + random.nextInt(3)), draw(passing, random.nextInt(MANY_ROWS)), 1);
        int count = (random.nextInt(16) == 0 ? TILE : MANY_ROWS) + random.nextInt(64);
        compare(phase, setting(threads), spoiled(draw(passing, count), throwing), 1);
    }

    private Setting setting(int threads) {
        int grouping = random.nextInt(3);
        return new Setting(threads, grouping == 2, grouping > 0);
    }

    /** Returns so many rows of one table, and sometimes a few of the other. */
    private List<Object> draw(List<Object> pool, int count) {
        Class<?> table = any(pool).getClass();
        List<Object> own = pool.stream().filter(table::isInstance).toList();
        List<Object> others =
                pool.stream().filter(row -> !table.isInstance(row)).toList();
        List<Object> rows = new ArrayList<>();
        while (rows.size() < count) {
            rows.add(any(own));
        }
        if (random.nextInt(4) == 0) {
            rows.addAll(others);
        }
        return rows;
    }

    private List<Object> spoiled(List<Object> rows, List<Object> throwing) {
        while (!throwing.isEmpty() && !rows.isEmpty() && random.nextInt(3) == 0) {
            rows.set(random.nextInt(rows.size()), any(throwing));
        }
        return rows;
    }

    private Object any(List<Object> pool) {
        return pool.get(random.nextInt(pool.size()));
    }

    /** Returns whether the methods ran without an exception. */
    private boolean compare(String phase, Setting setting, List<Object> rows, int times)
            throws ReflectiveOperationException {
        Map<Mode, BodyWorld> three = worlds.computeIfAbsent(setting, unused -> new EnumMap<>(Mode.class));
        // All three run before any is judged, so that they stay in step for the next phase.
        Map<Mode, Result> results = new EnumMap<>(Mode.class);
        for (Mode mode : Mode.values()) {
            if (!three.containsKey(mode)) {
                three.put(mode, new BodyWorld(loader, mode, setting));
            }
            results.put(mode, three.get(mode).run(phase, rows, times));
        }
        Result expected = results.get(Mode.METHOD);
        for (Mode mode : List.of(Mode.SCALAR, Mode.VECTOR)) {
            String difference = difference(expected, results.get(mode), setting, rows);
            if (difference != null) {
                throw new AssertionError("The " + mode + " loop differs from the method with " + setting + " and "
                        + rows.size() + " rows, in " + difference);
            }
        }
        runs++;
        failedRuns += expected.failure() == null ? 0 : 1;
        return expected.failure() == null;
    }

    private static String difference(Result expected, Result actual, Setting setting, List<Object> rows) {
        boolean isDetailed = hasFrames(expected.failure()) && hasFrames(actual.failure());
        String wanted = describe(expected.failure(), isDetailed);
        String got = describe(actual.failure(), isDetailed);
        if (!wanted.equals(got)) {
            return contrast("what it throws" + (rows.size() == 1 ? " for " + rows.get(0) : ""), wanted, got);
        }
        if (expected.failure() != null && setting.threads() > 1) {
            return null;
        }
        for (int i = 0; i < rows.size(); i++) {
            if (!expected.rows().get(i).equals(actual.rows().get(i))) {
                return contrast(
                        "row " + i + ", which was " + rows.get(i) + ", with " + wanted + " thrown",
                        expected.rows().get(i),
                        actual.rows().get(i));
            }
        }
        return expected.trace() == actual.trace() ? null : "its opaque calls, with " + wanted + " thrown";
    }

    private static String contrast(String what, Object expected, Object actual) {
        return what + "\n  method: " + expected + "\n  loop:   " + actual;
    }

    /** Code that C2 has compiled may throw a shared exception, which has neither frames nor a message. */
    private static boolean hasFrames(SystemException failure) {
        return failure == null || failure.getCause().getStackTrace().length > 0;
    }

    private static String describe(SystemException failure, boolean isDetailed) {
        if (failure == null) {
            return "nothing";
        }
        Throwable cause = failure.getCause();
        String text = cause.getClass().getName() + " in " + failure.system() + " on " + failure.entity();
        if (!isDetailed) {
            return text;
        }
        // The JVM words a NullPointerException after the variables of the code that threw it.
        String message = cause instanceof NullPointerException ? "" : Objects.toString(cause.getMessage());
        return text + ": " + message + " at " + userFrames(cause);
    }

    /** An inlined lambda has no frame of its own, so its line counts as that of the method around it. */
    private static List<String> userFrames(Throwable cause) {
        List<String> frames = new ArrayList<>();
        int lambdaLine = 0;
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (!frame.getClassName().startsWith("game.")
                    || !USER_CLASS.matcher(frame.getClassName()).matches()) {
                continue;
            }
            int line = lambdaLine > 0 ? lambdaLine : frame.getLineNumber();
            lambdaLine = frame.getMethodName().startsWith("lambda$") ? line : 0;
            if (lambdaLine == 0) {
                frames.add(frame.getClassName() + "." + frame.getMethodName() + ":" + line);
            }
        }
        return frames;
    }

    @Override
    public void close() {
        worlds.values().forEach(three -> three.values().forEach(BodyWorld::close));
    }
}
