package dev.colonnade.internal.schedule;

import dev.colonnade.Schema;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.hierarchy.Relations;
import dev.colonnade.internal.index.IndexedField;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.marks.ChangeTracker;
import dev.colonnade.internal.query.KeptOrders;
import dev.colonnade.internal.query.WorldSchema;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one world layers on its {@link Store}. A feature that a world may never use is made on first use, since each class
 * loaded adds to start-up time. That use may be on any thread.
 */
public final class Features {
    private final Store store;
    private final SaveSettings settings;
    private final List<SystemSpec> systems;
    private final Registry<RecordType<?>> eventTypes;
    private final EventLog<?>[] events;
    private final @Nullable Indexes indexes;
    private final @Nullable ParentChanges parentChanges;
    private @Nullable Relations relations;
    private @Nullable ChangeTracker changes;
    private @Nullable KeptOrders orders;

    /** Threads may race to make it, which is harmless: it has no state of its own. */
    private @Nullable Schema schema;

    public Features(
            Store store,
            SaveSettings settings,
            List<SystemSpec> systems,
            Registry<RecordType<?>> eventTypes,
            List<IndexedField> indexed) {
        this.settings = settings;
        this.store = store;
        this.systems = systems;
        this.eventTypes = eventTypes;
        events = new EventLog<?>[eventTypes.size()];
        for (int i = 0; i < events.length; i++) {
            events[i] = new EventLog<>(eventTypes.get(i));
        }
        indexes = indexed.isEmpty() ? null : Indexes.following(store, indexed);
        List<SystemSpec> watchers = new ArrayList<>();
        for (SystemSpec system : systems) {
            if (system.watchesParents()) {
                watchers.add(system);
            }
        }
        parentChanges = watchers.isEmpty() ? null : new ParentChanges(changes(), store.guard(), watchers);
    }

    /** Returns the features of an empty world of this class, without indexes. */
    Features newTwin() {
        return new Features(new Store(store.catalog()), settings, systems, eventTypes, Collections.emptyList());
    }

    /** Returns null unless a system {@linkplain SystemSpec#watchesParents watches parents}. */
    @Nullable
    ParentChanges parentChanges() {
        return parentChanges;
    }

    void markParentChanges() {
        if (parentChanges != null) {
            parentChanges.markAll();
        }
    }

    void trimLinks() {
        if (relations != null) {
            relations.trim();
        }
        if (parentChanges != null) {
            parentChanges.trim();
        }
    }

    /** Lets go of the links that were kept for lifecycle systems. */
    void forgetDeparted() {
        if (relations != null) {
            relations.forgetDeparted();
        }
    }

    public Store store() {
        return store;
    }

    public SaveSettings settings() {
        return settings;
    }

    public List<SystemSpec> systems() {
        return systems;
    }

    public Registry<RecordType<?>> eventTypes() {
        return eventTypes;
    }

    /** Returns the logs, in the order of {@link #eventTypes}. */
    public EventLog<?>[] events() {
        return events;
    }

    @SuppressWarnings("unchecked") // The log was made from this type.
    public <E> EventLog<E> eventsOf(RecordType<E> type) {
        return (EventLog<E>) events[eventTypes.indexOf(type.javaClass())];
    }

    /** Returns null if no field is indexed. */
    public @Nullable Indexes indexes() {
        return indexes;
    }

    public synchronized Relations relations() {
        if (relations == null) {
            boolean reacts = false;
            for (SystemSpec system : systems) {
                reacts |= system.isLifecycle();
            }
            relations = Relations.following(store, reacts, parentChanges);
        }
        return relations;
    }

    public synchronized ChangeTracker changes() {
        if (changes == null) {
            changes = new ChangeTracker(store, systems);
        }
        return changes;
    }

    public synchronized KeptOrders orders() {
        if (orders == null) {
            orders = new KeptOrders();
        }
        return orders;
    }

    public Schema schema() {
        Schema known = schema;
        if (known == null) {
            known = WorldSchema.of(store, eventTypes);
            schema = known;
        }
        return known;
    }
}
