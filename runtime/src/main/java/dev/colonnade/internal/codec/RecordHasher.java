package dev.colonnade.internal.codec;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.storage.EntityTable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hashes rows by their saved form. Logs hold the result, so the manual specifies every step.
 *
 * <p>Types and fields count by name and are summed, so their order of declaration does not matter.
 */
public final class RecordHasher implements ColumnType.ObjectHasher {
    private final ValueEncoder encoder;

    public RecordHasher(SaveSettings settings) {
        encoder = new ValueEncoder(settings);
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
        try {
            return columns.type().columnTypes()[field].hash(columns.array(field), from, count, this);
        } catch (RuntimeException e) {
            throw ValueEncoder.refusal(columns.type(), field, e);
        }
    }

    @Override
    public long hash(ValueType type, @Nullable Object value) {
        return plain(encoder.encode(type, value));
    }

    private static long plain(@Nullable Object value) {
        long sum = 0;
        if (value == null) {
            return 0;
        } else if (value instanceof String text) {
            return Hashes.fold(1, Hashes.name(text));
        } else if (value instanceof Boolean flag) {
            return Hashes.fold(2, flag ? 1 : 0);
        } else if (value instanceof Long whole) {
            return Hashes.fold(3, whole);
        } else if (value instanceof Number real) {
            return Hashes.fold(4, Double.doubleToLongBits(real.doubleValue()));
        } else if (value instanceof List<?> items) {
            int position = 0;
            for (Object item : items) {
                sum += Hashes.at(position++, plain(item));
            }
            return Hashes.fold(5, sum);
        } else if (value instanceof Plain.Unordered set) {
            for (Object item : set.items) {
                sum += Hashes.fold(0, plain(item));
            }
            return Hashes.fold(6, sum);
        }
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            sum += Hashes.fold(plain(entry.getKey()), plain(entry.getValue()));
        }
        return Hashes.fold(7, sum);
    }
}
