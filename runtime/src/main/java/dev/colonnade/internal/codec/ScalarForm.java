package dev.colonnade.internal.codec;

import dev.colonnade.Entity;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.json.JsonCursor;
import java.io.IOException;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A primitive, its box, a string or an entity. */
final class ScalarForm extends Form {
    private enum Kind {
        BOOLEAN(boolean.class, Boolean.class, false),
        BYTE(byte.class, Byte.class, (byte) 0),
        SHORT(short.class, Short.class, (short) 0),
        CHAR(char.class, Character.class, '\0'),
        INT(int.class, Integer.class, 0),
        LONG(long.class, Long.class, 0L),
        FLOAT(float.class, Float.class, 0f),
        DOUBLE(double.class, Double.class, 0d),
        STRING(String.class, String.class, null),
        ENTITY(Entity.class, Entity.class, Entity.NONE);

        final Class<?> plain;
        final Class<?> boxed;

        @SuppressWarnings("ImmutableEnumChecker") // A box or an entity.
        final @Nullable Object zero;

        Kind(Class<?> plain, Class<?> boxed, @Nullable Object zero) {
            this.plain = plain;
            this.boxed = boxed;
            this.zero = zero;
        }
    }

    private final Kind kind;

    private ScalarForm(ValueType type, Kind kind) {
        super(type);
        this.kind = kind;
    }

    /** Returns null for any other type. */
    static @Nullable Form find(ValueType type) {
        for (Kind kind : Kind.values()) {
            if (type.rawClass() == kind.plain || type.rawClass() == kind.boxed) {
                return new ScalarForm(type, kind);
            }
        }
        return null;
    }

    static Form of(Class<?> primitive) {
        return Objects.requireNonNull(find(ValueType.of(primitive)));
    }

    /** Returns what a field of any type holds when it is not loaded: zero, false, no entity or null. */
    static @Nullable Object zero(Class<?> type) {
        for (Kind kind : Kind.values()) {
            if (type == kind.plain) {
                return kind.zero;
            }
        }
        return null;
    }

    @Override
    boolean accepts(Object value) {
        return kind.boxed.isInstance(value);
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        switch (kind) {
            case BOOLEAN -> out.bool((Boolean) value);
            case BYTE, SHORT, INT, LONG -> out.whole(((Number) value).longValue());
            case CHAR -> out.character((Character) value);
            case FLOAT -> out.real(((Float) value).floatValue());
            case DOUBLE -> out.real(((Double) value).doubleValue());
            case STRING -> out.string((String) value);
            case ENTITY -> out.entity(((Entity) value).id());
        }
    }

    @Override
    Object readValue(JsonCursor in) {
        return switch (kind) {
            case BOOLEAN -> in.asBoolean();
            case BYTE -> (byte) in.whole(Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> (short) in.whole(Short.MIN_VALUE, Short.MAX_VALUE);
            case CHAR -> in.asChar();
            case INT -> in.asInt();
            case LONG -> in.asLong();
            case FLOAT -> in.asFloat();
            case DOUBLE -> in.asDouble();
            case STRING -> in.asString();
            case ENTITY -> Entity.of(in.asId());
        };
    }

    @Override
    Object redirectValue(Object value, LongUnaryOperator ids) {
        if (!(value instanceof Entity entity)) {
            return value;
        }
        long id = ids.applyAsLong(entity.id());
        return id == entity.id() ? value : Entity.of(id);
    }

    @Override
    boolean isString() {
        return kind == Kind.STRING || kind == Kind.CHAR || kind == Kind.ENTITY;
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
