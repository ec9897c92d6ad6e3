package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.Match;
import dev.colonnade.internal.base.EntityList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every table of a world. A table is never removed.
 *
 * <p>Numbers follow the order of creation, and mean nothing outside the world. The visiting order does not depend on
 * it: declared archetypes as listed, then the rest by their sorted component names.
 */
public final class Tables {
    private final Catalog catalog;
    private final Listeners listeners;
    private final Map<BitSet, EntityTable> byComponents = new HashMap<>();
    private final List<TableSet> sets = new ArrayList<>();
    private final BitSet none = new BitSet();
    private EntityTable[] ordered = {};
    private EntityTable[] byNumber = new EntityTable[8];

    Tables(Catalog catalog, Listeners listeners) {
        this.catalog = catalog;
        this.listeners = listeners;
        for (int archetype = 0; archetype < catalog.archetypes().size(); archetype++) {
            create(catalog.archetypes().get(archetype), archetype);
        }
    }

    /** Returns the tables in visiting order, in an array that is replaced rather than changed. */
    public EntityTable[] ordered() {
        return ordered;
    }

    /** Returns a table by its number, which runs from 1. */
    public EntityTable byNumber(int number) {
        return byNumber[number];
    }

    public EntityTable declared(int archetype) {
        return byNumber[archetype + 1];
    }

    /** Returns the archetype that has exactly these components, or -1. */
    int archetypeOf(BitSet components) {
        EntityTable table = byComponents.get(components);
        return table == null ? -1 : table.archetype;
    }

    /** Returns the set of the tables that match, now and later. */
    public TableSet matching(Match match) {
        TableSet set = new TableSet(match);
        for (EntityTable table : ordered) {
            set.take(table, set.with(table));
        }
        sets.add(set);
        return set;
    }

    /** Returns the table of these components, making it if need be, or throws if there is no number left for it. */
    public EntityTable require(BitSet components) {
        EntityTable table = of(components);
        if (table == null) {
            throw exhausted();
        }
        return table;
    }

    /** As {@link #require}, for no components. */
    EntityTable requireEmpty() {
        return require(none);
    }

    /** As {@link #require}, but returns null rather than throw. */
    @Nullable
    EntityTable of(BitSet components) {
        EntityTable table = byComponents.get(components);
        return table != null || ordered.length == EntityIndex.MAX_TABLE
                ? table
                : create((BitSet) components.clone(), -1);
    }

    /** As {@link #of}, for the components of a table where this world's spawns wait. */
    @Nullable
    EntityTable destinationOf(EntityTable waiting) {
        if (waiting.destination == null) {
            waiting.destination = of(waiting.componentSet());
        }
        return waiting.destination;
    }

    /** As {@link #destinationOf}, but throws rather than return null. */
    EntityTable requireDestinationOf(EntityTable waiting) {
        EntityTable table = destinationOf(waiting);
        if (table == null) {
            throw exhausted();
        }
        return table;
    }

    /** As {@link #of}, for no components. */
    @Nullable
    EntityTable empty() {
        return of(none);
    }

    /** As {@link #of}, for a table's components with one added or removed. */
    @Nullable
    EntityTable neighbour(EntityTable table, int component) {
        EntityTable neighbour = table.neighbours[component];
        if (neighbour == null) {
            BitSet components = table.componentSet();
            components.flip(component);
            neighbour = of(components);
            table.neighbours[component] = neighbour;
        }
        return neighbour;
    }

    /** Returns the entities that have some components, or have those and no others. */
    public List<Entity> entitiesWith(BitSet wanted, boolean exactly) {
        List<EntityTable> tables = new ArrayList<>();
        for (EntityTable table : ordered) {
            int found = 0;
            for (int component : table.components) {
                found += wanted.get(component) ? 1 : 0;
            }
            if (found == wanted.cardinality() && (!exactly || found == table.components.length)) {
                tables.add(table);
            }
        }
        return entitiesOf(tables);
    }

    /** Returns the entities of the given tables, as they are now. */
    public static List<Entity> entitiesOf(List<EntityTable> tables) {
        int count = 0;
        for (EntityTable table : tables) {
            count += table.size;
        }
        long[] ids = new long[count];
        int at = 0;
        for (EntityTable table : tables) {
            System.arraycopy(table.ids, 0, ids, at, table.size);
            at += table.size;
        }
        return new EntityList(ids);
    }

    /** Returns the components that key a map. */
    public static BitSet setOf(Map<Integer, ?> byComponent) {
        BitSet set = new BitSet();
        byComponent.keySet().forEach(set::set);
        return set;
    }

    /** Returns a set's components, ascending. */
    public static int[] indexesOf(BitSet components) {
        int[] indexes = new int[components.cardinality()];
        for (int i = 0, component = -1; i < indexes.length; i++) {
            component = components.nextSetBit(component + 1);
            indexes[i] = component;
        }
        return indexes;
    }

    static ColonnadeException exhausted() {
        return new ColonnadeException("A world holds at most " + EntityIndex.MAX_TABLE
                + " combinations of components, and a change that needed another was dropped. Keep such state in"
                + " fields rather than in tags.");
    }

    /** All is allocated first, so that the table joins every list or none. */
    private EntityTable create(BitSet components, int archetype) {
        EntityTable table = catalog.newTable(ordered.length + 1, archetype, indexesOf(components));
        table.watched = listeners.watch(table);
        if (table.number == byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, 2 * byNumber.length);
        }
        EntityTable[] all = inserted(ordered, table);
        EntityTable[][] grown = new EntityTable[sets.size()][];
        for (int i = 0; i < grown.length; i++) {
            grown[i] = sets.get(i).with(table);
        }
        try {
            byComponents.put(components, table);
        } catch (OutOfMemoryError e) {
            byComponents.remove(components);
            throw e;
        }
        byNumber[table.number] = table;
        ordered = all;
        for (int i = 0; i < grown.length; i++) {
            sets.get(i).take(table, grown[i]);
        }
        return table;
    }

    /** Returns a copy with a table that it lacks in its place. It searches by hand, as a comparator is a class to load. */
    static EntityTable[] inserted(EntityTable[] tables, EntityTable table) {
        int at = 0;
        for (int end = tables.length; at < end; ) {
            int middle = (at + end) >>> 1;
            if (compare(tables[middle], table) < 0) {
                at = middle + 1;
            } else {
                end = middle;
            }
        }
        EntityTable[] grown = Arrays.copyOf(tables, tables.length + 1);
        System.arraycopy(tables, at, grown, at + 1, tables.length - at);
        grown[at] = table;
        return grown;
    }

    private static int compare(EntityTable a, EntityTable b) {
        if (a.archetype >= 0 || b.archetype >= 0) {
            return Integer.compareUnsigned(a.archetype, b.archetype);
        }
        List<String> first = a.components();
        List<String> second = b.components();
        for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
            int order = first.get(i).compareTo(second.get(i));
            if (order != 0) {
                return order;
            }
        }
        return first.size() - second.size();
    }
}
