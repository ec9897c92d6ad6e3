package dev.colonnade.internal.column;

import dev.colonnade.internal.base.Hashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code long[]}. */
final class LongColumn extends ColumnType {
    static final ColumnType INSTANCE = new LongColumn();

    private LongColumn() {}

    @Override
    public Object get(Object array, int row) {
        return ((long[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Number number && isWhole(number, Long.SIZE)) {
            ((long[]) array)[row] = number.longValue();
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Long held && ((long[]) array)[row] == held;
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return ((long[]) first)[firstRow] == ((long[]) second)[secondRow];
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        long[] from = (long[]) source;
        long[] to = (long[]) target;
        for (int i = 0; i < count; i++) {
            if (to != null) {
                to[base + i] = from[rows[i]];
            }
            from[rows[i]] = from[last - i];
        }
    }

    @Override
    public void move(@Nullable Object[] arrays, Moves moves) {
        for (int i = 0, count = moves.count; i < count; i++) {
            long[] from = (long[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            long[] to = (long[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((long[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        long[] cells = (long[]) array;
        int seen = 0;
        for (int i = from; i < to; i++) {
            seen += (int) cells[rows[i]];
        }
        return seen;
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        long[] cells = (long[]) array;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Hashes.at(i, cells[from + i]);
        }
        return sum;
    }

    @Override
    public boolean isText() {
        return false;
    }
}
