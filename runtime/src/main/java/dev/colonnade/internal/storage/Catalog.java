package dev.colonnade.internal.storage;

import dev.colonnade.internal.Match;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import java.util.BitSet;
import java.util.List;

/** The types that a world stores, numbered as generated code lists them. It is whole before the first table is made. */
public abstract class Catalog {
    private final Registry<RecordType<?>> components = new Registry<>("component", "components");
    private final Registry<BitSet> archetypes = new Registry<>("archetype", "archetypes");
    private final Registry<RecordType<?>> resources = new Registry<>("resource", "resources");
    private final Registry<Match> views = new Registry<>("view", "views");
    private final Registry<Class<?>> scratches = new Registry<>("scratch", "systems");

    private final BitSet sparse = new BitSet();

    protected Catalog() {}

    public final Registry<RecordType<?>> components() {
        return components;
    }

    public final boolean isSparse(int component) {
        return sparse.get(component);
    }

    public final boolean hasSparse() {
        return !sparse.isEmpty();
    }

    protected final void setSparse(int component) {
        sparse.set(component);
    }

    /** Returns the components that decide an entity's table. It may be the set that it was given. */
    public final BitSet withoutSparse(BitSet components) {
        if (!components.intersects(sparse)) {
            return components;
        }
        BitSet dense = (BitSet) components.clone();
        dense.andNot(sparse);
        return dense;
    }

    /** Returns each archetype's components. */
    public final Registry<BitSet> archetypes() {
        return archetypes;
    }

    public final Registry<RecordType<?>> resources() {
        return resources;
    }

    public final Registry<Match> views() {
        return views;
    }

    public final Registry<Class<?>> scratches() {
        return scratches;
    }

    /** Returns every record that a save may hold, the features' own included. */
    public abstract List<RecordType<?>> savedRecords();

    /** Makes a table that is in no world's list and that ids do not point to, to hold rows aside. */
    public final EntityTable detachedTable(int[] componentIndexes) {
        return newTable(0, -1, componentIndexes);
    }

    /** Makes a table of the class that generated code takes. */
    protected abstract EntityTable newTable(int number, int archetype, int[] componentIndexes);

    /** Returns the components of a value of an archetype, in any order. */
    public abstract Object[] partsOf(int archetype, Object value);
}
