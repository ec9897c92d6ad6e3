package dev.colonnade.internal.storage;

import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.Moves;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells that a batch is about to take from large tables. So short a loop lets the processor wait for many
 * cache misses at once, which the longer loop that moves the cells cannot. Java has no instruction for it.
 */
final class Prefetch {
    /** The columns of a smaller table are likely to be in the cache. */
    private static final int MIN_ROWS = 8192;

    private final int[] rows = new int[MoveBatch.CAPACITY];

    /** By table, where its share of the rows begins. The next table's begins where it ends. */
    private final int[] starts = new int[MixedMoves.NOWHERE + 1];

    /** Keeps the JIT from dropping the reads. */
    int sink;

    /** Notes the rows that the moves take from each large table. */
    void plan(Moves moves, @Nullable EntityTable[] tables, int tableCount) {
        int count = 0;
        for (int table = 0; table < tableCount; table++) {
            if (Objects.requireNonNull(tables[table]).size >= MIN_ROWS) {
                for (int i = 0; i < moves.count; i++) {
                    if (moves.sources[i] == table) {
                        rows[count++] = moves.rows[i];
                    }
                }
            }
            starts[table + 1] = count;
        }
    }

    /** Reads the noted rows of a table in one of its columns. */
    void read(int table, ColumnType type, @Nullable Object column) {
        if (column != null && starts[table] < starts[table + 1]) {
            sink += type.touch(column, rows, starts[table], starts[table + 1]);
        }
    }
}
