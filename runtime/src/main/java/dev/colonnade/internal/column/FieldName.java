package dev.colonnade.internal.column;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.Suggestions;
import java.util.ArrayList;
import java.util.List;

/** A name such as {@code "Position.at.x"}, resolved to indexes. */
public final class FieldName {
    public final int type;
    public final int field;

    private FieldName(int type, int field) {
        this.type = type;
        this.field = field;
    }

    public static FieldName resolve(Registry<RecordType<?>> types, String name) {
        int dot = Require.value(name, "A field's name").indexOf('.');
        int type = dot < 0 ? -1 : types.find(name.substring(0, dot));
        if (type >= 0) {
            RecordType<?> record = types.get(type);
            String path = name.substring(dot + 1);
            for (int field = 0; field < record.fieldCount(); field++) {
                if (record.field(field).path().equals(path)) {
                    return new FieldName(type, field);
                }
            }
        }
        List<String> known = new ArrayList<>();
        for (RecordType<?> candidate : types.all()) {
            for (int field = 0; field < candidate.fieldCount(); field++) {
                known.add(candidate.label(field));
            }
        }
        throw Suggestions.unknown("field", name, known);
    }
}
