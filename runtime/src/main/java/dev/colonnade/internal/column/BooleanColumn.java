package dev.colonnade.internal.column;

import dev.colonnade.internal.base.Hashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code boolean[]}. */
final class BooleanColumn extends ColumnType {
    static final ColumnType INSTANCE = new BooleanColumn();

    private BooleanColumn() {}

    @Override
    public Object get(Object array, int row) {
        return ((boolean[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Boolean flag) {
            ((boolean[]) array)[row] = flag;
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Boolean held && ((boolean[]) array)[row] == held;
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return ((boolean[]) first)[firstRow] == ((boolean[]) second)[secondRow];
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        boolean[] from = (boolean[]) source;
        boolean[] to = (boolean[]) target;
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
            boolean[] from = (boolean[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            boolean[] to = (boolean[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((boolean[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        return 0;
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        boolean[] cells = (boolean[]) array;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Hashes.at(i, cells[from + i] ? 1 : 0);
        }
        return sum;
    }

    @Override
    public boolean isText() {
        return false;
    }
}
