package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.Store;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An index whose keys are made of primitives, entities and enums. It keeps them as words, runs none of the user's code,
 * and allocates only to grow and to make a result.
 *
 * <p>A few changed entities are moved one by one. When many change, it only notes their keys, and groups all entities
 * anew at the end of the batch. A batch is the rows that one system reports, table by table. Nothing tells which table
 * is the last, so the batch ends once it has as many rows as the index has entities, or else at the next read.
 */
final class PackedIndex extends ValueIndex {
    /** How many rows are compared at a time. Their keys stay in the first-level cache. */
    private static final int BLOCK = 256;

    // What work costs, compared with clearing one slot or passing over one entity index.
    private static final int MOVE_COST = 48;
    private static final int REGROUP_COST = 12;

    private final KeyLayout layout;
    private final FiledKeys keys;
    private final KeyTable table;

    /** The keys of the rows that are being filed, by word. */
    private final long[][] block;

    private final long[] spare = new long[BLOCK];
    private final int[] changed = new int[BLOCK];

    /** Whether the table follows the keys. If not, it is clear. */
    private boolean grouped = true;

    private int batchRows;
    private int batchMoves;

    PackedIndex(Store store, IndexedField field) {
        super(store, field.component);
        layout = new KeyLayout(type(), field);
        keys = new FiledKeys(layout.words());
        table = new KeyTable(keys);
        block = new long[layout.words()][BLOCK];
    }

    @Override
    public List<Entity> find(@Nullable Object[] cells) {
        long[] rest = cells.length > 4 ? new long[cells.length - 4] : CellBits.NO_MORE;
        for (int i = 0; i < rest.length; i++) {
            rest[i] = bits(cells, 4 + i);
        }
        return findBits(bits(cells, 0), bits(cells, 1), bits(cells, 2), bits(cells, 3), rest);
    }

    private static long bits(@Nullable Object[] cells, int cell) {
        return cell < cells.length ? CellBits.unbox(cells[cell]) : 0;
    }

    @Override
    public List<Entity> findBits(long first, long second, long third, long fourth, long[] rest) {
        requireCurrent();
        int last = layout.words() - 1;
        long hash = FiledKeys.fold(0, layout.word(0, first, second, third, fourth, rest));
        for (int word = 1; word <= last; word++) {
            hash = FiledKeys.fold(hash, layout.word(word, first, second, third, fourth, rest));
        }
        for (int slot = table.first(hash); slot != KeyTable.NONE; slot = table.next(slot)) {
            int word = 0;
            while (word < last
                    && keys.word(word, table.head(slot)) == layout.word(word, first, second, third, fourth, rest)) {
                word++;
            }
            if (word == last) {
                return table.members(slot);
            }
        }
        return Collections.emptyList();
    }

    @Override
    void file(Columns<?> columns, long[] ids, int from, int to) {
        if (to - from == 1) {
            fileRow(columns, ids[from], from);
            // A write by id begins no batch, but a table of one row may end one.
            batchRows += batchRows > 0 ? 1 : 0;
        } else {
            fileRange(columns, ids, from, to);
            batchRows += to - from;
        }
        if (batchRows > 0 && batchRows >= keys.size()) {
            settle();
        }
    }

    private void fileRow(Columns<?> columns, long id, int row) {
        boolean same = keys.has((int) id);
        for (int word = 0; word < block.length; word++) {
            block[word][0] = layout.word(word, columns, row);
            same = same && block[word][0] == keys.word(word, (int) id);
        }
        if (!same) {
            refile(id, 0);
        }
    }

    private void fileRange(Columns<?> columns, long[] ids, int from, int to) {
        int earlierMoves = batchMoves;
        for (int start = from; start < to; start += BLOCK) {
            int count = Math.min(BLOCK, to - start);
            for (int word = 0; word < block.length; word++) {
                layout.pack(word, columns, start, count, block[word], spare);
            }
            if (!grouped) {
                keys.putAll(ids, start, count, block);
                continue;
            }
            int changes = keys.findChanged(ids, start, count, block, changed);
            if (changes > 0) {
                batchMoves += changes;
                // The rest of the range is taken to change as often as the part so far.
                long expected = (long) (batchMoves - earlierMoves) * (to - from) / (start + count - from);
                if (isCheaperToRegroup(earlierMoves + expected)) {
                    grouped = false;
                    table.clear();
                    fallBehind();
                }
            }
            for (int i = 0; i < changes; i++) {
                refile(ids[start + changed[i]], changed[i]);
            }
        }
    }

    private boolean isCheaperToRegroup(long moves) {
        return MOVE_COST * moves > (long) REGROUP_COST * keys.size() + keys.capacity() + table.capacity();
    }

    private void refile(long id, int position) {
        int index = (int) id;
        if (grouped && keys.has(index)) {
            table.unlink(index);
        }
        keys.put(id, block, position);
        if (grouped) {
            table.link(index);
        }
    }

    @Override
    void takeOut(int index) {
        if (keys.has(index)) {
            if (grouped) {
                table.unlink(index);
            }
            keys.remove(index);
        }
    }

    @Override
    void clear() {
        keys.clear();
        table.clear();
        grouped = true;
        beginBatch();
    }

    @Override
    void empty() {
        if (!grouped || !isFew(keys.size(), keys.capacity() + table.capacity())) {
            clear();
            return;
        }
        for (int index = keys.skipUnused(0); keys.size() > 0; index = keys.skipUnused(index + 1)) {
            takeOut(index);
        }
        beginBatch();
    }

    @Override
    void settle() {
        if (!grouped) {
            table.linkAll();
            grouped = true;
        }
        beginBatch();
    }

    @Override
    void trim() {
        keys.trim();
        table.trim();
    }

    @Override
    void beginBatch() {
        batchRows = 0;
        batchMoves = 0;
    }

    /** Returns whether a field's keys can be packed. */
    static boolean suits(RecordType<?> type, IndexedField field) {
        boolean suits = field.reader == null && field.columnCount > 0;
        for (int cell = 0; cell < field.columnCount; cell++) {
            suits &= CellBits.existFor(type.field(field.firstColumn + cell));
        }
        return suits;
    }
}
