package dev.colonnade.internal.column;

import dev.colonnade.internal.base.Hashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code short[]}. */
final class ShortColumn extends ColumnType {
    static final ColumnType INSTANCE = new ShortColumn();

    private ShortColumn() {}

    @Override
    public Object get(Object array, int row) {
        return ((short[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Number number && isWhole(number, Short.SIZE)) {
            ((short[]) array)[row] = number.shortValue();
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Short held && ((short[]) array)[row] == held;
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return ((short[]) first)[firstRow] == ((short[]) second)[secondRow];
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        short[] from = (short[]) source;
        short[] to = (short[]) target;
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
            short[] from = (short[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            short[] to = (short[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((short[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        return 0;
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        short[] cells = (short[]) array;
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
