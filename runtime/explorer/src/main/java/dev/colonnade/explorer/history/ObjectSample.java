package dev.colonnade.explorer.history;

import dev.colonnade.explorer.world.Cell;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.ValueText;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.storage.EntityTable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A few of the objects that a world held at a snapshot. Those that it has replaced by the next one stand for what that
 * snapshot alone keeps alive, which can be far more than its arrays.
 */
final class ObjectSample {
    private static final int PER_COLUMN = 16;
    private static final int MAX_DEPTH = 4;
    private static final int SMALL_OBJECT = 24;

    private final List<Pick> picks = new ArrayList<>();

    /** An object, and how many rows it stands for. */
    private record Pick(Field field, long id, Object value, double rows) {}

    ObjectSample(WorldHandle world, Types types) {
        for (EntityTable table : world.store.tables().ordered()) {
            int count = Math.min(PER_COLUMN, table.size());
            for (int component : count == 0 ? new int[0] : table.columnIndexes()) {
                for (Field field : objectFields(types, types.components(), component)) {
                    for (int i = 0; i < count; i++) {
                        pick(
                                world,
                                field,
                                table.ids()[(int) ((long) table.size() * i / count)],
                                (double) table.size() / count);
                    }
                }
            }
        }
        for (int resource = 0; resource < types.resources().size(); resource++) {
            objectFields(types, types.resources(), resource).forEach(field -> pick(world, field, 0, 1));
        }
    }

    /** Estimates the bytes of the sampled objects that no row holds any more. */
    long bytesReplaced(WorldHandle world) {
        IdentityHashMap<Object, Pick> gone = new IdentityHashMap<>();
        Set<Field> fields = new HashSet<>();
        for (Pick pick : picks) {
            Cell now = world.find(pick.field, pick.id);
            if (now == null || now.value() != pick.value) {
                // An object that was picked twice is shared, and stands for itself alone.
                gone.merge(pick.value, pick, (first, again) -> new Pick(pick.field, pick.id, pick.value, 1));
                fields.add(pick.field);
            }
        }
        for (EntityTable table : world.store.tables().ordered()) {
            for (Field field : fields) {
                if (!field.ofResource() && table.hasColumns(field.type())) {
                    Object[] cells = (Object[]) table.columnsOf(field.type()).array(field.index());
                    for (int row = 0; row < table.size() && !gone.isEmpty(); row++) {
                        gone.remove(cells[row]);
                    }
                }
            }
        }
        return (long) gone.values().stream()
                .mapToDouble(pick -> pick.rows * sizeOf(pick))
                .sum();
    }

    private static List<Field> objectFields(Types types, Registry<RecordType<?>> records, int type) {
        return types.fields(records, type).stream().filter(Field::holdsObjects).toList();
    }

    private void pick(WorldHandle world, Field field, long id, double rows) {
        Cell cell = world.find(field, id);
        Object value = cell == null ? null : cell.value();
        if (value != null) {
            picks.add(new Pick(field, id, value, rows));
        }
    }

    /** An object that cannot be measured from outside counts as much as its saved form. */
    private static long sizeOf(Pick pick) {
        long size = sizeOf(pick.value, 0);
        String json = size == SMALL_OBJECT ? ValueText.json(pick.field, pick.value) : null;
        return json == null ? size : size + 2L * json.length();
    }

    /** Takes all elements to be as large as the first. */
    private static long sizeOf(@Nullable Object value, int depth) {
        if (value == null || value instanceof Enum<?>) {
            return 0;
        } else if (value instanceof CharSequence text) {
            return 2 * SMALL_OBJECT + (long) text.length();
        } else if (value instanceof Object[] items) {
            return sizeOf(Arrays.asList(items), depth);
        } else if (value.getClass().isArray()) {
            int width = value instanceof byte[] || value instanceof boolean[]
                    ? 1
                    : value instanceof long[] || value instanceof double[] ? 8 : 4;
            return SMALL_OBJECT + (long) width * Array.getLength(value);
        } else if (value instanceof Map<?, ?> map && depth < MAX_DEPTH) {
            return sizeOf(map.keySet(), depth) + sizeOf(map.values(), depth) + (long) SMALL_OBJECT * map.size();
        } else if (value instanceof Collection<?> items && depth < MAX_DEPTH && !items.isEmpty()) {
            return 2 * SMALL_OBJECT
                    + items.size() * (4 + sizeOf(items.iterator().next(), depth + 1));
        }
        return SMALL_OBJECT;
    }
}
