package dev.colonnade.explorer.world;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.column.FieldName;
import dev.colonnade.internal.storage.Catalog;
import java.util.List;
import java.util.stream.IntStream;

/** The records of a class of world, by name. It never changes, so any thread may use it. */
public final class Types {
    private final Registry<RecordType<?>> components;
    private final Registry<RecordType<?>> resources;
    private final Registry<RecordType<?>> events;
    private final Catalog catalog;
    private final SaveSettings settings;
    private final String world;

    public Types(WorldHandle handle) {
        catalog = handle.store.catalog();
        components = catalog.components();
        resources = catalog.resources();
        events = handle.engine.features().eventTypes();
        settings = handle.parts.settings();
        world = handle.name();
    }

    public String world() {
        return world;
    }

    public Registry<RecordType<?>> components() {
        return components;
    }

    public Registry<RecordType<?>> resources() {
        return resources;
    }

    public Registry<RecordType<?>> events() {
        return events;
    }

    public boolean isSparse(int component) {
        return catalog.isSparse(component);
    }

    /** Returns the fields of one of {@link #components}, {@link #resources} or {@link #events}. */
    public List<Field> fields(Registry<RecordType<?>> records, int type) {
        RecordType<?> owner = records.get(type);
        return IntStream.range(0, owner.fieldCount())
                .mapToObj(index -> new Field(owner, type, index, records == resources, settings))
                .toList();
    }

    public int component(String name) {
        try {
            return components.indexOf(shortened(name));
        } catch (ColonnadeException e) {
            throw Refusal.bad(Refusal.reason(e));
        }
    }

    public Field componentField(String name) {
        return field(components, name);
    }

    public Field resourceField(String name) {
        return field(resources, name);
    }

    private Field field(Registry<RecordType<?>> records, String name) {
        try {
            FieldName found = FieldName.resolve(records, shortened(name));
            return new Field(records.get(found.type), found.type, found.field, records == resources, settings);
        } catch (ColonnadeException e) {
            throw Refusal.bad(Refusal.reason(e));
        }
    }

    /** Finding the nearest name takes time in proportion to the length. */
    public static String shortened(String name) {
        return name.length() > 300 ? name.substring(0, 300) : name;
    }
}
