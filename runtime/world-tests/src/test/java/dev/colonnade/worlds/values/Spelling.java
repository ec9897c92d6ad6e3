package dev.colonnade.worlds.values;

import dev.colonnade.Entity;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells a value with the class of every part, so that arrays, queues and lost classes can be compared. */
final class Spelling {
    private final UnaryOperator<Entity> entities;

    private Spelling(UnaryOperator<Entity> entities) {
        this.entities = entities;
    }

    static String of(@Nullable Object value) {
        return of(value, entity -> entity);
    }

    /** Spells it as if each entity in it were another. */
    static String of(@Nullable Object value, UnaryOperator<Entity> entities) {
        return new Spelling(entities).spell(value);
    }

    private String spell(@Nullable Object value) {
        return value == null ? "null" : value.getClass().getSimpleName() + "(" + content(value) + ")";
    }

    @SuppressWarnings("JavaUtilDate")
    private String content(Object value) {
        Class<?> type = value.getClass();
        Stream<String> parts;
        if (value instanceof Entity entity) {
            return entities.apply(entity).toString();
        } else if (value instanceof Date date) {
            return Long.toString(date.getTime());
        } else if (value instanceof Optional<?> optional) {
            parts = optional.stream().map(this::spell);
        } else if (type.isArray()) {
            parts = IntStream.range(0, Array.getLength(value)).mapToObj(i -> spell(Array.get(value, i)));
        } else if (type.isRecord()) {
            parts = Stream.of(type.getRecordComponents()).map(field -> spell(get(field, value)));
        } else if (value instanceof Collection<?> items) {
            parts = items.stream().map(this::spell);
        } else if (value instanceof Map<?, ?> map) {
            parts = map.entrySet().stream().map(entry -> spell(entry.getKey()) + "=" + spell(entry.getValue()));
        } else {
            return value.toString();
        }
        boolean isHashed = type == HashSet.class || type == HashMap.class || type == ConcurrentHashMap.class;
        return (isHashed ? parts.sorted() : parts).collect(Collectors.joining(", "));
    }

    private static @Nullable Object get(RecordComponent field, Object record) {
        try {
            return field.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
