package dev.colonnade.explorer.world;

import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.ValueType;

/** How a field's values are read, written and compared. */
public enum Kind {
    WHOLE,
    REAL,
    BOOLEAN,
    ENUM,
    ENTITY,
    TEXT,
    JSON;

    static Kind of(FieldType field) {
        ValueType type = field.valueType();
        if (type != null) {
            return type.constants() != null ? ENUM : type.rawClass() == String.class ? TEXT : JSON;
        }
        return switch (field.kind()) {
            case BYTE, SHORT, INT, LONG -> WHOLE;
            case FLOAT, DOUBLE -> REAL;
            case BOOLEAN -> BOOLEAN;
            case CHAR -> TEXT;
            case ENTITY -> ENTITY;
            case OBJECT -> JSON;
        };
    }

    public boolean isNumber() {
        return this == WHOLE || this == REAL;
    }
}
