package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.MissingComponentException;
import dev.colonnade.Query;
import dev.colonnade.Rows;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.query.QueryPosition;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.TableSet;
import dev.colonnade.internal.storage.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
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

    protected ViewQuery(Reach reach, ViewType<?> type) {

        this.reach = reach;
        store = reach.store;
        set = store.view(type.javaClass);
        name = type.name;
        components = new int[type.shown.length];
        frozen = new boolean[components.length];
        for (int part = 0; part < components.length; part++) {
            components[part] = store.componentOf(type.shown[part]);
            frozen[part] = reach.isFrozen(components[part]);
        }
    }

    protected abstract V read(Table table, int row);

    /** Returns a part's columns, or null if it is optional and the table lacks it. */
    protected final @Nullable RecordColumns<?> columns(Table table, int part) {
        return frozen[part] ? table.findFrozen(components[part]) : table.find(components[part]);
    }

    protected final Table tableAt(int table) {
        return (Table) set.tables()[Require.index(table, 0, tableCount(), "table")];
    }

    /** Returns the number of matching tables, empty ones included. */
    public final int tableCount() {
        reach.requireUsable();
        return set.tables().length;
    }

    /** Returns the rows of the table at a position from 0 up to {@link #tableCount()}. */
    public final Rows rows(int table) {
        return tableAt(table);
    }

    @Override
    public final int size() {
        reach.requireUsable();
        return set.rows();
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
                for (int row = 0; row < table.size(); row++) {
                    action.accept(read((Table) table, row));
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
        return Tables.entitiesOf(Arrays.asList(set.tables()));
    }

    @Override
    public final boolean contains(Entity entity) {
        reach.requireUsable();
        return set.contains(EntityIndex.table(store.index().locate(Require.id(entity))));
    }

    @Override
    public final V get(Entity entity) {
        reach.requireUsable();
        long slot = store.locate(Require.id(entity));
        EntityTable table = store.tableAt(slot);
        if (!set.contains(table.number())) {
            throw new MissingComponentException(
                    entity, "is not in the view " + name + ": " + set.mismatch(table) + ".");
        }
        return read((Table) table, EntityIndex.row(slot));
    }

    @Override
    public final V row(int index) {
        int row = Require.index(index, 0, size(), "row");
        int table = 0;
        while (row >= set.tables()[table].size()) {
            row -= set.tables()[table++].size();
        }
        return read((Table) set.tables()[table], row);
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
