package dev.colonnade.explorer.view;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.world.Cell;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Kind;
import dev.colonnade.explorer.world.ValueText;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.EntityText;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Shows the values of one component or resource. */
final class RecordView {
    private static final int MAX_REFERENCES = 50;

    private RecordView() {}

    static Object of(List<Field> fields, Columns<?> columns, int row) {
        return Json.object(
                "name", columns.type().name(),
                "fields",
                        fields.stream()
                                .map(field -> of(new Cell(field, columns, row)))
                                .toList());
    }

    private static Object of(Cell cell) {
        Field field = cell.field();
        Object value = cell.value();
        String json = ValueText.json(field, value);
        boolean hasForm = field.kind() != Kind.JSON || json != null;
        String text = json != null && value != null ? json : cell.text();
        Set<String> entities = new LinkedHashSet<>();
        if (hasForm) {
            field.visitEntities(value, id -> {
                if (entities.size() < MAX_REFERENCES) {
                    entities.add(EntityText.format(id));
                }
            });
        }
        return Json.object(
                "name",
                field.name(),
                "value",
                ValueText.cut(text),
                "editable",
                hasForm && (text == null || text.length() <= ValueText.LIMIT),
                "entities",
                entities);
    }
}
