package dev.colonnade.internal.index;

import dev.colonnade.internal.RecordColumns;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.ColumnTypes;
import dev.colonnade.internal.column.Columns;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes and compares the keys of one indexed field. A key is an array: of the field's cells, or of the one record that
 * they make if that has an {@code equals} of its own. Most methods run the user's code, and throw what it throws.
 */
final class Keys {
    private final RecordType<?> type;
    private final int first;
    private final int count;
    private final @Nullable Function<RecordColumns<?>, Object> reader;

    /** Whether a cell may hold an object that can be changed in place. */
    private final boolean mutable;

    /** The row from which records are built for filing. Reads may overlap, so each has its own. */
    private @Nullable Columns<?> filingRow;

    Keys(RecordType<?> type, IndexedField field) {
        this.type = type;
        first = field.firstColumn;
        count = field.columnCount;
        reader = field.reader;
        boolean any = false;
        for (int column = first; column < first + count; column++) {
            any |= ColumnTypes.isMutable(type, column);
        }
        mutable = any;
    }

    boolean areMutable() {
        return mutable;
    }

    /** Returns the field as users write it, such as {@code Road.edge}. */
    String label() {
        if (count == 0) {
            return type.name();
        }
        String path = type.field(first).path();
        int dot = path.indexOf('.');
        return type.name() + "." + (dot < 0 ? path : path.substring(0, dot));
    }

    @Nullable
    Object[] cells(Columns<?> columns, int row) {
        @Nullable Object[] cells = new Object[count];
        for (int i = 0; i < count; i++) {
            cells[i] = columns.cell(first + i, row);
        }
        return cells;
    }

    /** Returns the cells that some {@link CellBits} stand for. */
    @Nullable
    Object[] cells(long firstBits, long second, long third, long fourth, long[] rest) {
        @Nullable Object[] cells = new Object[count];
        for (int i = 0; i < count; i++) {
            cells[i] = CellBits.box(type.field(first + i), CellBits.pick(i, firstBits, second, third, fourth, rest));
        }
        return cells;
    }

    /** Returns the key that some cells make. Calls may overlap. */
    @Nullable
    Object[] toFind(@Nullable Object[] cells) {
        return reader == null ? cells : build(cells, reader, new Columns<>(type, 1));
    }

    /** As {@link #toFind}, for one thread at a time. */
    @Nullable
    Object[] toFile(@Nullable Object[] cells) {
        if (reader == null) {
            return cells;
        }
        if (filingRow == null) {
            filingRow = new Columns<>(type, 1);
        }
        return build(cells, reader, filingRow);
    }

    private Object[] build(@Nullable Object[] cells, Function<RecordColumns<?>, Object> builder, Columns<?> row) {
        try {
            for (int i = 0; i < count; i++) {
                if (row.array(first + i) instanceof Object[] objects) {
                    objects[0] = cells[i];
                } else {
                    row.setCell(first + i, 0, cells[i]);
                }
            }
            return new Object[] {builder.apply(row.typed())};
        } finally {
            row.release(0, 1);
        }
    }

    static int hash(@Nullable Object[] key) {
        int hash = 0;
        for (Object part : key) {
            // The cells of a grid would collide under the usual factor of 31.
            hash = hash * 0x9E3779B1 + hashOfPart(part);
        }
        return hash ^ (hash >>> 16);
    }

    /** {@link Long#hashCode} is the same for every cell on a diagonal of a grid that is packed as {@code x << 32 | y}. */
    private static int hashOfPart(@Nullable Object part) {
        return part instanceof Long number
                ? (int) (number >>> 32) * 0x85EBCA6B + number.intValue()
                : Objects.hashCode(part);
    }

    /** Returns whether a row has some cells, without boxing it or running the user's code. */
    boolean holds(Columns<?> columns, int row, @Nullable Object[] cells) {
        ColumnType[] types = type.columnTypes();
        for (int i = 0; i < count; i++) {
            Object array = columns.array(first + i);
            boolean same = (mutable && array instanceof Object[] objects)
                    ? objects[row] == cells[i]
                    : types[first + i].holds(array, row, cells[i]);
            if (!same) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether two rows' cells hold the very same objects, so that neither key can change alone. */
    boolean shareObjects(@Nullable Object[] cells, @Nullable Object[] others) {
        for (int i = 0; i < count; i++) {
            if (type.field(first + i).valueType() != null && cells[i] != others[i]) {
                return false;
            }
        }
        return true;
    }
}
