package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The places of like values in the elements of one array, for errors that show only when the whole file is read. They
 * are kept as runs that go on evenly, so those of a file as it was written take no room.
 */
public final class Places {
    // The fields of a run.
    private static final int FIRST = 0;
    private static final int LINE = 1;
    private static final int POSITION = 2;
    private static final int LINE_STEP = 3;
    private static final int POSITION_STEP = 4;
    private static final int FIELDS = 5;

    private final Origin origin;
    private int[] runs = {};
    private int last = -FIELDS;
    private int size;
    private @Nullable String firstPath;

    public Places(Origin origin) {
        this.origin = origin;
    }

    public void add(Place place) {
        int line = place.line();
        int position = place.position();
        if (size == 0) {
            firstPath = place.path();
            beginRun(line, position);
        } else if (size == runs[last + FIRST] + 1) {
            runs[last + LINE_STEP] = line - runs[last + LINE];
            runs[last + POSITION_STEP] = position - runs[last + POSITION];
        } else if (line != line(last, size) || position != position(last, size)) {
            beginRun(line, position);
        }
        size++;
    }

    private void beginRun(int line, int position) {
        last += FIELDS;
        if (last == runs.length) {
            runs = Arrays.copyOf(runs, 2 * last + FIELDS);
        }
        runs[last + FIRST] = size;
        runs[last + LINE] = line;
        runs[last + POSITION] = position;
    }

    /** Returns the line of the place that was added after so many others. */
    public int line(int ordinal) {
        return line(runOf(ordinal), ordinal);
    }

    public ColonnadeException fault(int ordinal, String problem) {
        String path = Objects.requireNonNull(firstPath)
                .replace("[" + runs[POSITION] + "]", "[" + position(runOf(ordinal), ordinal) + "]");
        return origin.fault(line(ordinal), path, problem, null);
    }

    private int runOf(int ordinal) {
        int run = last;
        while (runs[run + FIRST] > ordinal) {
            run -= FIELDS;
        }
        return run;
    }

    private int line(int run, int ordinal) {
        return runs[run + LINE] + (ordinal - runs[run + FIRST]) * runs[run + LINE_STEP];
    }

    private int position(int run, int ordinal) {
        return runs[run + POSITION] + (ordinal - runs[run + FIRST]) * runs[run + POSITION_STEP];
    }
}
