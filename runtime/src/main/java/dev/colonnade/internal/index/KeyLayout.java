package dev.colonnade.internal.index;

import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import java.util.Arrays;

/** How a key's cells, as {@link CellBits}, are packed into words of 64 bits. A word holds one cell, or two narrow ones. */
final class KeyLayout {
    private static final int NONE = -1;

    private final int firstColumn;

    /** By cell. */
    private final FieldKind[] kinds;

    // By word: its cell, and the cell in its upper half or NONE.
    private final int[] lower;
    private final int[] upper;

    KeyLayout(RecordType<?> type, IndexedField field) {
        firstColumn = field.firstColumn;
        kinds = new FieldKind[field.columnCount];
        int[] lowers = new int[kinds.length];
        int[] uppers = new int[kinds.length];
        Arrays.fill(uppers, NONE);
        int words = 0;
        int halfFull = NONE;
        for (int cell = 0; cell < kinds.length; cell++) {
            kinds[cell] = type.field(firstColumn + cell).kind();
            boolean narrow = CellBits.fitAnInt(kinds[cell]);
            if (narrow && halfFull != NONE) {
                uppers[halfFull] = cell;
                halfFull = NONE;
            } else {
                halfFull = narrow ? words : halfFull;
                lowers[words++] = cell;
            }
        }
        lower = Arrays.copyOf(lowers, words);
        upper = Arrays.copyOf(uppers, words);
    }

    int words() {
        return lower.length;
    }

    /** Returns a word of the key that a lookup asks for. */
    long word(int word, long first, long second, long third, long fourth, long[] rest) {
        long low = CellBits.pick(lower[word], first, second, third, fourth, rest);
        return upper[word] == NONE ? low : join(low, CellBits.pick(upper[word], first, second, third, fourth, rest));
    }

    /** Returns a word of a row's key. */
    long word(int word, Columns<?> columns, int row) {
        long low = read(lower[word], columns, row);
        return upper[word] == NONE ? low : join(low, read(upper[word], columns, row));
    }

    /** Writes a word of each key in a range of rows to the start of {@code words}, and may overwrite {@code spare}. */
    void pack(int word, Columns<?> columns, int from, int count, long[] words, long[] spare) {
        int low = lower[word];
        int high = upper[word];
        CellBits.read(kinds[low], columns.array(firstColumn + low), from, count, words);
        if (high != NONE) {
            CellBits.read(kinds[high], columns.array(firstColumn + high), from, count, spare);
            for (int i = 0; i < count; i++) {
                words[i] = join(words[i], spare[i]);
            }
        }
    }

    private long read(int cell, Columns<?> columns, int row) {
        return CellBits.read(kinds[cell], columns.array(firstColumn + cell), row);
    }

    /** The lower half can be read back from the result, and with it the upper, so no two pairs give the same word. */
    static long join(long low, long high) {
        return low ^ high << 32;
    }
}
