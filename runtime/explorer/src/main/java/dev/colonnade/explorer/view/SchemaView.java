package dev.colonnade.explorer.view;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Kind;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a world's types. */
public final class SchemaView {
    private SchemaView() {}

    public static Object of(Types types) {
        return Json.object(
                "world", types.world(),
                "components", describe(types, types.components()),
                "resources", describe(types, types.resources()),
                "events", describe(types, types.events()));
    }

    private static List<Object> describe(Types types, Registry<RecordType<?>> records) {
        List<Object> described = new ArrayList<>();
        for (int type = 0; type < records.size(); type++) {
            Map<String, @Nullable Object> entry = Json.object(
                    "name", records.nameOf(type),
                    "fields",
                            types.fields(records, type).stream()
                                    .map(SchemaView::describe)
                                    .toList());
            if (records == types.components()) {
                entry.put("sparse", types.isSparse(type));
            }
            described.add(entry);
        }
        return described;
    }

    private static Object describe(Field field) {
        Map<String, @Nullable Object> entry = Json.object(
                "name", field.name(),
                "type", field.declared().typeName(),
                "kind", field.kind().name().toLowerCase(Locale.ROOT),
                "transient", field.declared().isTransient(),
                "nullable", field.isNullable());
        if (field.kind() == Kind.ENUM) {
            entry.put("constants", field.words());
        }
        return entry;
    }
}
