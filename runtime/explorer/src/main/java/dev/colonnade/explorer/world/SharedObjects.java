package dev.colonnade.explorer.world;

import dev.colonnade.internal.codec.ObjectValues;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.column.RowBuffer;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityTable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a sandbox's systems away from the objects that a snapshot shares with the game. They would otherwise change a
 * list in place, or push a physics body, a second time.
 */
public final class SharedObjects {
    private final WorldHandle sandbox;
    private final Types types;
    private final ObjectCopies copies;
    private final boolean withholds;

    /** The game's object for each copy. */
    private final IdentityHashMap<Object, Object> originals = new IdentityHashMap<>();

    /** The transient objects that were taken out, by entity. A resource's is under 0. */
    private final Map<Field, Map<Long, Object>> withheld = new HashMap<>();

    private interface Visitor {
        void visit(Field field, @Nullable Object[] cells, int[] rows, IntToLongFunction ids);
    }

    private SharedObjects(WorldHandle sandbox, ObjectCopies copies, boolean withholds) {
        this.copies = copies;
        this.withholds = withholds;
        this.sandbox = sandbox;
        types = new Types(sandbox);
    }

    /**
     * Gives a sandbox copies of the saved objects.
     *
     * @param withholds whether the transient objects are a game's, and so become null as in a load
     */
    public static SharedObjects detach(WorldHandle sandbox, ObjectCopies copies, boolean withholds) {
        copies.renew();
        SharedObjects shared = new SharedObjects(sandbox, copies, withholds);
        shared.visitState(shared::detach);
        shared.visitQueued(shared::detach);
        return shared;
    }

    /** Puts the game's objects back wherever the replay has not changed them, before the game is given this state. */
    public void reattach(WorldHandle live) {
        visitState((field, cells, rows, ids) -> {
            for (int row : rows) {
                Object cell = cells[row];
                Object original = originals.get(cell);
                if (original != null && ValueText.sameForm(field, original, cell)) {
                    cells[row] = original;
                } else if (cell == null && field.declared().isTransient()) {
                    cells[row] = transientOf(field, ids.applyAsLong(row), live);
                }
            }
        });
    }

    /** An entity that was spawned during the replay has none from before, and gets the one that it has now. */
    private @Nullable Object transientOf(Field field, long id, WorldHandle live) {
        Object before = withheld.getOrDefault(field, Map.of()).get(id);
        Cell now = before == null ? live.find(field, id) : null;
        return now == null ? before : now.value();
    }

    private void detach(Field field, @Nullable Object[] cells, int[] rows, IntToLongFunction ids) {
        int[] filled = Arrays.stream(rows).filter(row -> cells[row] != null).toArray();
        List<Object> values = Arrays.stream(filled)
                .mapToObj(row -> Objects.requireNonNull(cells[row]))
                .toList();
        ObjectValues objects = field.objects();
        if (objects != null) {
            copies.make(field, objects, values);
        } else if (!withholds) {
            return;
        }
        for (int i = 0; i < filled.length; i++) {
            Object copy = objects == null ? null : copies.of(values.get(i));
            cells[filled[i]] = copy;
            if (copy != null) {
                originals.put(copy, values.get(i));
            } else {
                withheld.computeIfAbsent(field, unused -> new HashMap<>())
                        .put(ids.applyAsLong(filled[i]), values.get(i));
            }
        }
    }

    private void visitState(Visitor visitor) {
        for (EntityTable table : sandbox.store.tables().ordered()) {
            for (int component : table.columnIndexes()) {
                IntStream rows = IntStream.range(0, table.size()).filter(row -> table.has(component, row));
                visit(
                        types.fields(types.components(), component),
                        table.columnsOf(component),
                        rows,
                        row -> table.ids()[row],
                        visitor);
            }
        }
        for (int resource = 0; resource < types.resources().size(); resource++) {
            visit(
                    types.fields(types.resources(), resource),
                    sandbox.store.resources()[resource],
                    IntStream.of(0),
                    row -> 0,
                    visitor);
        }
    }

    private void visitQueued(Visitor visitor) {
        EventLog<?>[] logs = sandbox.engine.features().events();
        for (int event = 0; event < logs.length; event++) {
            RowBuffer<?> buffer = logs[event].buffer();
            visit(
                    types.fields(types.events(), event),
                    buffer.columns(),
                    IntStream.range(0, buffer.size()),
                    row -> 0,
                    visitor);
        }
        ChangeQueue queue = sandbox.store.pending();
        for (int change = 0; change < queue.size(); change++) {
            long id = queue.id(change);
            int row = queue.row(change);
            if (queue.isAdd(change)) {
                visit(
                        types.fields(types.components(), queue.subject(change)),
                        queue.added(change),
                        IntStream.of(row),
                        any -> id,
                        visitor);
            } else if (queue.isWaiting(change)) {
                EntityTable waiting = queue.waiting(change);
                for (int component : waiting.componentsAt(row)) {
                    visit(
                            types.fields(types.components(), component),
                            waiting.columnsOf(component),
                            IntStream.of(row),
                            any -> id,
                            visitor);
                }
            }
        }
    }

    private static void visit(
            List<Field> fields, Columns<?> columns, IntStream rows, IntToLongFunction ids, Visitor visitor) {
        List<Field> objects =
                fields.stream().filter(field -> field.kind() == Kind.JSON).toList();
        int[] listed = objects.isEmpty() ? new int[0] : rows.toArray();
        objects.forEach(field -> visitor.visit(field, (Object[]) columns.array(field.index()), listed, ids));
    }
}
