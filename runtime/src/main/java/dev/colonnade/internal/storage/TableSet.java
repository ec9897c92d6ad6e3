package dev.colonnade.internal.storage;

import dev.colonnade.Entity;
import dev.colonnade.internal.Match;
import dev.colonnade.internal.base.EntityList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tables that one {@link Match} covers, in visiting order. {@link Tables} keeps it up to date. A match that names a
 * sparse component covers only some rows of its tables.
 */
public final class TableSet {
    private final Match match;
    private final RowFilter filter;
    private final boolean perRow;
    private final BitSet numbers = new BitSet();
    private final TableList tables = new TableList();

    /** What dropped tables added to {@link #version}. */
    private long retired;

    /** Makes a set that stays empty, unless it is given tables. */
    public TableSet(Match match, Catalog catalog) {
        this.match = match;
        filter = new RowFilter(match, catalog);
        perRow = filter.isPerRow();
    }

    /** Allocates all that {@link #offer} needs. */
    void makeRoom(EntityTable table) {
        if (filter.admits(table)) {
            numbers.set(table.number);
            numbers.clear(table.number);
            tables.makeRoom();
        }
    }

    void offer(EntityTable table) {
        if (filter.admits(table)) {
            numbers.set(table.number);
            tables.add(table);
        }
    }

    /** Forgets a table that is being dropped. It stays in the list, empty, until {@link #removeDropped}. */
    void forget(EntityTable table) {
        if (numbers.get(table.number)) {
            numbers.clear(table.number);
            tables.noteDropped();
            retired += versionOf(table);
        }
    }

    void removeDropped() {
        tables.removeDropped();
    }

    /** Returns the tables, in an array that is replaced rather than changed. */
    public EntityTable[] tables() {
        return tables.ordered();
    }

    /** Returns what keeps a row out, or null if it matches. */
    public @Nullable String mismatch(EntityTable table, int row) {
        return match.mismatch(table.namesAt(row));
    }

    /** Returns whether a table is in the set, and so whether its rows can match. */
    public boolean contains(int tableNumber) {
        return numbers.get(tableNumber);
    }

    /** Returns whether rows of a table can match with the columns that it has, also while it is being made. */
    public boolean admits(EntityTable table) {
        return filter.admits(table) && !filter.rulesOut(table);
    }

    /** Returns whether the rows of one table may differ in whether they match. */
    public boolean isPerRow() {
        return perRow;
    }

    /** Returns whether a row of any table matches. */
    public boolean matches(EntityTable table, int row) {
        return contains(table.number) && (!perRow || (filter.matches(table, row >>> 6) & 1L << row) != 0);
    }

    /** Returns whether a row will match once it has gained or lost a component, which takes it to a table. */
    public boolean matchesAfter(EntityTable from, int row, EntityTable to, int component) {
        return contains(to.number) && (!perRow || (filter.matches(to, from, row >>> 6, component) & 1L << row) != 0);
    }

    /** Returns whether a row matched when it was copied, with the sparse components that are asked about, from a table. */
    public boolean matched(EntityTable table, EntityTable copy, int row) {
        return filter.admits(table) && (!perRow || (filter.matches(table, copy, row >>> 6, -1) & 1L << row) != 0);
    }

    /** Returns a bit for each matching row of a word that overlaps {@code [from, to)}, in one of its tables. */
    private long matching(EntityTable table, int word, int from, int to) {
        return filter.matches(table, word) & SparseColumns.within(word, from, to);
    }

    /** Sets a bit for each matching row of {@code [from, to)}, and clears the others of the words that the range touches. */
    public void fill(EntityTable table, int from, int to, long[] words) {
        int first = from >>> 6;
        int end = SparseColumns.words(to);
        if (first < end) {
            filter.fill(table, first, end, words);
            words[first] &= SparseColumns.within(first, from, to);
            words[end - 1] &= SparseColumns.within(end - 1, from, to);
        }
    }

    /** Returns the first row of {@code [from, to)} in one of its tables that matches, or else {@code to}. */
    public int nextMatch(EntityTable table, int from, int to) {
        return !perRow ? from : filter.rulesOut(table) ? to : next(table, from, to, 0);
    }

    /** Returns the first row of {@code [from, to)} in one of its tables that does not match, or else {@code to}. */
    public int nextMismatch(EntityTable table, int from, int to) {
        return perRow ? next(table, from, to, -1) : to;
    }

    private int next(EntityTable table, int from, int to, long flip) {
        for (int word = from >>> 6; from < to && word << 6 < to; word++) {
            long found = (filter.matches(table, word) ^ flip) & SparseColumns.within(word, from, to);
            if (found != 0) {
                return word << 6 | Long.numberOfTrailingZeros(found);
            }
        }
        return to;
    }

    /** Returns how many rows its tables have, matching or not. */
    public int span() {
        int rows = 0;
        for (EntityTable table : tables()) {
            rows += table.size;
        }
        return rows;
    }

    /** Returns how many rows match. */
    public int rows() {
        int rows = 0;
        for (EntityTable table : tables()) {
            rows += rowsOf(table);
        }
        return rows;
    }

    /** Returns how many rows of one of its tables match. */
    public int rowsOf(EntityTable table) {
        return perRow ? count(table) : table.size;
    }

    private int count(EntityTable table) {
        int rows = 0;
        int end = filter.rulesOut(table) ? 0 : table.size;
        for (int word = 0; word << 6 < end; word++) {
            rows += Long.bitCount(matching(table, word, 0, end));
        }
        return rows;
    }

    /** Returns a number that changes whenever matching rows come or go, and may when others of its tables do. */
    public long version() {
        long version = retired;
        for (EntityTable table : tables()) {
            version += table.dropped ? 0 : versionOf(table);
        }
        return version;
    }

    private static long versionOf(EntityTable table) {
        return Integer.toUnsignedLong(table.version - table.resizes) + 1;
    }

    /** Returns the entities that match now. */
    public List<Entity> entities() {
        long[] ids = new long[rows()];
        int count = 0;
        for (EntityTable table : tables()) {
            for (int row = nextMatch(table, 0, table.size); row < table.size; ) {
                int end = nextMismatch(table, row, table.size);
                System.arraycopy(table.ids, row, ids, count, end - row);
                count += end - row;
                row = nextMatch(table, end, table.size);
            }
        }
        return new EntityList(ids);
    }
}
