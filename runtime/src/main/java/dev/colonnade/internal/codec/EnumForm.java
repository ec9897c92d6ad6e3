package dev.colonnade.internal.codec;

import dev.colonnade.internal.History;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An enum constant, by its name. */
final class EnumForm extends Form {
    private final Map<String, Enum<?>> byName = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final boolean dropsUnknown;

    EnumForm(ValueType type, List<Enum<?>> constants, History history, boolean dropsUnknown) {
        super(type);
        this.dropsUnknown = dropsUnknown;
        for (Enum<?> constant : constants) {
            for (String former : history.formerNames(constant)) {
                byName.put(former, constant);
            }
        }
        for (Enum<?> constant : constants) {
            byName.put(constant.name(), constant);
            names.add(constant.name());
        }
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        out.string(((Enum<?>) value).name());
    }

    @Override
    Object readValue(JsonCursor in) {
        Enum<?> constant = byName.get(in.asString());
        if (constant == null && !dropsUnknown) {
            throw ValueDecoder.unknown(in.place(), name(), in.asString(), names);
        }
        return constant == null ? ColumnType.DROPPED : constant;
    }

    @Override
    boolean isString() {
        return true;
    }

    @Override
    boolean isExact() {
        return true;
    }

    @Override
    int format() {
        return 1;
    }
}
