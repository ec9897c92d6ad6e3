package dev.colonnade.internal;

import dev.colonnade.Schema;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.ColumnTypes;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record that is stored as columns: a component, a resource or an event. Its constant is shared by all worlds.
 *
 * @param <R> the record
 */
public abstract class RecordType<R> implements Schema.Type {
    private final String name;
    private final Class<R> javaClass;
    private final FieldType[] fields;

    /** Made on first use, since each class loaded adds to start-up time. Threads may race to make it. */
    private volatile ColumnType @Nullable [] columnTypes;

    protected RecordType(String name, Class<R> javaClass, FieldType... fields) {
        this.name = name;
        this.javaClass = javaClass;
        this.fields = fields;
    }

    protected abstract RecordColumns<R> newColumns();

    /** Returns new arrays, in the order of the fields. Columns from the first release have this method themselves. */
    protected Object[] allocate(int capacity) {
        throw notGenerated();
    }

    /** Makes columns take arrays from {@link #allocate} into use, and is overridden whenever that is. */
    protected void bind(RecordColumns<R> columns, Object[] arrays) {
        throw notGenerated();
    }

    private IllegalStateException notGenerated() {
        return new IllegalStateException("Generated code has no arrays for " + name);
    }

    /** Lists former names and defaults, if there are any. */
    protected void describe(History history) {}

    /** Lists the records and sealed interfaces inside its object columns. The first release lists none. */
    protected void define(ValueType.Definitions types) {}

    /** Returns whether its columns keep change marks. */
    protected boolean isTracked() {
        return false;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<Schema.Field> fields() {
        return Collections.unmodifiableList(Arrays.asList(fields));
    }

    // The rest is for the runtime's other packages, which cannot call what generated code overrides.

    public final Class<R> javaClass() {
        return javaClass;
    }

    public final int fieldCount() {
        return fields.length;
    }

    public final FieldType field(int index) {
        return fields[index];
    }

    /** Returns a field's name as users write it, such as {@code Position.at.x}. */
    public final String label(int field) {
        return name + "." + fields[field].path();
    }

    /** Returns the type of each field's column. */
    public final ColumnType[] columnTypes() {
        ColumnType[] known = columnTypes;
        return known != null ? known : findColumnTypes();
    }

    private ColumnType[] findColumnTypes() {
        ColumnType[] found = new ColumnType[fields.length];
        for (int field = 0; field < found.length; field++) {
            found[field] = ColumnTypes.of(fields[field]);
        }
        columnTypes = found;
        return found;
    }

    public final boolean hasFlags() {
        return isTracked();
    }

    public final History history() {
        History history = new History();
        describe(history);
        return history;
    }

    public final void listDefinitions(ValueType.Definitions types) {
        define(types);
    }

    public final RecordColumns<R> newTyped() {
        return newColumns();
    }

    public final Object[] allocateFor(RecordColumns<R> typed, int capacity) {
        return typed.allocate(capacity);
    }

    /** Makes typed columns show other arrays. */
    public final void show(RecordColumns<R> typed, Object[] arrays, int @Nullable [] flags) {
        typed.bind(arrays);
        if (flags != null) {
            typed.flags = flags;
        }
    }

    /** Tells columns of this type which rows hold a sparse component. */
    public final void showHolders(RecordColumns<R> typed, long[] bits) {
        typed.holders = bits;
    }
}
