package dev.colonnade.internal;

import dev.colonnade.Entity;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The typed storage of one archetype. Its rows are in use up to {@link #size()}; its arrays may be longer, and are
 * replaced when the table grows.
 *
 * @param <A> the archetype
 */
public abstract class ArchetypeTable<A> {
    final Table table;

    /** Null in a table from the first release, which overrides {@link #read} and {@link #fill}. */
    private final @Nullable ArchetypeType<A> type;

    protected ArchetypeTable(Table table) {
        this.table = table;
        type = null;
    }

    protected ArchetypeTable(Table table, ArchetypeType<A> type) {
        this.table = table;
        this.type = type;
    }

    /** Returns the number of rows. */
    public final int size() {
        return table.size();
    }

    /** Returns the entity in a row. */
    public final Entity entity(int row) {
        return table.entity(row);
    }

    /** Builds the record of a row. */
    public final A get(int row) {
        return read(Require.index(row, 0, table.size(), "row"));
    }

    protected A read(int row) {
        return Objects.requireNonNull(type).read(this, row);
    }

    /** Writes a row from each of {@code count} values. */
    protected void fill(int from, int count, IntFunction<? extends A> factory) {
        Objects.requireNonNull(type).fill(this, from, count, factory);
    }
}
