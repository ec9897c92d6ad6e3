package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.JsonOutput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads, writes and copies the values of one object column by their saved form, for a tool. */
public final class ObjectValues {
    private final RecordType<?> record;
    private final int field;
    private final Form form;

    /** The field must not be transient. */
    public ObjectValues(SaveSettings settings, RecordType<?> record, int field) {
        this.record = record;
        this.field = field;
        form = settings.form(record, field);
    }

    /** Returns a value's {@link dev.colonnade.internal.json.Plain} form, or throws if it has none. */
    public @Nullable Object plain(@Nullable Object value) {
        try {
            return PlainSink.of(form, value, ValueEncoder.depth(record, field));
        } catch (RuntimeException e) {
            throw ValueEncoder.refusal(record, field, e);
        }
    }

    public @Nullable Object parse(String json) {
        return read(JsonInput.parse(record.label(field), json).cursor());
    }

    /** Tells of each entity that a value refers to. */
    public void visitEntities(@Nullable Object value, LongConsumer visitor) {
        try {
            form.redirect(value, id -> {
                visitor.accept(id);
                return id;
            });
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns values that share nothing with some others, as if they had been saved and loaded. */
    public List<@Nullable Object> copies(List<Object> values) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            JsonOutput out = new JsonOutput(bytes, 0);
            for (Object value : values) {
                out.value(plain(value));
                out.endLine();
            }
            out.flush();
            JsonInput in = JsonInput.of(record.label(field), new ByteArrayInputStream(bytes.toByteArray()));
            List<@Nullable Object> copies = new ArrayList<>();
            while (in.nextValue()) {
                copies.add(read(in));
            }
            return copies;
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    private @Nullable Object read(JsonCursor in) {
        Object value = form.read(in);
        if (value == ColumnType.DROPPED) {
            throw new ColonnadeException(record.label(field) + " has no such constant or subtype.");
        }
        return value;
    }
}
