package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.ValueType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cells as numbers, which are equal exactly if the cells are. An integer or a {@code char} is itself, and an entity is
 * its id. All but those of a {@code long}, a {@code double} and an entity fit an {@code int}.
 */
public final class CellBits {
    /** The cells after the fourth, of a key that has no more. */
    @SuppressWarnings("MutablePublicArray") // It is empty.
    public static final long[] NO_MORE = {};

    private CellBits() {}

    public static long of(boolean cell) {
        return cell ? 1 : 0;
    }

    /** Every NaN has the same bits and the two zeros differ, as in {@link Float#equals}. */
    public static long of(float cell) {
        return Float.floatToIntBits(cell);
    }

    public static long of(double cell) {
        return Double.doubleToLongBits(cell);
    }

    @SuppressWarnings("EnumOrdinal") // The number never leaves the process.
    public static long of(@Nullable Enum<?> cell) {
        return cell == null ? -1 : cell.ordinal();
    }

    /** Returns whether a field's cells have bits, which objects other than enums do not. */
    static boolean existFor(FieldType field) {
        ValueType type = field.valueType();
        return type == null || type.constants() != null;
    }

    static boolean fitAnInt(FieldKind kind) {
        return kind != FieldKind.LONG && kind != FieldKind.DOUBLE && kind != FieldKind.ENTITY;
    }

    /** Picks one of a lookup's cells. The first four are arguments, so that most lookups need no array. */
    static long pick(int cell, long first, long second, long third, long fourth, long[] rest) {
        return switch (cell) {
            case 0 -> first;
            case 1 -> second;
            case 2 -> third;
            case 3 -> fourth;
            default -> rest[cell - 4];
        };
    }

    static long read(FieldKind kind, Object array, int row) {
        return switch (kind) {
            case BOOLEAN -> of(((boolean[]) array)[row]);
            case BYTE -> ((byte[]) array)[row];
            case SHORT -> ((short[]) array)[row];
            case CHAR -> ((char[]) array)[row];
            case INT -> ((int[]) array)[row];
            case LONG, ENTITY -> ((long[]) array)[row];
            case FLOAT -> of(((float[]) array)[row]);
            case DOUBLE -> of(((double[]) array)[row]);
            case OBJECT -> of((Enum<?>) ((Object[]) array)[row]);
        };
    }

    /** Reads a range of rows into the start of an array. */
    static void read(FieldKind kind, Object array, int from, int count, long[] bits) {
        switch (kind) {
            case BOOLEAN -> {
                boolean[] cells = (boolean[]) array;
                for (int i = 0; i < count; i++) {
                    bits[i] = of(cells[from + i]);
                }
            }
            case BYTE -> {
                byte[] cells = (byte[]) array;
                for (int i = 0; i < count; i++) {
                    bits[i] = cells[from + i];
                }
            }
            case SHORT -> {
                short[] cells = (short[]) array;
                for (int i = 0; i < count; i++) {
                    bits[i] = cells[from + i];
                }
            }
            case CHAR -> {
                char[] cells = (char[]) array;
                for (int i = 0; i < count; i++) {
                    bits[i] = cells[from + i];
                }
            }
            case INT -> {
                int[] cells = (int[]) array;
                for (int i = 0; i < count; i++) {
                    bits[i] = cells[from + i];
                }
            }
            case LONG, ENTITY -> System.arraycopy(array, from, bits, 0, count);
            case FLOAT -> {
                float[] cells = (float[]) array;
                for (int i = 0; i < count; i++) {
                    bits[i] = of(cells[from + i]);
                }
            }
            case DOUBLE -> {
                double[] cells = (double[]) array;
                for (int i = 0; i < count; i++) {
                    bits[i] = of(cells[from + i]);
                }
            }
            case OBJECT -> {
                Object[] cells = (Object[]) array;
                for (int i = 0; i < count; i++) {
                    bits[i] = of((Enum<?>) cells[from + i]);
                }
            }
        }
    }

    static long unbox(@Nullable Object cell) {
        if (cell instanceof Integer number) {
            return number;
        } else if (cell instanceof Entity entity) {
            return entity.id();
        } else if (cell instanceof Float number) {
            return of(number.floatValue());
        } else if (cell instanceof Double number) {
            return of(number.doubleValue());
        } else if (cell instanceof Number number) {
            return number.longValue();
        } else if (cell instanceof Character letter) {
            return letter.charValue();
        } else if (cell instanceof Boolean flag) {
            return of(flag.booleanValue());
        }
        return of((Enum<?>) cell);
    }

    static @Nullable Object box(FieldType field, long bits) {
        return switch (field.kind()) {
            case BOOLEAN -> bits != 0;
            case BYTE -> (byte) bits;
            case SHORT -> (short) bits;
            case CHAR -> (char) bits;
            case INT -> (int) bits;
            case LONG -> bits;
            case FLOAT -> Float.intBitsToFloat((int) bits);
            case DOUBLE -> Double.longBitsToDouble(bits);
            case ENTITY -> Entity.of(bits);
            case OBJECT -> bits < 0 ? null : constantsOf(field).get((int) bits);
        };
    }

    private static List<Enum<?>> constantsOf(FieldType field) {
        return Objects.requireNonNull(Objects.requireNonNull(field.valueType()).constants());
    }
}
