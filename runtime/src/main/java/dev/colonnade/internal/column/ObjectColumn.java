package dev.colonnade.internal.column;

import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.json.SavedNode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Enums or other references of one declared type. */
final class ObjectColumn extends ColumnType {
    private final ValueType type;

    private ObjectColumn(ValueType type) {
        this.type = type;
    }

    static ColumnType of(ValueType type) {
        return new ObjectColumn(type);
    }

    @Override
    public @Nullable Object get(Object array, int row) {
        return ((Object[]) array)[row];
    }

    @Override
    public boolean set(Object array, int row, @Nullable Object value) {
        if (fits(type, value)) {
            ((Object[]) array)[row] = value;
            return true;
        }
        return false;
    }

    @Override
    public boolean holds(Object array, int row, @Nullable Object value) {
        Object cell = ((Object[]) array)[row];
        return value == null ? cell == null : value.equals(cell);
    }

    @Override
    public boolean same(Object first, Object second, int row) {
        return ((Object[]) first)[row] == ((Object[]) second)[row];
    }

    @Override
    void move(Object source, @Nullable Object target, int[] rows, int count, int last, int base) {
        @Nullable Object[] from = (Object[]) source;
        @Nullable Object[] to = (Object[]) target;
        for (int i = 0; i < count; i++) {
            if (to != null) {
                to[base + i] = from[rows[i]];
            }
            from[rows[i]] = from[last - i];
            from[last - i] = null;
        }
    }

    @Override
    public long hash(Object array, int from, int count, ObjectHasher objects) {
        Object[] cells = (Object[]) array;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Hashes.at(i, objects.hash(type, cells[from + i]));
        }
        return sum;
    }

    @Override
    public boolean read(SavedNode node, Object array, int row, ObjectReader objects) {
        Object value = objects.decode(type, node);
        if (value == DROPPED) {
            return false;
        }
        ((Object[]) array)[row] = value;
        return true;
    }

    @Override
    public boolean isText() {
        return type.rawClass() == String.class || type.rawClass() == Character.class || type.constants() != null;
    }

    /** Returns whether a value is of a type, looking into lists, sets and maps. */
    private static boolean fits(ValueType type, @Nullable Object value) {
        if (value == null) {
            return true;
        }
        Class<?> raw = type.rawClass();
        List<ValueType> arguments = type.arguments();
        if (!raw.isInstance(value)) {
            return false;
        }
        if (arguments.size() == 1 && (raw == List.class || raw == Set.class || raw == Collection.class)) {
            return allFit(arguments.get(0), (Collection<?>) value);
        }
        if (arguments.size() == 2 && raw == Map.class) {
            Map<?, ?> map = (Map<?, ?>) value;
            return allFit(arguments.get(0), map.keySet()) && allFit(arguments.get(1), map.values());
        }
        return true;
    }

    private static boolean allFit(ValueType type, Collection<?> values) {
        for (Object value : values) {
            if (!fits(type, value)) {
                return false;
            }
        }
        return true;
    }
}
