package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Tables;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Copies of some components of the world's rows, in a table of their own for each of the world's. */
final class RowCopies {
    private final Catalog catalog;
    private final BitSet components;

    /** By the number of the world's table. */
    private @Nullable EntityTable[] copies = {};

    /** By number, the table that each copy is of, since numbers are used again. */
    private @Nullable EntityTable[] sources = {};

    /** The numbers whose copies were handed out since {@link #clear}, so that it need not visit every table. */
    private int[] used = {};

    private int usedCount;
    private boolean[] isUsed = {};

    RowCopies(Catalog catalog, BitSet components) {
        this.catalog = catalog;
        this.components = components;
    }

    /** Copies rows to a table that has some of their components, and room. */
    static void append(EntityTable table, int from, int count, EntityTable copy) {
        table.copyTo(from, copy, copy.size(), count);
        for (int row = from; row < from + count; row++) {
            copy.appendDetached(table.ids()[row]);
        }
    }

    /** Returns the copies of a table's rows, or null if it never had any. */
    @Nullable
    EntityTable find(EntityTable table) {
        return table.number() < sources.length && sources[table.number()] == table ? copies[table.number()] : null;
    }

    /** Returns the copies of a table's rows. Only the first call allocates. */
    EntityTable of(EntityTable table) {
        EntityTable copy = find(table);
        if (copy == null) {
            BitSet held = table.componentSet();
            held.and(components);
            copy = catalog.detachedTable(Tables.indexesOf(held));
            if (table.number() >= sources.length) {
                copies = Arrays.copyOf(copies, Growth.steady(sources.length, table.number() + 1));
                used = Arrays.copyOf(used, copies.length);
                isUsed = Arrays.copyOf(isUsed, copies.length);
                sources = Arrays.copyOf(sources, copies.length);
            }
            copies[table.number()] = copy;
            sources[table.number()] = table;
        }
        if (!isUsed[table.number()]) {
            isUsed[table.number()] = true;
            used[usedCount++] = table.number();
        }
        copy.wakeFor(table, components);
        return copy;
    }

    void clear() {
        while (usedCount > 0) {
            int number = used[--usedCount];
            isUsed[number] = false;
            EntityTable copy = copies[number];
            if (copy != null && copy.size() > 0) {
                copy.clear();
            }
        }
    }

    /** Returns the components among some names. */
    static BitSet named(Catalog catalog, String[] names) {
        BitSet components = new BitSet();
        for (String name : names) {
            int component = catalog.components().find(name);
            if (component >= 0) {
                components.set(component);
            }
        }
        return components;
    }

    /** Lets go of every copy. */
    void trim() {
        clear();
        // First, since its length vouches for the others if memory runs out half-way.
        sources = new EntityTable[0];
        copies = new EntityTable[0];
        isUsed = new boolean[0];
        used = new int[0];
    }
}
