package dev.colonnade.internal;

import dev.colonnade.SystemInfo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a {@code @World} holds, as generated code lists it. A world that extends another lists its parent
 * first, so the indexes in the parent's generated code stay right.
 */
public final class WorldType {
    /** The index of the phase {@code tick}. */
    static final int TICK = 0;

    final Registry<ComponentType<?>> components = new Registry<>("component", "components");
    final Registry<ArchetypeType<?>> archetypes = new Registry<>("archetype", "archetypes");
    final Registry<RecordType<?>> resources = new Registry<>("resource", "resources");
    final Registry<EventType<?>> events = new Registry<>("event", "events");
    final Registry<ViewType<?>> views = new Registry<>("view", "views");
    final Registry<ScratchType> scratches = new Registry<>("scratch", "systems");
    final List<String> phases = new ArrayList<>();
    final List<SystemType> systems = new ArrayList<>();
    final List<IndexedField> indexedFields = new ArrayList<>();

    /** Null until the first table is made, when the description is whole. */
    private @Nullable BitSet watched;

    WorldType() {
        phases.add("tick");
    }

    public void component(ComponentType<?> type) {
        components.add(type);
    }

    public void archetype(ArchetypeType<?> type) {
        archetypes.add(type);
    }

    public void resource(RecordType<?> type) {
        resources.add(type);
    }

    public void event(EventType<?> type) {
        events.add(type);
    }

    public void view(ViewType<?> type) {
        views.add(type);
    }

    public void scratch(String name, Class<?> javaClass) {
        scratches.add(new ScratchType(name, javaClass));
    }

    /** Adds an index over consecutive columns of a listed component. */
    public void index(ComponentType<?> type, int firstField, int fieldCount) {
        indexedFields.add(new IndexedField(components.indexOf(type), firstField, fieldCount));
    }

    public void phase(String name) {
        phases.add(name);
    }

    /** Adds a system, whose generated code calls the archetypes listed so far directly. */
    public SystemType system(String phase, String name, SystemInfo.Shape shape, SystemInfo.Source source) {
        SystemType system = new SystemType(phase, name, shape, source, archetypes.size());
        systems.add(system);
        return system;
    }

    /** Returns whether an index or a lifecycle system must hear when this component comes or goes. */
    boolean isWatched(int component) {
        if (watched == null) {
            watched = new BitSet();
            for (IndexedField field : indexedFields) {
                watched.set(field.component);
            }
            for (SystemType system : systems) {
                if (system.trigger != null) {
                    watched.set(components.indexOf(system.trigger));
                }
            }
        }
        return watched.get(component);
    }

    static final class IndexedField {
        final int component;
        final int first;
        final int count;

        IndexedField(int component, int first, int count) {
            this.component = component;
            this.first = first;
            this.count = count;
        }
    }
}
