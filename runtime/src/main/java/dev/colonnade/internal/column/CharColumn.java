package dev.colonnade.internal.column;

import dev.colonnade.internal.base.Hashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code char[]}. */
final class CharColumn extends ColumnType {
    static final ColumnType INSTANCE = new CharColumn();

    private CharColumn() {}

    @Override
    public Object get(Object array, int row) {
        return ((char[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Character letter) {
            ((char[]) array)[row] = letter;
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Character held && ((char[]) array)[row] == held;
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return ((char[]) first)[firstRow] == ((char[]) second)[secondRow];
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        char[] from = (char[]) source;
        char[] to = (char[]) target;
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
            char[] from = (char[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            char[] to = (char[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((char[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        return 0;
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        char[] cells = (char[]) array;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Hashes.at(i, cells[from + i]);
        }
        return sum;
    }

    @Override
    public boolean isText() {
        return true;
    }
}
