package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.MissingComponentException;
import dev.colonnade.Query;
import dev.colonnade.Rows;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.query.QueryPosition;
import dev.colonnade.internal.query.QueryRuns;
import dev.colonnade.internal.query.TableStarts;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.TableSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The base of generated queries. A <em>part</em> is a component's position among those that the view shows.
 *
 * @param <V> the view
 */
public abstract class ViewQuery<V> implements Query<V> {
    final Reach reach;
    final Store store;
    final TableSet set;
    final String name;
    final int[] components;

    private final boolean[] frozen;

    /** Null unless the view involves a sparse component. */
    private final @Nullable QueryRuns runs;

    private final TableStarts starts;

    protected ViewQuery(Reach reach, ViewType<?> type) {

        this.reach = reach;
        store = reach.store;
        set = store.view(type.javaClass);
        name = type.name;
        components = new int[type.shown.length];
        frozen = new boolean[components.length];
        boolean sparse = set.isPerRow();
        for (int part = 0; part < components.length; part++) {
            components[part] = store.componentOf(type.shown[part]);
            frozen[part] = reach.isFrozen(components[part]);
            sparse |= store.catalog().isSparse(components[part]);
        }
        runs = sparse ? new QueryRuns(store, set, components) : null;
        starts = new TableStarts(store);
    }

    protected abstract V read(Table table, int row);

    /** Returns a part's columns, or null if it is optional and the table lacks it. */
    protected final @Nullable RecordColumns<?> columns(Table table, int part) {
        return frozen[part] ? table.findFrozen(components[part]) : table.find(components[part]);
    }

    protected final Table tableAt(int table) {
        int position = Require.index(table, 0, tableCount(), "table");
        EntityTable found =
                runs == null ? set.tables()[position] : runs.get(position).table();
        if (reach.lane != null) {
            reach.lane.system().beforeReading(found);
        }
        return (Table) found;
    }

    /** Returns whether a row has a part that is optional and sparse. */
    protected final boolean holds(Table table, int row, int part) {
        return table.has(components[part], row);
    }

    /** Returns the number of matching tables, empty ones included, or of runs of like rows if the view involves a sparse component. */
    public final int tableCount() {
        reach.requireUsable();
        return runs == null ? set.tables().length : runs.count();
    }

    /** Returns the rows of the table at a position from 0 up to {@link #tableCount()}. */
    public final Rows rows(int table) {
        reach.requireUsable();
        return runs == null ? tableAt(table) : runs.get(table);
    }

    @Override
    public final int size() {
        reach.requireUsable();
        if (runs != null && set.isPerRow()) {
            return runs.size();
        }
        return set.tables().length > TableStarts.FEW ? starts.count(set.tables()) : set.rows();
    }

    @Override
    public final void forEach(Consumer<? super V> action) {
        Guard guard = store.guard();
        reach.requireUsable();
        // A phase holds the rows still already, and its threads must not share the counter.
        boolean holds = !guard.isInPhase();
        if (holds) {
            guard.claim();
            guard.enterLoop();
        }
        try {
            for (EntityTable table : set.tables()) {
                int size = table.size();
                for (int row = set.nextMatch(table, 0, size); row < size; row = set.nextMatch(table, row, size)) {
                    for (int end = set.nextMismatch(table, row, size); row < end; row++) {
                        action.accept(read((Table) table, row));
                    }
                }
            }
        } finally {
            if (holds) {
                guard.leaveLoop();
                guard.release();
            }
        }
    }

    @Override
    public final Iterator<V> iterator() {
        reach.requireUsable();
        QueryPosition position = new QueryPosition(name, store, set);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return position.hasNext();
            }

            @Override
            public V next() {
                if (!position.hasNext()) {
                    throw new NoSuchElementException();
                }
                return read((Table) position.table(), position.takeRow());
            }
        };
    }

    @Override
    public final List<Entity> entities() {
        reach.requireUsable();
        return set.entities();
    }

    @Override
    public final boolean contains(Entity entity) {
        reach.requireUsable();
        return covers(store.index().locate(Require.id(entity)));
    }

    final void trim() {
        starts.trim();
        if (runs != null) {
            runs.trim();
        }
    }

    /** Returns whether a slot, which may be 0, is that of a matching entity. */
    final boolean covers(long slot) {
        return set.contains(EntityIndex.table(slot))
                && (runs == null || set.matches(store.tableAt(slot), EntityIndex.row(slot)));
    }

    @Override
    public final V get(Entity entity) {
        reach.requireUsable();
        long slot = store.locate(Require.id(entity));
        EntityTable table = store.tableAt(slot);
        if (!covers(slot)) {
            throw new MissingComponentException(
                    entity, "is not in the view " + name + ": " + set.mismatch(table, EntityIndex.row(slot)) + ".");
        }
        return read((Table) table, EntityIndex.row(slot));
    }

    @Override
    public final V row(int index) {
        int row = Require.index(index, 0, size(), "row");
        if (runs != null && set.isPerRow()) {
            if (row == 0) {
                return readAt(runs.first());
            }
            QueryRuns.Run run = runs.containing(row);
            return read((Table) run.table(), run.rowAt(row));
        }
        if (set.tables().length > TableStarts.FEW) {
            int holder = starts.tableOf(row);
            return read((Table) set.tables()[holder], row - starts.startOf(holder));
        }
        int table = 0;
        while (row >= set.tables()[table].size()) {
            row -= set.tables()[table++].size();
        }
        return read((Table) set.tables()[table], row);
    }

    /** Finds the first row without listing every run, since a loop may ask again after each change. */
    @Override
    public final Optional<V> first() {
        if (runs == null || !set.isPerRow()) {
            return Query.super.first();
        }
        reach.requireUsable();
        long slot = runs.first();
        return slot == 0 ? Optional.empty() : Optional.of(readAt(slot));
    }

    private V readAt(long slot) {
        return read((Table) store.tableAt(slot), EntityIndex.row(slot));
    }

    @Override
    public final V single() {
        int rows = size();
        return row(rows == 1 ? 0 : Require.onlyRow(rows, "The query " + name));
    }

    @Override
    public final Iterable<V> sorted(Comparator<? super V> order) {
        Require.value(order, "The comparator");
        List<V> rows = new ArrayList<>(size());
        forEach(rows::add);
        rows.sort(order);
        return Collections.unmodifiableList(rows);
    }
}
