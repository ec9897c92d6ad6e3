package dev.colonnade.internal.column;

import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.base.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * Everything that depends on the type of a column's array. Each {@link FieldKind} has one subclass, which {@link
 * ColumnTypes} names.
 *
 * <p>It is a class rather than an enum, so that a world loads only the types that it uses.
 */
public abstract class ColumnType {
    /** Stands for an enum constant that is gone, when unknown data is dropped. */
    public static final Object DROPPED = new Object();

    ColumnType() {}

    /** Returns a cell, boxed. */
    public abstract @Nullable Object get(Object array, int row);

    /** Writes a value of the column's type, or a narrower number that it holds exactly. Returns false for any other. */
    public abstract boolean set(Object array, int row, @Nullable Object value);

    /** Returns whether {@link #get} would equal a value, without boxing the cell. */
    public abstract boolean holds(Object array, int row, @Nullable Object value);

    /** Returns whether a cell is the same in two arrays: bit for bit, or the same object. */
    public abstract boolean same(Object first, int firstRow, Object second, int secondRow);

    /**
     * Takes a batch of rows out of an array. Step {@code i} copies {@code rows[i]} to the target's row {@code base + i},
     * if there is a target, and fills the hole from row {@code last - i}. That gives the same rows as taking them out one
     * by one.
     */
    abstract void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base);

    /** Makes the moves between arrays of this type. Only a target may be null. */
    public abstract void move(@Nullable Object[] arrays, Moves moves);

    abstract void shuffle(Object array, CellShuffle order);

    /** Reads the cells of {@code rows[from..to)} into the cache, and returns a number made of them. Narrow cells miss too seldom to gain, and are not read. */
    public abstract int touch(Object array, int[] rows, int from, int to);

    /** Returns the sum of {@link Hashes#at} over a range of cells, counted from its start. */
    public abstract long hash(Object array, int from, int count, ObjectHasher objects);

    /** Returns whether a {@code @Default} is the value as it stands, rather than JSON. */
    public abstract boolean isText();

    /** Returns whether a number is of a whole type with at most this many bits. */
    static boolean isWhole(Number number, int bits) {
        return number instanceof Byte
                || (number instanceof Short && bits >= Short.SIZE)
                || (number instanceof Integer && bits >= Integer.SIZE)
                || (number instanceof Long && bits >= Long.SIZE);
    }

    /** Returns whether a number is whole, and lost nothing in its conversion to a floating-point type. */
    static boolean isExactly(Number number, double converted) {
        // Long.MAX_VALUE rounds up to 2^63, which the cast back would hide by saturating.
        return isWhole(number, Long.SIZE)
                && number.longValue() != Long.MAX_VALUE
                && (long) converted == number.longValue();
    }

    /** Hashes an object by its saved form, which depends on the builder's codecs. */
    public interface ObjectHasher {
        long hash(ValueType type, @Nullable Object value);
    }
}
