package dev.colonnade.internal.column;

import dev.colonnade.internal.base.Hashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code float[]}. */
final class FloatColumn extends ColumnType {
    static final ColumnType INSTANCE = new FloatColumn();

    private FloatColumn() {}

    @Override
    public Object get(Object array, int row) {
        return ((float[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Number number && (number instanceof Float || isExactly(number, number.floatValue()))) {
            ((float[]) array)[row] = number.floatValue();
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Float held && Float.compare(((float[]) array)[row], held) == 0;
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return Float.compare(((float[]) first)[firstRow], ((float[]) second)[secondRow]) == 0;
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        float[] from = (float[]) source;
        float[] to = (float[]) target;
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
            float[] from = (float[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            float[] to = (float[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((float[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        float[] cells = (float[]) array;
        int seen = 0;
        for (int i = from; i < to; i++) {
            seen += Float.floatToRawIntBits(cells[rows[i]]);
        }
        return seen;
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        float[] cells = (float[]) array;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Hashes.at(i, Float.floatToIntBits(cells[from + i]));
        }
        return sum;
    }

    @Override
    public boolean isText() {
        return false;
    }
}
