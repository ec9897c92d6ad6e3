package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every table of a world. Tables that were made at run time are dropped once they are empty, when many have gathered or
 * the user asks. So whoever keeps a table that may be empty must check {@link EntityTable#isDropped}.
 *
 * <p>Numbers are used again, and mean nothing outside the world. The visiting order does not depend on them.
 */
public final class Tables implements EntityTable.Owner {
    /** Fewer tables than this are all kept, since most fill up again and cost little meanwhile. */
    private static final int KEPT = 4096;

    private final Catalog catalog;
    private final Listeners listeners;
    private final Map<BitSet, EntityTable> byComponents = new HashMap<>();
    private final List<TableSet> sets = new ArrayList<>();
    private final BitSet none = new BitSet();
    private final TableList ordered = new TableList();
    private final ColumnDirectory[] directories;
    private @Nullable EntityTable[] byNumber = {};

    /** No lower number is free. */
    private int firstFree = 1;

    private int kept = KEPT;

    /** How many tables there may be before the empty ones are dropped. */
    private int crowd = KEPT;

    private int layout;

    Tables(Catalog catalog, Listeners listeners) {
        this.catalog = catalog;
        this.listeners = listeners;
        directories = new ColumnDirectory[catalog.components().size()];
        for (int component = 0; component < directories.length; component++) {
            directories[component] = new ColumnDirectory();
        }
        makeRoomForNumbers(catalog.archetypes().size() + 8);
        for (int archetype = 0; archetype < catalog.archetypes().size(); archetype++) {
            create(catalog.archetypes().get(archetype), archetype);
        }
    }

    /** Returns the tables in visiting order, in an array that is replaced rather than changed. */
    public EntityTable[] ordered() {
        return ordered.ordered();
    }

    /** Returns a table by a number that is in use. */
    @SuppressWarnings("NullAway") // The slots of live entities hold no other numbers.
    public EntityTable byNumber(int number) {
        return byNumber[number];
    }

    public EntityTable declared(int archetype) {
        return byNumber(archetype + 1);
    }

    public ColumnDirectory directory(int component) {
        return directories[component];
    }

    /** Returns a number that changes whenever a table comes or goes, or gains or loses columns. */
    public int layout() {
        return layout;
    }

    /** Returns a number above every table's. */
    public int numberLimit() {
        return byNumber.length;
    }

    /** Returns the table that has a number, or null. */
    public @Nullable EntityTable find(int number) {
        return byNumber[number];
    }

    /** Returns how many more tables there can be. */
    public int room() {
        return EntityIndex.MAX_TABLE - byComponents.size();
    }

    /** Returns the archetype that has exactly these components, or -1. */
    int archetypeOf(BitSet components) {
        EntityTable table = byComponents.get(components);
        return table == null ? -1 : table.archetype;
    }

    /** Returns the set of the tables that match, now and later. */
    public TableSet matching(Match match) {
        TableSet set = matchingNow(match);
        sets.add(set);
        return set;
    }

    private TableSet matchingNow(Match match) {
        TableSet set = new TableSet(match, catalog);
        for (EntityTable table : ordered()) {
            set.offer(table);
        }
        return set;
    }

    /**
     * Returns the table of these components, making it if need be, or throws if there is no number left for it. Sparse
     * components among them do not count. It drops no table, so {@link #makeRoom} comes first.
     */
    public EntityTable require(BitSet components) {
        EntityTable table = of(components);
        if (table == null) {
            throw exhausted();
        }
        return table;
    }

    /** As {@link #require}, for one entity that is spawned at once. It may drop other tables. */
    public EntityTable requireForOne(BitSet components) {
        if (isCrowded(1) && !exists(components)) {
            dropEmpty();
        }
        return require(components);
    }

    /** As {@link #requireForOne}, for no components. */
    EntityTable requireEmptyForOne() {
        return requireForOne(none);
    }

    /** As {@link #require}, for no components. */
    EntityTable requireEmpty() {
        return require(none);
    }

    /** As {@link #require}, but returns null rather than throw. */
    @Nullable
    EntityTable of(BitSet components) {
        BitSet dense = catalog.withoutSparse(components);
        EntityTable table = byComponents.get(dense);
        return table != null || isFull() ? table : create((BitSet) dense.clone(), -1);
    }

    /** Returns whether a table of these components is there. */
    public boolean exists(BitSet components) {
        return byComponents.containsKey(catalog.withoutSparse(components));
    }

    boolean hasEmpty() {
        return byComponents.containsKey(none);
    }

    boolean isFull() {
        return byComponents.size() == EntityIndex.MAX_TABLE;
    }

    /** Returns whether so many more tables would call for dropping the empty ones. */
    public boolean isCrowded(int more) {
        return byComponents.size() + more > crowd;
    }

    /**
     * Drops the empty tables if so many more would be a crowd. No table may have rows on their way to it: neither a batch
     * that has yet to move, nor a member of a group.
     */
    public void makeRoom(int more) {
        if (isCrowded(more)) {
            dropEmpty();
        }
    }

    /** As {@link #makeRoom}, for the spawns that wait in a queue. */
    public void makeRoomFor(ChangeQueue queue) {
        makeRoom(queue.undeclaredCount() + (hasEmpty() ? 0 : 1));
    }

    /** Sets how many tables are always kept. Tests lower it. */
    public void keep(int tables) {
        kept = tables;
        crowd = tables;
    }

    /** Drops every empty table that no archetype declares. */
    public void dropEmpty() {
        boolean any = false;
        for (EntityTable table : ordered()) {
            if (table.size == 0 && table.archetype < 0) {
                any = true;
                if (!table.dropped) {
                    drop(table);
                }
            }
        }
        crowd = Math.min(EntityIndex.MAX_TABLE, Math.max(kept, Math.min(kept, 2) * byComponents.size()));
        if (any) {
            ordered.removeDropped();
            for (int i = 0; i < sets.size(); i++) {
                sets.get(i).removeDropped();
            }
            for (EntityTable table : ordered()) {
                table.forgetDroppedNeighbours();
            }
        }
    }

    private void drop(EntityTable table) {
        byComponents.remove(table.componentSet());
        ordered.noteDropped();
        for (int i = 0; i < sets.size(); i++) {
            sets.get(i).forget(table);
        }
        for (int component : table.components) {
            directories[component].put(table.number, null);
        }
        byNumber[table.number] = null;
        firstFree = Math.min(firstFree, table.number);
        layout++;
        table.drop();
    }

    @Override
    public void woke(EntityTable table) {
        layout++;
        table.watched |= listeners.watch(table);
    }

    /** As {@link #of}, for a table where this world's spawns wait. The result has columns for all that they hold. */
    @Nullable
    EntityTable destinationOf(EntityTable waiting) {
        if (!waiting.knowsDestination()) {
            waiting.destination = of(waiting.componentSet());
        }
        if (waiting.destination != null) {
            waiting.destination.wakeFor(waiting);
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
        if (neighbour == null || neighbour.dropped) {
            BitSet components = table.componentSet();
            components.flip(component);
            neighbour = of(components);
            table.neighbours[component] = neighbour;
        }
        return neighbour;
    }

    /** Returns the entities that have some components, or have those and no others. */
    public List<Entity> entitiesWith(BitSet wanted, boolean exactly) {
        List<String> with = new ArrayList<>();
        List<String> without = new ArrayList<>();
        for (int component = 0; component < directories.length; component++) {
            if (wanted.get(component) || exactly) {
                (wanted.get(component) ? with : without)
                        .add(catalog.components().nameOf(component));
            }
        }
        return matchingNow(new Match().with(with.toArray(new String[0])).without(without.toArray(new String[0])))
                .entities();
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
                + " combinations of components at a time, and a change that needed another was dropped. Mark the"
                + " components that come and go @Sparse, or keep such state in fields.");
    }

    /** All is allocated first, so that the table joins every list or none. */
    private EntityTable create(BitSet components, int archetype) {
        while (firstFree < byNumber.length && byNumber[firstFree] != null) {
            firstFree++;
        }
        if (firstFree == byNumber.length) {
            makeRoomForNumbers(2 * firstFree);
        }
        EntityTable table = catalog.newTable(firstFree, archetype, indexesOf(components));
        table.owner = this;
        table.watched = listeners.watch(table);
        ordered.makeRoom();
        for (int i = 0; i < sets.size(); i++) {
            sets.get(i).makeRoom(table);
        }
        try {
            byComponents.put(components, table);
        } catch (OutOfMemoryError e) {
            byComponents.remove(components);
            throw e;
        }
        byNumber[table.number] = table;
        for (int component : table.components) {
            directories[component].put(table.number, table.columnsOf(component).typed());
        }
        ordered.add(table);
        layout++;
        for (int i = 0; i < sets.size(); i++) {
            sets.get(i).offer(table);
        }
        return table;
    }

    private void makeRoomForNumbers(int numbers) {
        for (ColumnDirectory directory : directories) {
            directory.resize(numbers);
        }
        byNumber = Arrays.copyOf(byNumber, numbers);
    }
}
