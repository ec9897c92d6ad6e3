package dev.colonnade.internal.marks;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Tables;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Which rows each watch has seen. The marks lie beside the rows' values and are copied with them, so this part keeps
 * no state apart.
 *
 * <p>A save numbers the watches, and an entity lists those that have seen its present value. Whatever is not listed,
 * such as an entity or a system that is new, counts as changed.
 */
public final class MarksPart implements StatePart<Object> {
    private final ChangeTracker tracker;
    private final Tables tables;
    private final List<Watch> watches;

    public MarksPart(ChangeTracker tracker, Tables tables) {
        this.tracker = tracker;
        this.tables = tables;
        watches = tracker.watches();
    }

    @Override
    public Object newState() {
        return new Object();
    }

    @Override
    public void capture(Object state) {}

    @Override
    public void prepare(Object state) {}

    @Override
    public void install(Object state) {}

    /** Leaves out the watches of instance systems, since peers may draw at different rates. */
    @Override
    public void hash(Digest digest) {
        for (int i = 0; i < watches.size(); i++) {
            if (!watches.get(i).system.instance) {
                digest.add(unseen(watches.get(i)));
            }
        }
    }

    private long unseen(Watch watch) {
        long key = Hashes.fold(watch.system.nameHash(), Hashes.name(watch.componentName));
        long sum = 0;
        for (EntityTable table : tables.ordered()) {
            if (table.hasColumns(watch.component)) {
                int[] marks = table.columnsOf(watch.component).flags();
                long[] ids = table.ids();
                for (int row = 0; row < table.size(); row++) {
                    sum += (marks[row] & watch.bit) == 0 && table.has(watch.component, row)
                            ? Hashes.fold(key, ids[row])
                            : 0;
                }
            }
        }
        return sum;
    }

    @Override
    public void write(SaveOutput save) {
        Map<SystemSpec, Map<String, Object>> numbers = new LinkedHashMap<>();
        for (int number = 0; number < watches.size(); number++) {
            Watch watch = watches.get(number);
            numbers.computeIfAbsent(watch.system, system -> new LinkedHashMap<>())
                    .put(watch.componentName, number);
        }
        numbers.forEach((system, byComponent) -> save.systemMember(system, "watches", byComponent));
        if (!watches.isEmpty()) {
            JsonOutput.Key seen = new JsonOutput.Key("seen");
            save.perEntity((table, row, out) -> writeSeen(seen, table, row, out));
        }
    }

    private void writeSeen(JsonOutput.Key seen, EntityTable table, int row, JsonOutput out) throws IOException {
        boolean any = false;
        for (int number = 0; number < watches.size(); number++) {
            Watch watch = watches.get(number);
            Columns<?> columns = table.findColumns(watch.component);
            if (columns != null && (columns.flags()[row] & watch.bit) != 0 && table.has(watch.component, row)) {
                if (!any) {
                    out.key(seen);
                    out.beginArray();
                }
                any = true;
                out.whole(number);
            }
        }
        if (any) {
            out.endArray();
        }
    }

    @Override
    public void read(Object state, SaveInput save) {
        SeenReader seen = new SeenReader();
        save.perEntity("seen", seen);
        // A watch that the system no longer has is left out: it holds none of the game's data.
        save.perSystem("watches", (system, entry) -> {
            for (SavedNode saved :
                    entry.orEmpty("watches", SavedNode.Kind.OBJECT).members().values()) {
                int number = saved.asInt();
                for (Watch watch : tracker.watchesOf(system)) {
                    if (watch.component == save.data().components().find(saved.name())) {
                        seen.markSeen(number, watch);
                    }
                }
            }
        });
    }

    @Override
    public void replay(LogInput log) {
        log.on("changed", name -> {
            int component = log.data().components().find(name.asString());
            if (component < 0) {
                throw name.expected("a component of this world");
            }
            tracker.markAll(component);
        });
    }
}
