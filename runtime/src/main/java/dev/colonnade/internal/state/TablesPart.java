package dev.colonnade.internal.state;

import dev.colonnade.Entity;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.codec.TypeDecoders;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.Tables;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The rows of every table, with their ids and flags. It is installed after the ids, whose slots it may correct. */
final class TablesPart implements StatePart<TablesPart.State> {
    private final Store store;
    private final Tables tables;

    TablesPart(Store store) {
        this.store = store;
        tables = store.tables();
    }

    @Override
    public State newState() {
        return new State();
    }

    @Override
    public void capture(State state) {
        if (state.numbering != tables) {
            state.tables.clear();
            state.numbering = tables;
        }
        for (int number = 1; number <= tables.ordered().length; number++) {
            EntityTable table = tables.byNumber(number);
            if (number > state.tables.size()) {
                state.tables.add(store.catalog().detachedTable(table.componentIndexes()));
            }
            state.tables.get(number - 1).copyFrom(table);
        }
    }

    @Override
    public void prepare(State state) {
        for (int i = 0; i < state.tables.size(); i++) {
            EntityTable target = targetOf(state, i);
            target.makeBulkRoom(state.tables.get(i).size() - target.size());
        }
    }

    private EntityTable targetOf(State state, int position) {
        return state.numbering == tables
                ? tables.byNumber(position + 1)
                : tables.require(state.tables.get(position).componentSet());
    }

    @Override
    public void install(State state) {
        // Tables are never removed and keep their numbers, so a world's own snapshot has the right slots already.
        boolean own = state.numbering == tables;
        for (int number = own ? state.tables.size() + 1 : 1; number <= tables.ordered().length; number++) {
            tables.byNumber(number).clear();
        }
        for (int i = 0; i < state.tables.size(); i++) {
            EntityTable target = targetOf(state, i);
            target.copyFrom(state.tables.get(i));
            for (int row = 0; !own && row < target.size(); row++) {
                store.index().move(target.ids()[row], target.number(), row);
            }
        }
        store.rowsChanged();
    }

    @Override
    public void hash(Digest digest) {
        for (EntityTable table : tables.ordered()) {
            if (table.size() > 0) {
                digest.fold(Hashes.column(table.ids(), 0, table.size()));
                digest.fold(digest.hasher().rows(table, 0, table.size()));
            }
        }
    }

    @Override
    public void write(SaveOutput save) {
        save.array("entities", out -> {
            for (EntityTable table : tables.ordered()) {
                for (int row = 0; row < table.size(); row++) {
                    out.value(save.entity(table, row));
                }
            }
        });
    }

    @Override
    public void read(State state, SaveInput save) {
        Map<BitSet, EntityTable> met = new HashMap<>();
        save.each("entities", entry -> readEntity(entry.tree(), save, state, met));
        save.atEnd("entities", root -> {
            if (!root.has("entities")) {
                throw root.fault("The key \"entities\" is missing.");
            }
        });
    }

    private void readEntity(SavedNode entry, SaveInput save, State state, Map<BitSet, EntityTable> met) {
        save.requireEntityKeys(entry);
        long id = save.ids().live(entry.get("id").cursor());
        TypeDecoders decoders = save.data().components();
        SortedMap<Integer, SavedNode> components = decoders.resolve(save.data().componentsOf(entry));
        EntityTable table = met.computeIfAbsent(Tables.setOf(components), set -> newTable(set, entry, state));
        table.makeRoom(1);
        components.forEach(
                (component, node) -> decoders.read(component, node, table.columnsOf(component), table.size()));
        save.readEntityKeys(entry, table, table.size());
        table.appendDetached(id);
    }

    private EntityTable newTable(BitSet components, SavedNode entry, State state) {
        if (state.tables.size() == EntityIndex.MAX_TABLE) {
            throw entry.fault("A world holds at most " + EntityIndex.MAX_TABLE + " combinations of components.");
        }
        EntityTable table = store.catalog().detachedTable(Tables.indexesOf(components));
        state.tables.add(table);
        return table;
    }

    @Override
    public void replay(LogInput log) {
        log.onRecord("write", record -> replayWrite(record, log));
    }

    private void replayWrite(SavedNode record, LogInput log) {
        record.allow("write", "components");
        Entity entity = record.get("write").asEntity();
        long slot = store.index().locate(entity.id());
        log.data().components().rows(record.get("components")).forEach((component, row) -> {
            if (slot == 0 || !store.has(slot, component)) {
                throw log.difference(
                        record,
                        entity
                                + (slot == 0
                                        ? " is not alive."
                                        : " has no " + row.type().name() + "."));
            }
            row.copyTo(0, store.columnsAt(slot, component), EntityIndex.row(slot), 1);
            store.wrote(slot, component);
        });
    }

    static final class State {
        final List<EntityTable> tables = new ArrayList<>();

        /** The world's tables whose numbers the slots use, in the order of {@link #tables}; null if live slots are unset. */
        @Nullable
        Tables numbering;
    }
}
