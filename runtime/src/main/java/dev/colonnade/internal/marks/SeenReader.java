package dev.colonnade.internal.marks;

import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects which of a save's entities list each number as {@code seen}, until the numbers' watches are known. */
final class SeenReader implements SaveInput.EntityKey {
    private final Map<Integer, Rows> byNumber = new HashMap<>();

    /** Those of the numbers that the present entity lists. */
    private final List<Rows> listed = new ArrayList<>();

    @Override
    public void read(JsonCursor in) {
        in.beginArray();
        while (in.nextItem()) {
            listed.add(byNumber.computeIfAbsent(in.asInt(), unused -> new Rows()));
        }
    }

    @Override
    public void end(EntityTable table, int row) {
        for (int i = 0; i < listed.size(); i++) {
            listed.get(i).add(table, row);
        }
        listed.clear();
    }

    void markSeen(int number, Watch watch) {
        Rows rows = byNumber.get(number);
        if (rows != null) {
            rows.markSeen(watch);
        }
    }

    /** A set of rows, in words that each have a bit for 64 neighbours in one table. */
    private static final class Rows {
        private final List<EntityTable> tables = new ArrayList<>();
        private int[] firstRows = {};
        private long[] words = {};

        void add(EntityTable table, int row) {
            int last = tables.size() - 1;
            if (last < 0 || tables.get(last) != table || row - firstRows[last] >= Long.SIZE) {
                if (++last == words.length) {
                    firstRows = Arrays.copyOf(firstRows, Growth.steady(last, last + 1));
                    words = Arrays.copyOf(words, firstRows.length);
                }
                tables.add(table);
                firstRows[last] = row;
            }
            words[last] |= 1L << (row - firstRows[last]);
        }

        void markSeen(Watch watch) {
            for (int i = 0; i < tables.size(); i++) {
                Columns<?> columns = tables.get(i).findColumns(watch.component);
                for (long word = words[i]; columns != null && word != 0; word &= word - 1) {
                    columns.flags()[firstRows[i] + Long.numberOfTrailingZeros(word)] |= watch.bit;
                }
            }
        }
    }
}
