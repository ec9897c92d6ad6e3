package dev.colonnade.internal.codec;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.History;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.SavedNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the value of an object column, going by its declared type and the builder's codecs. */
final class ValueDecoder implements ColumnType.ObjectReader {

    private final SaveSettings settings;
    private final History history;
    private final Map<Class<?>, Map<String, Enum<?>>> constants = new HashMap<>();

    ValueDecoder(SaveSettings settings, History history) {
        this.settings = settings;
        this.history = history;
    }

    /** Words the error for a name that the world does not know. */
    static ColonnadeException unknown(SavedNode node, String what, String name, Collection<String> known) {
        return node.fault("The " + what + " " + SavedNode.quote(name) + " is unknown; known here are " + known
                + ". Use @Formerly or a migration if it was renamed, or dropUnknown(true) to drop it.");
    }

    @Override
    public @Nullable Object decode(ValueType type, SavedNode node) {
        if (node.isNull()) {
            return null;
        }
        Codec<?> codec = settings.codecs.get(type.rawClass());
        if (codec != null) {
            try {
                return type.rawClass().cast(codec.decode(node));
            } catch (RuntimeException e) {
                throw node.blame("The codec of " + type.rawClass().getSimpleName(), e);
            }
        } else if (type.constants() != null) {
            return constant(type.rawClass(), type.constants(), node);
        } else if (ValueEncoder.isCollection(type)) {
            return collection(type, node);
        } else if (ValueEncoder.isMap(type)) {
            return map(type, node);
        }
        return scalar(type, node);
    }

    private static Object scalar(ValueType type, SavedNode node) {
        Class<?> raw = type.rawClass();
        if (raw == String.class) {
            return node.asString();
        } else if (raw == Entity.class) {
            return node.asEntity();
        } else if (raw == Boolean.class) {
            return node.asBoolean();
        } else if (raw == Character.class) {
            return node.asChar();
        } else if (raw == Byte.class) {
            return (byte) node.whole(Byte.MIN_VALUE, Byte.MAX_VALUE);
        } else if (raw == Short.class) {
            return (short) node.whole(Short.MIN_VALUE, Short.MAX_VALUE);
        } else if (raw == Integer.class) {
            return node.asInt();
        } else if (raw == Long.class) {
            return node.asLong();
        } else if (raw == Float.class) {
            return node.asFloat();
        } else if (raw == Double.class) {
            return node.asDouble();
        }
        throw node.fault(ValueEncoder.advice(type));
    }

    private Object constant(Class<?> type, List<Enum<?>> all, SavedNode node) {
        Enum<?> constant =
                constants.computeIfAbsent(type, unused -> byName(all)).get(node.asString());
        if (constant == null && !settings.dropsUnknown()) {
            List<String> known = new ArrayList<>();
            all.forEach(each -> known.add(each.name()));
            throw unknown(node, type.getSimpleName(), node.asString(), known);
        }
        return constant == null ? ColumnType.DROPPED : constant;
    }

    private Map<String, Enum<?>> byName(List<Enum<?>> all) {
        Map<String, Enum<?>> byName = new HashMap<>();
        all.forEach(constant -> history.formerNames(constant).forEach(name -> byName.put(name, constant)));
        all.forEach(constant -> byName.put(constant.name(), constant));
        return byName;
    }

    private Object collection(ValueType type, SavedNode node) {
        Collection<@Nullable Object> items = type.rawClass() == Set.class ? new LinkedHashSet<>() : new ArrayList<>();
        for (SavedNode item : node.items()) {
            Object value = decode(type.arguments().get(0), item);
            if (value != ColumnType.DROPPED) {
                items.add(value);
            }
        }
        return items;
    }

    private Object map(ValueType type, SavedNode node) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        if (node.kind == SavedNode.Kind.ARRAY) {
            for (SavedNode pair : node.items()) {
                if (pair.items().size() != 2) {
                    throw pair.fault("Expected a key and a value, but found "
                            + pair.items().size() + " elements.");
                }
                put(map, type, pair.items().get(0), pair.items().get(1));
            }
        } else {
            for (SavedNode member : node.members().values()) {
                put(map, type, member.keyNode(), member);
            }
        }
        return map;
    }

    private void put(
            Map<@Nullable Object, @Nullable Object> map, ValueType type, SavedNode keyNode, SavedNode valueNode) {
        Object key = decode(type.arguments().get(0), keyNode);
        Object value = key == ColumnType.DROPPED
                ? ColumnType.DROPPED
                : decode(type.arguments().get(1), valueNode);
        if (map.containsKey(key)) {
            throw keyNode.fault("The map has this key twice.");
        }
        if (value != ColumnType.DROPPED) {
            map.put(key, value);
        }
    }
}
