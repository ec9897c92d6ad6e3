package dev.colonnade.internal;

import dev.colonnade.SystemInfo;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.index.IndexedField;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * Everything that a {@code @World} holds, as generated code lists it. A world that extends another lists its parent
 * first, so the indexes in the parent's generated code stay right.
 */
public final class WorldType extends Catalog {
    final Registry<RecordType<?>> events = new Registry<>("event", "events");
    final List<ArchetypeType<?>> archetypeTypes = new ArrayList<>();
    final List<ViewType<?>> viewTypes = new ArrayList<>();
    final List<String> phases = new ArrayList<>();
    final List<SystemSpec> systems = new ArrayList<>();
    final List<IndexedField> indexedFields = new ArrayList<>();

    WorldType() {
        phases.add("tick");
    }

    public void component(ComponentType<?> type) {
        if (type.isSparse()) {
            setSparse(components().size());
        }
        components().add(type.name(), type.javaClass(), type);
    }

    /** Adds an archetype of listed components. */
    public void archetype(ArchetypeType<?> type) {
        BitSet set = new BitSet();
        for (ComponentType<?> component : type.components) {
            set.set(components().indexOf(component.javaClass()));
        }
        archetypes().add(type.name, type.javaClass, set);
        archetypeTypes.add(type);
    }

    public void resource(RecordType<?> type) {
        resources().add(type.name(), type.javaClass(), type);
    }

    public void event(EventType<?> type) {
        events.add(type.name(), type.javaClass(), type);
    }

    public void view(ViewType<?> type) {
        views().add(type.name, type.javaClass, type.match);
        viewTypes.add(type);
    }

    public void scratch(String name, Class<?> javaClass) {
        scratches().add(name, javaClass, javaClass);
    }

    /** Adds an index over consecutive columns of a listed component. */
    public void index(ComponentType<?> type, int firstField, int fieldCount) {
        indexedFields.add(new IndexedField(components().indexOf(type.javaClass()), firstField, fieldCount));
    }

    /**
     * Makes an index that is listed already compare its records, and not their cells. The world says so rather than the
     * component, whose code may come from a released jar.
     *
     * @param key builds the field's record from the first row of the component's columns
     */
    public void indexKey(ComponentType<?> type, int firstField, Function<RecordColumns<?>, Object> key) {
        for (IndexedField field : indexedFields) {
            if (field.startsAt(components().indexOf(type.javaClass()), firstField)) {
                field.compareAsBuiltBy(key);
            }
        }
    }

    public void phase(String name) {
        phases.add(name);
    }

    /** Adds a system, whose generated code calls the archetypes listed so far directly. */
    public SystemType system(String phase, String name, SystemInfo.Shape shape, SystemInfo.Source source) {
        SystemSpec spec = new SystemSpec(
                systems.size(), phase, name, shape, source, archetypes().size());
        systems.add(spec);
        return new SystemType(spec);
    }

    @Override
    public List<RecordType<?>> savedRecords() {
        List<RecordType<?>> records = new ArrayList<>(components().all());
        records.addAll(resources().all());
        records.addAll(events.all());
        return records;
    }

    @Override
    public Object[] partsOf(int archetype, Object value) {
        return archetypeTypes.get(archetype).partsOf(value, this, archetype);
    }

    @Override
    protected EntityTable newTable(int number, int archetype, int[] componentIndexes) {
        return new Table(this, number, archetype, componentIndexes);
    }
}
