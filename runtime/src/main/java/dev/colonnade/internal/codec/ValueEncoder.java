package dev.colonnade.internal.codec;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.Plain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives cells their {@link Plain} form, going by each field's declared type and the builder's codecs. */
final class ValueEncoder {
    private static final List<Class<?>> SCALARS = Arrays.asList(
            String.class,
            Entity.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private final Map<Class<?>, Codec<?>> codecs;

    ValueEncoder(SaveSettings settings) {
        codecs = settings.codecs;
    }

    static boolean isCollection(ValueType type) {
        return type.arguments().size() == 1 && (type.rawClass() == List.class || type.rawClass() == Set.class);
    }

    static boolean isMap(ValueType type) {
        return type.arguments().size() == 2 && type.rawClass() == Map.class;
    }

    static String advice(ValueType type) {
        String name = type.rawClass().getSimpleName();
        return name + " has no codec. Give the builder codec(" + name + ".class, ...), or mark the field @Transient.";
    }

    /** Refuses a record that has a field with no saved form. */
    void requireCodecs(RecordType<?> record) {
        for (int index = 0; index < record.fieldCount(); index++) {
            FieldType field = record.field(index);
            ValueType type = field.valueType();
            ValueType lacking = type == null || field.isTransient() ? null : lacking(type);
            if (lacking != null) {
                throw refusal(record, index, advice(lacking), null);
            }
        }
    }

    @Nullable
    Object cell(Columns<?> columns, int field, int row) {
        ValueType type = columns.type().field(field).valueType();
        Object value = columns.cell(field, row);
        try {
            return type == null ? Plain.of(value) : encode(type, value);
        } catch (RuntimeException e) {
            throw refusal(columns.type(), field, e);
        }
    }

    /** Names the field for what {@link #encode} threw. */
    static ColonnadeException refusal(RecordType<?> record, int field, RuntimeException thrown) {
        String reason = thrown instanceof ColonnadeException ? thrown.getMessage() : "Its codec threw " + thrown;
        return refusal(record, field, reason, thrown);
    }

    private static ColonnadeException refusal(
            RecordType<?> record, int field, @Nullable String reason, @Nullable Throwable cause) {
        return new ColonnadeException(record.label(field) + " has no saved form. " + reason, cause);
    }

    private @Nullable ValueType lacking(ValueType type) {
        if (codecs.containsKey(type.rawClass()) || isScalar(type)) {
            return null;
        }
        if (!isCollection(type) && !isMap(type)) {
            return type;
        }
        for (ValueType argument : type.arguments()) {
            ValueType lacking = lacking(argument);
            if (lacking != null) {
                return lacking;
            }
        }
        return null;
    }

    private static boolean isScalar(ValueType type) {
        return type.constants() != null || SCALARS.contains(type.rawClass());
    }

    @SuppressWarnings("unchecked") // A codec is keyed by its own class.
    @Nullable
    Object encode(ValueType type, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        if (!type.rawClass().isInstance(value)) {
            throw new ColonnadeException("It holds a " + value.getClass().getName() + " in place of a "
                    + type.rawClass().getSimpleName() + ".");
        }
        Codec<Object> codec = (Codec<Object>) codecs.get(type.rawClass());
        if (codec != null) {
            return Plain.of(Require.value(codec.encode(value), "A codec's result"));
        } else if (isScalar(type)) {
            return Plain.of(value);
        } else if (isCollection(type)) {
            List<@Nullable Object> items = new ArrayList<>();
            for (Object item : (Collection<?>) value) {
                items.add(encode(type.arguments().get(0), item));
            }
            return type.rawClass() == Set.class ? new Plain.Unordered(items) : items;
        } else if (isMap(type)) {
            return map(type, (Map<?, ?>) value);
        }
        throw new ColonnadeException(advice(type));
    }

    /** Returns an object if every key is saved as a string, and otherwise pairs. */
    private Object map(ValueType type, Map<?, ?> map) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        List<@Nullable Object> pairs = new ArrayList<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Object key = encode(type.arguments().get(0), entry.getKey());
            Object value = encode(type.arguments().get(1), entry.getValue());
            pairs.add(Arrays.asList(key, value));
            if (key instanceof String name) {
                members.put(name, value);
            }
        }
        return members.size() == pairs.size() ? members : new Plain.Unordered(pairs);
    }
}
