package dev.colonnade.internal.codec;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hashes rows by their saved form. Logs hold the result, so the manual specifies every step.
 *
 * <p>Types and fields count by name and are summed, so their order of declaration does not matter.
 */
public final class RecordHasher implements ColumnType.ObjectHasher {
    private final SaveSettings settings;

    /** Made for the first object column. */
    private @Nullable HashSink sink;

    /** The form of the object column that is being hashed. */
    private @Nullable Form form;

    public RecordHasher(SaveSettings settings) {
        this.settings = settings;
    }

    /** Hashes every component of a range of rows, without their ids. */
    public long rows(EntityTable table, int from, int count) {
        long sum = 0;
        for (int component : table.componentIndexes()) {
            sum += records(table.columnsOf(component), from, count);
        }
        return sum;
    }

    public long records(Columns<?> columns, int from, int count) {
        RecordType<?> type = columns.type();
        long sum = 0;
        for (int field = 0; field < type.fieldCount(); field++) {
            if (!type.field(field).isTransient()) {
                sum += Hashes.fold(Hashes.name(type.field(field).path()), column(columns, field, from, count));
            }
        }
        return Hashes.fold(Hashes.name(type.name()), sum);
    }

    private long column(Columns<?> columns, int field, int from, int count) {
        if (columns.type().field(field).valueType() != null) {
            form = settings.form(columns.type(), field);
        }
        try {
            return columns.type().columnTypes()[field].hash(columns.array(field), from, count, this);
        } catch (RuntimeException e) {
            throw ValueEncoder.refusal(columns.type(), field, e);
        }
    }

    @Override
    public long hash(ValueType type, @Nullable Object value) {
        if (sink == null) {
            sink = new HashSink();
        }
        return sink.hash(Objects.requireNonNull(form), value);
    }
}
