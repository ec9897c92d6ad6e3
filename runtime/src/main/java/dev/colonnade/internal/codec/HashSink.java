package dev.colonnade.internal.codec;

import dev.colonnade.internal.base.Hashes;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hashes values by their saved form. Logs hold the result, so the manual specifies every step. */
final class HashSink extends FormSink {
    private static final int STRING = 1;
    private static final int BOOLEAN = 2;
    private static final int WHOLE = 3;
    private static final int REAL = 4;
    private static final int LIST = 5;
    private static final int SET = 6;
    private static final int OBJECT = 7;

    /** The innermost array or object, or the stand-in around the whole value. */
    private Level level = new Level(null);

    private final Level top = level;

    long hash(Form form, @Nullable Object value) {
        start(0);
        level = top;
        try {
            form.write(value, this);
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return top.sum;
    }

    @Override
    boolean isHash() {
        return true;
    }

    @Override
    void check(Form form, Object value) {}

    @Override
    void nullValue() {
        level.add(0);
    }

    @Override
    void bool(boolean value) {
        level.add(Hashes.fold(BOOLEAN, value ? 1 : 0));
    }

    @Override
    void whole(long value) {
        level.add(Hashes.fold(WHOLE, value));
    }

    @Override
    void real(float value) {
        real((double) value);
    }

    @Override
    void real(double value) {
        level.add(Hashes.fold(REAL, Double.doubleToLongBits(value)));
    }

    @Override
    void string(String text) {
        level.add(Hashes.fold(STRING, Hashes.name(text)));
    }

    @Override
    void endKey() {}

    @Override
    void open(Nest nest) {
        Level inner = level.inner;
        if (inner == null) {
            inner = new Level(level);
            level.inner = inner;
        }
        inner.nest = nest;
        inner.sum = 0;
        inner.count = 0;
        level = inner;
    }

    @Override
    void close(Nest nest) {
        long sum = level.sum;
        level = Objects.requireNonNull(level.outer);
        level.add(Hashes.fold(nest == Nest.LIST ? LIST : nest == Nest.SET ? SET : OBJECT, sum));
    }

    /** Kept for the next value that nests as deep. */
    private static final class Level {
        final @Nullable Level outer;

        @Nullable
        Level inner;

        @Nullable
        Nest nest;

        long sum;
        int count;
        long key;

        Level(@Nullable Level outer) {
            this.outer = outer;
        }

        void add(long cell) {
            if (nest == null) {
                sum = cell;
            } else if (nest == Nest.LIST) {
                sum += Hashes.at(count++, cell);
            } else if (nest == Nest.SET) {
                sum += Hashes.fold(0, cell);
            } else if (count++ % 2 == 0) {
                key = cell;
            } else {
                sum += Hashes.fold(key, cell);
            }
        }
    }
}
