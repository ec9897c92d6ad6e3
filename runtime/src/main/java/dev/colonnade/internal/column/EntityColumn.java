package dev.colonnade.internal.column;

import dev.colonnade.Entity;
import org.jspecify.annotations.Nullable;

/** Ids in a {@code long[]}. */
final class EntityColumn extends ColumnType {
    static final ColumnType INSTANCE = new EntityColumn();

    private EntityColumn() {}

    @Override
    public Object get(Object array, int row) {
        return Entity.of(((long[]) array)[row]);
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (value instanceof Entity entity) {
            ((long[]) array)[row] = entity.id();
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        return value instanceof Entity held && ((long[]) array)[row] == held.id();
    }

    @Override
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return LongColumn.INSTANCE.same(first, firstRow, second, secondRow);
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        LongColumn.INSTANCE.move(source, target, rows, count, last, base);
    }

    @Override
    public void move(@Nullable Object[] arrays, Moves moves) {
        LongColumn.INSTANCE.move(arrays, moves);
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
        return LongColumn.INSTANCE.hash(array, from, count, objects);
    }

    @Override
    public boolean isText() {
        return false;
    }
}
