package dev.colonnade.internal;

import dev.colonnade.Entity;
import java.util.function.IntFunction;

/**
 * The typed storage of one archetype. Its rows are in use up to {@link #size()}; its arrays may be longer, and are
 * replaced when the table grows.
 *
 * @param <A> the archetype
 */
public abstract class ArchetypeTable<A> {
    final Table table;

    protected ArchetypeTable(Table table) {
        this.table = table;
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

    protected abstract A read(int row);

    /** As {@link ArchetypeType#fill}, which the first release generated here. */
    protected void fill(int from, int count, IntFunction<? extends A> factory) {
        throw new IllegalStateException("Generated code cannot fill " + table.name());
    }
}
