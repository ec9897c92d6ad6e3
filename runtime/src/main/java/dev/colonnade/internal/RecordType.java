package dev.colonnade.internal;

import dev.colonnade.Schema;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A record that is stored as columns: a component, a resource or an event.
 *
 * @param <R> the record
 */
public abstract class RecordType<R> extends NamedType implements Schema.Type {
    final FieldType[] fields;

    protected RecordType(String name, Class<R> javaClass, FieldType... fields) {
        super(name, javaClass);
        this.fields = fields;
    }

    protected abstract RecordColumns<R> newColumns();

    /** Returns new arrays, in the order of the fields. */
    protected Object[] allocate(int capacity) {
        throw notGenerated();
    }

    /** Makes columns take arrays from {@link #allocate} into use. */
    protected void bind(RecordColumns<R> columns, Object[] arrays) {
        throw notGenerated();
    }

    /** Lists former names and defaults, if there are any. */
    protected void describe(History history) {}

    /** Returns whether its columns keep {@link ChangeMarks}. */
    protected boolean isTracked() {
        return false;
    }

    final RecordColumns<R> createColumns(int capacity) {
        RecordColumns<R> columns = newColumns();
        columns.resize(capacity, 0);
        return columns;
    }

    @Override
    public final List<Schema.Field> fields() {
        return Collections.unmodifiableList(Arrays.asList(fields));
    }
}
