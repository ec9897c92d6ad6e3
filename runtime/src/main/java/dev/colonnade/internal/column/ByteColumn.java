package dev.colonnade.internal.column;

import dev.colonnade.internal.base.Hashes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code byte[]}. */
final class ByteColumn extends ColumnType {
    static final ColumnType INSTANCE = new ByteColumn();

    private ByteColumn() {}

    @Override
    public Object get(Object array, int row) {
        return ((byte[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Byte number) {
            ((byte[]) array)[row] = number;
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Byte held && ((byte[]) array)[row] == held;
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return ((byte[]) first)[firstRow] == ((byte[]) second)[secondRow];
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        byte[] from = (byte[]) source;
        byte[] to = (byte[]) target;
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
            byte[] from = (byte[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            byte[] to = (byte[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((byte[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        return 0;
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        byte[] cells = (byte[]) array;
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
