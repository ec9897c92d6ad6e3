package dev.colonnade.internal;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a world's state. Logs hold the result, so the manual specifies every step.
 *
 * <p>Types and fields count by name and are summed, so their order of declaration does not matter. What only instance
 * systems can tell apart is left out: peers may draw at different rates.
 */
final class Checksum {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final Engine engine;
    private final Store store;
    private final ValueEncoder encoder;

    Checksum(Engine engine) {
        this.engine = engine;
        store = engine.store;
        encoder = new ValueEncoder(engine.saves);
    }

    long compute() {
        long hash = fold(fold(fold(0, engine.seed), engine.clock.tick), Double.doubleToLongBits(engine.clock.elapsed));
        hash = fold(fold(fold(hash, calls()), systems()), ids());
        long resources = 0;
        for (RecordColumns<?> resource : store.resources) {
            resources += records(resource, 0, 1);
        }
        hash = fold(hash, resources);
        for (Table table : store.tables.ordered) {
            if (table.size > 0) {
                hash = fold(fold(hash, longs(table.ids, 0, table.size)), rows(table, 0, table.size));
            }
        }
        long[] children = store.forest.parentsFirst();
        for (int i = 0; i < store.forest.size(); i++) {
            hash = fold(fold(hash, children[i]), store.forest.parent(children[i]));
        }
        return fold(hash, pending());
    }

    private static long fold(long hash, long value) {
        return RowRng.mix((hash + GAMMA) ^ value);
    }

    /** A sum of these depends on each value's place, and has no chain of dependent steps. */
    private static long at(int position, long value) {
        return RowRng.mix(value + (position + 1L) * GAMMA);
    }

    private long calls() {
        long sum = 0;
        for (Phase phase : engine.phases) {
            boolean decides = false;
            for (SystemRun system : phase.systems) {
                decides |= (system.type.random || system.type.every > 1) && !system.type.instance;
            }
            sum += decides ? fold(RowRng.hash(phase.name), phase.calls) : 0;
        }
        return sum;
    }

    private long systems() {
        long sum = 0;
        for (SystemRun system : engine.systems) {
            if (system.type.instance) {
                continue;
            }
            sum += system.wanted ? 0 : fold(system.nameHash(), 0);
            sum += unseenChanges(system);
            for (EventReader<?> reader : system.readers) {
                RowBuffer<?> events = reader.log.buffer;
                int unread = events.size - reader.next;
                if (unread > 0 || reader.lost > 0) {
                    long counts = fold(fold(system.nameHash(), reader.lost), unread);
                    sum += fold(counts, records(events.columns, reader.next, unread));
                }
            }
        }
        return sum;
    }

    private long unseenChanges(SystemRun system) {
        long sum = 0;
        for (int i = 0; i < system.watchedComponents.length; i++) {
            long key = fold(system.nameHash(), RowRng.hash(system.type.changed[i]));
            for (Table table : store.tables.ordered) {
                RecordColumns<?> columns = table.find(system.watchedComponents[i]);
                for (int row = 0; columns != null && row < table.size; row++) {
                    sum += (columns.marks[row] & system.changeBits[i]) == 0 ? 0 : fold(key, table.ids[row]);
                }
            }
        }
        return sum;
    }

    private long ids() {
        EntityIndex index = store.index;
        long hash = fold(0, index.used);
        for (int free = index.freeHead; free != 0; free = EntityIndex.row(index.slots[free])) {
            hash = fold(hash, (long) EntityIndex.generation(index.slots[free]) << 32 | free);
        }
        return hash;
    }

    private long pending() {
        ChangeQueue queue = store.pending;
        long hash = 0;
        for (int change = 0; change < queue.size; change++) {
            int subject = queue.subject(change);
            int row = queue.rows[change];
            long values = switch (queue.kind(change)) {
                case ChangeQueue.ADD -> records(queue.values(subject).columns, row, 1);
                case ChangeQueue.REMOVE -> RowRng.hash(engine.type.components.get(subject).name);
                case ChangeQueue.SPAWN, ChangeQueue.SPAWN_UNDECLARED -> rows(queue.waiting(change), row, 1);
                default -> 0;
            };
            int kind = queue.isSpawn(change) ? ChangeQueue.SPAWN : queue.kind(change);
            hash = fold(fold(fold(hash, kind), queue.ids[change]), values);
        }
        return hash;
    }

    private long rows(Table table, int from, int count) {
        long sum = 0;
        for (int component : table.components) {
            sum += records(table.columns(component), from, count);
        }
        return sum;
    }

    private long records(RecordColumns<?> columns, int from, int count) {
        FieldType[] fields = columns.type.fields;
        long sum = 0;
        for (int field = 0; field < fields.length; field++) {
            if (!fields[field].isTransient()) {
                sum += fold(RowRng.hash(fields[field].path()), column(columns, field, from, count));
            }
        }
        return fold(RowRng.hash(columns.type.name), sum);
    }

    private long column(RecordColumns<?> columns, int field, int from, int count) {
        Object array = columns.arrays[field];
        long sum = 0;
        if (array instanceof long[] cells) {
            sum = longs(cells, from, count);
        } else if (array instanceof float[] cells) {
            for (int i = 0; i < count; i++) {
                sum += at(i, Float.floatToIntBits(cells[from + i]));
            }
        } else if (array instanceof double[] cells) {
            for (int i = 0; i < count; i++) {
                sum += at(i, Double.doubleToLongBits(cells[from + i]));
            }
        } else if (array instanceof int[] cells) {
            for (int i = 0; i < count; i++) {
                sum += at(i, cells[from + i]);
            }
        } else if (array instanceof short[] cells) {
            for (int i = 0; i < count; i++) {
                sum += at(i, cells[from + i]);
            }
        } else if (array instanceof char[] cells) {
            for (int i = 0; i < count; i++) {
                sum += at(i, cells[from + i]);
            }
        } else if (array instanceof byte[] cells) {
            for (int i = 0; i < count; i++) {
                sum += at(i, cells[from + i]);
            }
        } else if (array instanceof boolean[] cells) {
            for (int i = 0; i < count; i++) {
                sum += at(i, cells[from + i] ? 1 : 0);
            }
        } else {
            for (int i = 0; i < count; i++) {
                sum += at(i, plain(encoder.cell(columns, field, from + i)));
            }
        }
        return sum;
    }

    private static long longs(long[] cells, int from, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += at(i, cells[from + i]);
        }
        return sum;
    }

    private static long plain(@Nullable Object value) {
        long sum = 0;
        if (value == null) {
            return 0;
        } else if (value instanceof String text) {
            return fold(1, RowRng.hash(text));
        } else if (value instanceof Boolean flag) {
            return fold(2, flag ? 1 : 0);
        } else if (value instanceof Long whole) {
            return fold(3, whole);
        } else if (value instanceof Number real) {
            return fold(4, Double.doubleToLongBits(real.doubleValue()));
        } else if (value instanceof List<?> items) {
            int position = 0;
            for (Object item : items) {
                sum += at(position++, plain(item));
            }
            return fold(5, sum);
        } else if (value instanceof Plain.Unordered set) {
            for (Object item : set.items) {
                sum += fold(0, plain(item));
            }
            return fold(6, sum);
        }
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            sum += fold(plain(entry.getKey()), plain(entry.getValue()));
        }
        return fold(7, sum);
    }
}
