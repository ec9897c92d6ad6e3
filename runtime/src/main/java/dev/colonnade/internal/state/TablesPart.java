package dev.colonnade.internal.state;

import dev.colonnade.Entity;
import dev.colonnade.internal.base.Hashes;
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
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of every table, with their ids and flags. It is installed after the ids, whose slots it may correct. */
final class TablesPart implements StatePart<TablesPart.State> {
    private final Store store;
    private final Tables tables;

    /** What {@link #prepare} has made ready for another world's snapshot, which other threads may share. */
    private List<IncomingRows> prepared = Collections.emptyList();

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
        if (state.numbering == tables) {
            for (int i = 0; i < state.tables.size(); i++) {
                EntityTable target = tables.byNumber(i + 1);
                target.makeBulkRoom(state.tables.get(i).size() - target.size());
            }
            return;
        }
        prepared = new ArrayList<>();
        for (EntityTable table : state.tables) {
            prepared.add(new IncomingRows(tables.require(table.componentSet()), Collections.singletonList(table)));
        }
        for (List<EntityTable> pieces : state.loaded) {
            IncomingRows rows = new IncomingRows(tables.require(pieces.get(0).componentSet()), pieces);
            rows.consumeEarly();
            state.prepared.add(rows);
        }
    }

    @Override
    public void install(State state) {
        // Tables are never removed and keep their numbers, so a world's own snapshot has the right slots already.
        boolean own = state.numbering == tables;
        for (int number = own ? state.tables.size() + 1 : 1; number <= tables.ordered().length; number++) {
            tables.byNumber(number).clear();
        }
        for (int i = 0; own && i < state.tables.size(); i++) {
            tables.byNumber(i + 1).copyFrom(state.tables.get(i));
        }
        if (!own) {
            install(prepared);
            install(state.prepared);
        }
        prepared = Collections.emptyList();
        store.rowsChanged();
    }

    private void install(List<IncomingRows> incoming) {
        for (int i = 0; i < incoming.size(); i++) {
            incoming.get(i).install(store.index());
        }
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
                if (table.size() > 0) {
                    save.entities(table, out);
                }
            }
        });
    }

    @Override
    public void read(State state, SaveInput save) {
        save.each("entities", new EntitiesReader(store.catalog(), save, state.loaded)::entity);
        save.atEnd("entities", root -> {
            if (!root.has("entities")) {
                throw root.lacks("entities");
            }
        });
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
        /** A snapshot's tables. */
        final List<EntityTable> tables = new ArrayList<>();

        /** A save's tables, each in pieces. Preparing uses them up, so a save that was read is installed once. */
        final List<List<EntityTable>> loaded = new ArrayList<>();

        /** A save's tables once they are prepared. They are kept here so that a load that fails lets go of them. */
        final List<IncomingRows> prepared = new ArrayList<>();

        /** The world's tables whose numbers the slots use, in the order of {@link #tables}; null if live slots are unset. */
        @Nullable
        Tables numbering;
    }
}
