package dev.colonnade.internal.column;

import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.base.Hashes;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
    public boolean same(Object first, int firstRow, Object second, int secondRow) {
        return ((Object[]) first)[firstRow] == ((Object[]) second)[secondRow];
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
    public void move(@Nullable Object[] arrays, Moves moves) {
        for (int i = 0, count = moves.count; i < count; i++) {
            @Nullable Object[] from = (Object[]) Objects.requireNonNull(arrays[moves.sources[i]]);
            @Nullable Object[] to = (Object[]) arrays[moves.targets[i]];
            int row = moves.rows[i];
            if (to != null) {
                to[moves.targetRows[i]] = from[row];
            }
            from[row] = from[moves.lasts[i]];
            from[moves.lasts[i]] = null;
        }
    }

    @Override
    void shuffle(Object array, CellShuffle order) {
        order.apply((Object[]) array);
    }

    @Override
    public int touch(Object array, int[] rows, int from, int to) {
        Object[] cells = (Object[]) array;
        int seen = 0;
        for (int i = from; i < to; i++) {
            seen += cells[rows[i]] == null ? 0 : 1;
        }
        return seen;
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
    public boolean isText() {
        return type.rawClass() == String.class || type.rawClass() == Character.class || type.constants() != null;
    }

    /** Returns whether a value is of a type, looking into the JDK's collections, maps and optionals. */
    private static boolean fits(ValueType type, @Nullable Object value) {
        if (value == null) {
            return true;
        }
        List<ValueType> arguments = type.arguments();
        if (!type.rawClass().isInstance(value)) {
            return false;
        }
        // The arguments of a user's class need not be its elements.
        if (!type.rawClass().getName().startsWith("java.util.")) {
            return true;
        }
        if (arguments.size() == 1 && value instanceof Collection<?> items) {
            return allFit(arguments.get(0), items);
        }
        if (arguments.size() == 1 && value instanceof Optional<?> optional) {
            return fits(arguments.get(0), optional.orElse(null));
        }
        if (arguments.size() == 2 && value instanceof Map<?, ?> map) {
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
