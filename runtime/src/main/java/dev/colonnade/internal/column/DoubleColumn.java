package dev.colonnade.internal.column;

import dev.colonnade.internal.base.Hashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code double[]}. */
final class DoubleColumn extends ColumnType {
    static final ColumnType INSTANCE = new DoubleColumn();

    private DoubleColumn() {}

    @Override
    public Object get(Object array, int row) {
        return ((double[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Number number
                && (number instanceof Float || number instanceof Double || isExactly(number, number.doubleValue()))) {
            ((double[]) array)[row] = number.doubleValue();
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Double held && Double.compare(((double[]) array)[row], held) == 0;
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return Double.compare(((double[]) first)[firstRow], ((double[]) second)[secondRow]) == 0;
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        double[] from = (double[]) source;
        double[] to = (double[]) target;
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
            double[] from = (double[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            double[] to = (double[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((double[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        double[] cells = (double[]) array;
        int seen = 0;
        for (int i = from; i < to; i++) {
            seen += (int) Double.doubleToRawLongBits(cells[rows[i]]);
        }
        return seen;
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        double[] cells = (double[]) array;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Hashes.at(i, Double.doubleToLongBits(cells[from + i]));
        }
        return sum;
    }

    @Override
    public boolean isText() {
        return false;
    }
}
