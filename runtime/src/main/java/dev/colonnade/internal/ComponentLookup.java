package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.MutableLookup;
import dev.colonnade.internal.base.Gate;
import dev.colonnade.internal.lifecycle.ListenerWrites;
import dev.colonnade.internal.storage.ColumnDirectory;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Store;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The base of generated {@code ById} classes.
 *
 * @param <C> the component
 */
public abstract class ComponentLookup<C> implements Lookup<C> {
    private final Store store;
    private final int component;
    private final boolean frozen;
    private final boolean outside;
    private final boolean watched;

    /** Null unless this writes for an instance listener. */
    private final @Nullable ListenerWrites listenerWrites;

    /** Is shut while anything but the entity must be looked at before a row is reached. */
    private final Gate gate;

    private final ColumnDirectory directory;
    private final EntityIndex index;

    protected ComponentLookup(Reach reach, ComponentType<C> type) {
        store = reach.store;
        component = store.componentOf(type);
        frozen = reach.isFrozen(component);
        directory = frozen ? ColumnDirectory.NONE : store.tables().directory(component);
        index = store.index();

        outside = reach.lane == null;
        watched = store.watchesWrites(component);
        listenerWrites = this instanceof MutableLookup ? reach.listenerWrites() : null;
        gate = outside && listenerWrites == null ? store.guard().gate() : new Gate(listenerWrites != null);
    }

    @Override
    public final boolean has(Entity entity) {
        return has(Require.id(entity));
    }

    /** As {@link #has(Entity)}, by {@link Entity#id()}. */
    public final boolean has(long id) {
        if (gate.isShut()) {
            requireUsable();
        }
        long slot = index.locate(id);
        if (slot == 0) {
            store.guard().requireOpen();
            return false;
        }
        return directory.at(EntityIndex.table(slot)) != null || store.has(slot, component);
    }

    @Override
    public final Optional<C> find(Entity entity) {
        return has(entity) ? Optional.of(get(entity)) : Optional.empty();
    }

    final long[] slots() {
        return index.slots();
    }

    final int nearTable(int own) {
        return gate.isShut() ? -1 : directory.soleOr(own);
    }

    protected static long idOf(Entity entity) {
        return Require.id(entity);
    }

    protected final long slotOf(long id) {
        long slot = gate.isShut() ? 0 : index.locate(id);
        return slot == 0 ? guardedSlotOf(id) : slot;
    }

    private long guardedSlotOf(long id) {
        requireUsable();
        long slot = store.locate(id);
        if (listenerWrites == null) {
            store.beforeWrite(slot, component);
        } else {
            listenerWrites.watch(slot, component);
        }
        return slot;
    }

    private void requireUsable() {
        if (outside) {
            store.guard().requireUsable();
        }
    }

    protected final RecordColumns<?> columnsAt(long slot) {
        RecordColumns<?> columns = directory.at(EntityIndex.table(slot));
        return columns != null ? columns : findColumns(slot);
    }

    private RecordColumns<?> findColumns(long slot) {
        Table table = (Table) store.tableAt(slot);
        RecordColumns<?> columns = frozen ? table.findFrozen(component) : table.find(component);
        if (columns == null || !table.has(component, EntityIndex.row(slot))) {
            throw store.missing(slot, component);
        }
        return columns;
    }

    /** Follows each write. */
    protected final void afterWrite(long slot) {
        if (watched) {
            store.tellWritten(slot, component);
        }
        if (gate.isShut() && outside) {
            store.logWrite(slot, component);
        }
    }

    protected static int rowAt(long slot) {
        return EntityIndex.row(slot);
    }
}
