package dev.colonnade.internal.codec;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.SparseColumns;
import java.util.Arrays;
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

    /** Hashes the components of a table's rows. */
    public long rows(EntityTable table) {
        long sum = dense(table, 0, table.size());
        for (int i = 0; table.hasSparse() && i < table.columnIndexes().length; i++) {
            int component = table.columnIndexes()[i];
            if (Arrays.binarySearch(table.componentIndexes(), component) < 0
                    && table.nextWith(component, 0) < table.size()) {
                sum += sparse(table, component);
            }
        }
        return sum;
    }

    /** Hashes one row of a table where spawns wait, whose rows all have the same components. */
    public long row(EntityTable waiting, int row) {
        return dense(waiting, row, 1);
    }

    private long dense(EntityTable table, int from, int count) {
        long sum = 0;
        for (int component : table.componentIndexes()) {
            sum += records(table.columnsOf(component), from, count);
        }
        return sum;
    }

    private long sparse(EntityTable table, int component) {
        Columns<?> columns = table.columnsOf(component);
        RecordType<?> type = columns.type();
        long sum = 0;
        for (int word = 0; word < SparseColumns.words(table.size()); word++) {
            sum += Hashes.at(word, table.holders(component, word));
        }
        for (int field = 0; field < type.fieldCount(); field++) {
            if (type.field(field).isTransient()) {
                continue;
            }
            long runs = 0;
            for (int from = table.nextWith(component, 0); from < table.size(); ) {
                int to = table.nextWithout(component, from);
                runs += Hashes.fold(from, column(columns, field, from, to - from));
                from = table.nextWith(component, to);
            }
            sum += Hashes.fold(Hashes.name(type.field(field).path()), runs);
        }
        return Hashes.fold(Hashes.name(type.name()), sum);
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
