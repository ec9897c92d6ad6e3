package dev.colonnade.explorer.world;

import dev.colonnade.internal.column.Columns;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;

/** Reads a column's cells as numbers, without boxing. */
public final class Numbers {
    private Numbers() {}

    /** Reads a column of whole numbers, booleans, characters, ids or enums. An enum gives its ordinal, or -1 for null. */
    public static IntToLongFunction wholes(Field field, Columns<?> columns) {
        Object array = columns.array(field.index());
        if (array instanceof int[] cells) {
            return row -> cells[row];
        } else if (array instanceof long[] cells) {
            return row -> cells[row];
        } else if (array instanceof short[] cells) {
            return row -> cells[row];
        } else if (array instanceof byte[] cells) {
            return row -> cells[row];
        } else if (array instanceof char[] cells) {
            return row -> cells[row];
        } else if (array instanceof boolean[] cells) {
            return row -> cells[row] ? 1 : 0;
        }
        Object[] cells = (Object[]) array;
        return row -> cells[row] instanceof Enum<?> constant ? ordinal(constant) : -1;
    }

    /** Reads any column. A cell that is no number, boolean or enum constant gives NaN. */
    public static IntToDoubleFunction reals(Field field, Columns<?> columns) {
        Object array = columns.array(field.index());
        if (array instanceof float[] cells) {
            return row -> cells[row];
        } else if (array instanceof double[] cells) {
            return row -> cells[row];
        } else if (array instanceof Object[] cells) {
            return row -> cells[row] instanceof Enum<?> constant ? ordinal(constant) : Double.NaN;
        } else if (field.kind() == Kind.ENTITY || field.kind() == Kind.TEXT) {
            return row -> Double.NaN;
        }
        IntToLongFunction wholes = wholes(field, columns);
        return row -> (double) wholes.applyAsLong(row);
    }

    /** Returns a number that orders ids by index and then by generation, and that gives the id when it is passed again. */
    public static long idOrder(long id) {
        return Long.rotateLeft(id, 32);
    }

    @SuppressWarnings("EnumOrdinal") // The constants are listed to the page in this order.
    private static int ordinal(Enum<?> constant) {
        return constant.ordinal();
    }
}
