package dev.colonnade.internal.column;

import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.RecordType;
import java.util.Objects;

/** Picks each field's {@link ColumnType}. The switch has no default, so a new kind does not compile without one. */
public final class ColumnTypes {
    private ColumnTypes() {}

    public static ColumnType of(FieldType field) {
        return switch (field.kind()) {
            case BOOLEAN -> BooleanColumn.INSTANCE;
            case BYTE -> ByteColumn.INSTANCE;
            case SHORT -> ShortColumn.INSTANCE;
            case CHAR -> CharColumn.INSTANCE;
            case INT -> IntColumn.INSTANCE;
            case LONG -> LongColumn.INSTANCE;
            case FLOAT -> FloatColumn.INSTANCE;
            case DOUBLE -> DoubleColumn.INSTANCE;
            case ENTITY -> EntityColumn.INSTANCE;
            case OBJECT -> ObjectColumn.of(Objects.requireNonNull(field.valueType()));
        };
    }

    /** Returns whether a field's cells may hold an object that can be changed in place. */
    public static boolean isMutable(RecordType<?> type, int field) {
        return type.field(field).valueType() != null && !type.columnTypes()[field].isText();
    }
}
