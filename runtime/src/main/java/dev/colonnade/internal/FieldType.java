package dev.colonnade.internal;

import dev.colonnade.Schema;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One column of a record: a field, or a field of a nested record. */
public final class FieldType implements Schema.Field {
    private final FieldKind kind;

    private final @Nullable ValueType valueType;

    private final String path;
    private final String typeName;
    private boolean isTransient;

    private FieldType(String path, FieldKind kind, String typeName, @Nullable ValueType valueType) {
        this.path = path;
        this.kind = kind;
        this.typeName = typeName;
        this.valueType = valueType;
    }

    public static FieldType of(String path, FieldKind kind) {
        String typeName = kind == FieldKind.ENTITY ? "Entity" : kind.name().toLowerCase(Locale.ROOT);
        return new FieldType(path, kind, typeName, null);
    }

    public static FieldType of(String path, String typeName, ValueType valueType) {
        return new FieldType(path, FieldKind.OBJECT, typeName, valueType);
    }

    public FieldType markTransient() {
        isTransient = true;
        return this;
    }

    public FieldKind kind() {
        return kind;
    }

    /** Returns null unless the kind is {@link FieldKind#OBJECT}. */
    public @Nullable ValueType valueType() {
        return valueType;
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public String typeName() {
        return typeName;
    }

    @Override
    public boolean isTransient() {
        return isTransient;
    }
}
