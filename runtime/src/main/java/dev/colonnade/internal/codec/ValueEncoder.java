package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.Plain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives cells their {@link Plain} form, going by each field's declared type and the builder's codecs. */
final class ValueEncoder {
    private final SaveSettings settings;

    ValueEncoder(SaveSettings settings) {
        this.settings = settings;
    }

    /** Refuses records that have fields with no saved form, and names them all. */
    void requireCodecs(List<RecordType<?>> records) {
        new FormSurvey(records, settings).requireCodecs();
    }

    @Nullable
    Object cell(Columns<?> columns, int field, int row) {
        RecordType<?> record = columns.type();
        Object value = columns.cell(field, row);
        try {
            return record.field(field).valueType() == null
                    ? Plain.of(value)
                    : PlainSink.of(settings.form(record, field), value, depth(record, field));
        } catch (RuntimeException e) {
            throw refusal(record, field, e);
        }
    }

    /** Returns how many flattened records stand around a field. */
    static int depth(RecordType<?> record, int field) {
        String path = record.field(field).path();
        int depth = 0;
        for (int dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
            depth++;
        }
        return depth;
    }

    /** Names the field for what writing its value threw. */
    static ColonnadeException refusal(RecordType<?> record, int field, RuntimeException thrown) {
        String reason = thrown instanceof ColonnadeException ? thrown.getMessage() : "Taking it apart threw " + thrown;
        return new ColonnadeException(
                record.label(field) + " has no saved form. " + reason,
                thrown instanceof CodecForm.Failure ? thrown.getCause() : thrown);
    }
}
