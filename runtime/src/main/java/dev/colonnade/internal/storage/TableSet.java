package dev.colonnade.internal.storage;

import dev.colonnade.internal.Match;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The tables that one {@link Match} covers, in visiting order. {@link Tables} keeps it up to date. */
public final class TableSet {
    private final Match match;
    private final BitSet numbers = new BitSet();
    private EntityTable[] tables = {};

    /** Makes a set that stays empty, unless it is given tables. */
    public TableSet(Match match) {
        this.match = match;
    }

    /** Returns its tables as they would be with a new one, and makes room for {@link #take}. */
    EntityTable[] with(EntityTable table) {
        if (mismatch(table) != null) {
            return tables;
        }
        numbers.set(table.number);
        numbers.clear(table.number);
        return Tables.inserted(tables, table);
    }

    /** Takes what {@link #with} returned. It allocates nothing. */
    void take(EntityTable table, EntityTable[] grown) {
        numbers.set(table.number, grown != tables);
        tables = grown;
    }

    /** Returns the tables, in an array that is replaced rather than changed. */
    public EntityTable[] tables() {
        return tables;
    }

    /** Returns what keeps a table out, or null if it matches. */
    public @Nullable String mismatch(EntityTable table) {
        return match.mismatch(table.components());
    }

    public boolean contains(int tableNumber) {
        return numbers.get(tableNumber);
    }

    public int rows() {
        int rows = 0;
        for (EntityTable table : tables) {
            rows += table.size;
        }
        return rows;
    }

    /** Returns a number that changes whenever rows come or go. */
    public long version() {
        long version = 0;
        for (EntityTable table : tables) {
            version += Integer.toUnsignedLong(table.version - table.resizes) + 1;
        }
        return version;
    }
}
