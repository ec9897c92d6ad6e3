package dev.colonnade.internal.codec;

import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one type's records straight from their columns. */
final class RecordWriter {
    private final RecordType<?> type;
    private final SaveSettings settings;
    private final Field root;

    RecordWriter(RecordType<?> type, SaveSettings settings) {
        this.type = type;
        this.settings = settings;
        root = new Field(FieldTree.of(type), type);
    }

    /** Writes a record under the name of its type. */
    void member(Columns<?> columns, int row, JsonOutput out) throws IOException {
        record(root, columns, row, out);
    }

    private void record(Field record, Columns<?> columns, int row, JsonOutput out) throws IOException {
        out.key(record.key);
        out.beginObject();
        for (Field field : record.children) {
            if (field.kind == null) {
                record(field, columns, row, out);
            } else {
                out.key(field.key);
                cell(field, field.kind, columns.array(field.column), row, out);
            }
        }
        out.endObject();
    }

    private void cell(Field field, FieldKind kind, Object array, int row, JsonOutput out) throws IOException {
        switch (kind) {
            case BOOLEAN -> out.bool(((boolean[]) array)[row]);
            case BYTE -> out.whole(((byte[]) array)[row]);
            case SHORT -> out.whole(((short[]) array)[row]);
            case CHAR -> out.character(((char[]) array)[row]);
            case INT -> out.whole(((int[]) array)[row]);
            case LONG -> out.whole(((long[]) array)[row]);
            case FLOAT -> out.real(((float[]) array)[row]);
            case DOUBLE -> out.real(((double[]) array)[row]);
            case ENTITY -> out.entity(((long[]) array)[row]);
            case OBJECT -> object(field, ((Object[]) array)[row], out);
        }
    }

    private void object(Field field, @Nullable Object value, JsonOutput out) throws IOException {
        try {
            if (field.objects == null) {
                field.objects = ObjectCells.writer(type, field.column, settings);
            }
            field.objects.write(value, out);
        } catch (RuntimeException e) {
            throw ValueEncoder.refusal(type, field.column, e);
        }
    }

    /** A field that is saved. */
    private static final class Field {
        final JsonOutput.Key key;
        final int column;

        /** Null for a record. */
        final @Nullable FieldKind kind;

        final Field[] children;
        ObjectCells.@Nullable Writer objects;

        Field(FieldTree tree, RecordType<?> type) {
            key = new JsonOutput.Key(tree.name);
            column = tree.column;
            kind = column < 0 ? null : type.field(column).kind();
            List<Field> saved = new ArrayList<>();
            for (FieldTree child : tree.children) {
                if (child.saved) {
                    saved.add(new Field(child, type));
                }
            }
            children = saved.toArray(new Field[0]);
        }
    }
}
