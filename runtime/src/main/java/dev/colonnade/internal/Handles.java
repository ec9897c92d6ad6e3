package dev.colonnade.internal;

import dev.colonnade.Changes;
import dev.colonnade.Commands;
import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Events;
import dev.colonnade.Lookup;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.MutableLookup;
import dev.colonnade.Pending;
import dev.colonnade.PendingDespawns;
import dev.colonnade.Schema;
import dev.colonnade.Spawner;
import dev.colonnade.internal.facade.HierarchyHandle;
import dev.colonnade.internal.facade.QueuedChanges;
import dev.colonnade.internal.facade.QueuedCommands;
import dev.colonnade.internal.facade.QueuedDespawns;
import dev.colonnade.internal.schedule.DespawnSet;
import dev.colonnade.internal.schedule.PendingValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameters through which a system reaches beyond its rows, for one {@link Lane}. Each is made once and kept. */
public final class Handles {
    private static final int SPAWNER = -1;
    private static final int CHANGES = -2;
    private static final int LOOKUP = -3;
    private static final int MUTABLE_LOOKUP = -4;
    private static final int EMITTER = -5;
    private static final int INDEX = -6;
    private static final int PENDING = -7;
    private static final int BUNDLE = -8;

    private final Lane lane;
    private final Reach reach;
    private final Despawner despawner;
    private final List<Handle> handles = new ArrayList<>();
    private @Nullable DespawnSet pendingDespawns;
    private @Nullable HierarchyHandle hierarchy;
    private @Nullable QueuedCommands commands;

    Handles(Lane lane) {
        this.lane = lane;
        reach = new Reach(lane.system().engine().features(), lane);
        despawner = new QueuedDespawns(lane);
    }

    public Schema schema() {
        return reach.features.schema();
    }

    public MutableHierarchy hierarchy() {
        if (hierarchy == null) {
            hierarchy = new HierarchyHandle(reach.features, lane.system());
        }
        return hierarchy;
    }

    public ComponentIndex index(ComponentType<?> type) {
        ComponentIndex kept = kept(type, INDEX);
        return kept != null ? kept : keep(type, INDEX, type.newIndex(reach));
    }

    public Despawner despawner() {
        return despawner;
    }

    public PendingDespawns pendingDespawns() {
        if (pendingDespawns == null) {
            pendingDespawns = new DespawnSet(lane);
        }
        return pendingDespawns;
    }

    public Commands commands() {
        if (commands == null) {
            commands = QueuedCommands.of(lane.system().engine(), lane);
        }
        return commands;
    }

    public <C> Pending<C> pending(ComponentType<C> type) {
        Pending<C> kept = kept(type, PENDING);
        return kept != null ? kept : keep(type, PENDING, new PendingValues<>(lane, type));
    }

    /** Returns the bundle that {@link #keepBundle} was given, or null. */
    public <B> @Nullable B bundle(Class<B> type) {
        return kept(type, BUNDLE);
    }

    /** Keeps a {@code @Params} record whose members serve every call, and returns it. */
    public <B> B keepBundle(Class<B> type, B bundle) {
        return keep(type, BUNDLE, bundle);
    }

    public <A> Spawner<A> spawner(ArchetypeType<A> type) {
        Spawner<A> kept = kept(type, SPAWNER);
        return kept != null ? kept : keep(type, SPAWNER, type.newSpawner(lane));
    }

    public <C> Changes<C> changes(ComponentType<C> type) {
        Changes<C> kept = kept(type, CHANGES);
        return kept != null ? kept : keep(type, CHANGES, new QueuedChanges<>(lane, type));
    }

    public <C> Lookup<C> lookup(ComponentType<C> type) {
        Lookup<C> kept = kept(type, LOOKUP);
        return kept != null ? kept : keep(type, LOOKUP, type.newLookup(reach));
    }

    public <C> MutableLookup<C> mutableLookup(ComponentType<C> type) {
        MutableLookup<C> kept = kept(type, MUTABLE_LOOKUP);
        return kept != null ? kept : keep(type, MUTABLE_LOOKUP, type.newMutableLookup(reach));
    }

    /** Returns the query of the parameter at a position. Two of one view differ, so that each has its own cursor. */
    public <Q extends ViewQuery<?>> Q query(ViewType<Q> type, int parameter) {
        Q kept = kept(type, parameter);
        return kept != null ? kept : keep(type, parameter, type.newQuery(reach));
    }

    public <E> Emitter<E> emitter(EventType<E> type) {
        Emitter<E> kept = kept(type, EMITTER);
        return kept != null ? kept : keep(type, EMITTER, type.newWriter(lane));
    }

    public <E> Events<E> events(EventType<E> type) {
        return lane.system().events(type);
    }

    /** Forgets the handles whose buffers grow with the world, and the bundles that may hold them. */
    void trim() {
        if (commands != null) {
            commands.trim();
        }
        pendingDespawns = null;
        handles.removeIf(handle -> handle.role >= 0 || handle.role == PENDING || handle.role == BUNDLE);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A type and a role fix the handle's class.
    private <H> @Nullable H kept(Object type, int role) {
        for (int i = 0; i < handles.size(); i++) {
            Handle handle = handles.get(i);
            if (handle.type == type && handle.role == role) {
                return (H) handle.value;
            }
        }
        return null;
    }

    private <H> H keep(Object type, int role, H value) {
        handles.add(new Handle(type, role, value));
        return value;
    }

    private static final class Handle {
        final Object type;
        final int role;
        final Object value;

        Handle(Object type, int role, Object value) {
            this.type = type;
            this.role = role;
            this.value = value;
        }
    }
}
