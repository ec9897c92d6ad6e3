package dev.colonnade.internal.column;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.RecordColumns;
import dev.colonnade.internal.RecordType;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One array per field of a record, for code that does not know the record. {@link #typed} shows the same arrays to
 * generated code and to users.
 *
 * <p>All arrays are {@link #capacity} long. Whoever holds the columns knows how many rows are in use, and releases the
 * objects beyond them. A record may ask for one more column, of {@link #flags}, which goes wherever a row's values go.
 *
 * @param <R> the record
 */
public final class Columns<R> {
    private final RecordType<R> type;
    private final RecordColumns<R> typed;
    private final int fieldCount;
    private final boolean flagged;

    /** The fields' arrays, and then the flags if there are any. */
    private Object[] arrays = {};

    private int capacity;

    /** Null unless {@link #showAgain} was called. */
    private @Nullable RecordColumns<R> twin;

    public Columns(RecordType<R> type, int capacity) {
        this.type = type;
        typed = type.newTyped();
        fieldCount = type.fieldCount();
        flagged = type.hasFlags();
        resize(capacity, 0);
    }

    public RecordType<R> type() {
        return type;
    }

    public RecordColumns<R> typed() {
        return typed;
    }

    /** Returns a second object like {@link #typed}, which shows the same arrays from now on. */
    public RecordColumns<R> showAgain() {
        if (twin == null) {
            twin = type.newTyped();
            type.show(twin, arrays, flagged ? flags() : null);
        }
        return twin;
    }

    /** Returns these columns typed by a record that the caller knows them to hold. */
    @SuppressWarnings("unchecked")
    public <T> RecordColumns<T> as(RecordType<T> expected) {
        if (expected != type) {
            throw takenFor(expected);
        }
        return (RecordColumns<T>) typed;
    }

    private IllegalStateException takenFor(RecordType<?> expected) {
        return new IllegalStateException(type.name() + " was taken for " + expected.name());
    }

    /** Tells generated code which rows hold a sparse component. */
    public void showHolders(long[] bits) {
        type.showHolders(typed, bits);
    }

    public int capacity() {
        return capacity;
    }

    public Object array(int field) {
        return arrays[field];
    }

    public boolean hasFlags() {
        return flagged;
    }

    /** Returns an {@code int} per row that is not one of the record's fields. It is 0 in new columns. */
    public int[] flags() {
        return (int[]) arrays[fieldCount];
    }

    /** Returns a cell, boxed. */
    public @Nullable Object cell(int field, int row) {
        return type.columnTypes()[field].get(arrays[field], row);
    }

    /** Writes a value of the field's type, or a narrower number that it holds exactly, and refuses any other. */
    public void setCell(int field, int row, @Nullable Object value) {
        if (!type.columnTypes()[field].set(arrays[field], row, value)) {
            String given = value == null ? "null" : "the " + value.getClass().getSimpleName() + " " + value;
            throw new ColonnadeException(type.label(field) + " is of type "
                    + type.field(field).typeName() + " and cannot take " + given + ".");
        }
    }

    /** Writes the value that a map has under the record's class to a row, and returns whether it had one. */
    @SuppressWarnings("unchecked") // The map keys each value by its own class.
    public boolean setFrom(Map<Class<?>, Object> values, int row) {
        R value = (R) values.get(type.javaClass());
        if (value != null) {
            typed.set(row, value);
        }
        return value != null;
    }

    /** Writes a record that the caller knows to be of their class. */
    @SuppressWarnings("unchecked")
    public void setValue(int row, Object value) {
        typed.set(row, (R) value);
    }

    public void resize(int newCapacity, int keptRows) {
        Object[] resized = type.allocateFor(typed, newCapacity);
        int[] flags = null;
        if (flagged) {
            flags = new int[newCapacity];
            resized = Arrays.copyOf(resized, fieldCount + 1);
            resized[fieldCount] = flags;
        }
        for (int column = 0; column < arrays.length; column++) {
            System.arraycopy(arrays[column], 0, resized[column], 0, keptRows);
        }
        type.show(typed, resized, flags);
        if (twin != null) {
            type.show(twin, resized, flags);
        }
        arrays = resized;
        capacity = newCapacity;
    }

    public void copyTo(int row, Columns<?> target, int targetRow, int count) {
        for (int column = 0; column < arrays.length; column++) {
            System.arraycopy(arrays[column], row, target.arrays[column], targetRow, count);
        }
    }

    /** Returns new columns that hold a copy of some rows. */
    public Columns<R> copyOf(int from, int count) {
        Columns<R> copy = new Columns<>(type, count);
        copyTo(from, copy, 0, count);
        return copy;
    }

    /** Takes a batch of rows out, one array at a time, as {@link ColumnType#move} says. */
    public void move(@Nullable Columns<?> target, int[] rows, int count, int last, int base) {
        ColumnType[] types = type.columnTypes();
        for (int field = 0; field < types.length; field++) {
            types[field].move(arrays[field], target == null ? null : target.arrays[field], rows, count, last, base);
        }
        if (flagged) {
            IntColumn.INSTANCE.move(flags(), target == null ? null : target.flags(), rows, count, last, base);
        }
    }

    /** Returns how many arrays it has: one for each field, and the flags. */
    public int width() {
        return arrays.length;
    }

    /** Returns the type of one of its arrays. */
    public ColumnType typeOf(int column) {
        return column < fieldCount ? type.columnTypes()[column] : IntColumn.INSTANCE;
    }

    /** Reorders each column. It allocates nothing. */
    public void shuffle(CellShuffle order) {
        for (int column = 0; column < arrays.length; column++) {
            typeOf(column).shuffle(arrays[column], order);
        }
    }

    /** Lets go of the objects in a range of rows. */
    public void release(int from, int to) {
        for (Object array : arrays) {
            if (array instanceof Object[] objects) {
                Arrays.fill(objects, from, to, null);
            }
        }
    }
}
