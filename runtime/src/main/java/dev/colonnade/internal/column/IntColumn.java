package dev.colonnade.internal.column;

import dev.colonnade.internal.base.Hashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code int[]}. */
final class IntColumn extends ColumnType {
    static final ColumnType INSTANCE = new IntColumn();

    private IntColumn() {}

    @Override
    public Object get(Object array, int row) {
        return ((int[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Number number && isWhole(number, Integer.SIZE)) {
            ((int[]) array)[row] = number.intValue();
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Integer held && ((int[]) array)[row] == held;
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return ((int[]) first)[firstRow] == ((int[]) second)[secondRow];
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        int[] from = (int[]) source;
        int[] to = (int[]) target;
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
            int[] from = (int[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            int[] to = (int[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((int[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        int[] cells = (int[]) array;
        int seen = 0;
        for (int i = from; i < to; i++) {
            seen += cells[rows[i]];
        }
        return seen;
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        int[] cells = (int[]) array;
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
