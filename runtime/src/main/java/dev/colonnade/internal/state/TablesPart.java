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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of every table, with their ids and flags. It is installed after the ids, whose slots it may correct. */
final class TablesPart implements StatePart<TablesPart.State> {
    private final Store store;
    private final Tables tables;

    /** What {@link #prepare} has made ready for another world's snapshot, which other threads may share. */
    private @Nullable List<IncomingRows> prepared;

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
        state.numbering = tables;
        for (int number = 1; number < Math.max(tables.numberLimit(), state.copies.size() + 1); number++) {
            if (number > state.copies.size()) {
                state.copies.add(null);
            }
            EntityTable table = number < tables.numberLimit() ? tables.find(number) : null;
            Copy copy = state.copies.get(number - 1);
            if (copy == null || copy.source != table) {
                copy = table == null || table.size() == 0
                        ? null
                        : new Copy(table, store.catalog().detachedTable(table.componentIndexes()));
                state.copies.set(number - 1, copy);
            }
            if (copy != null) {
                copy.rows.copyFrom(copy.source);
            }
        }
    }

    /** Returns whether each row of a snapshot can go back to the table that it came from, so that its slots are right. */
    private boolean isOwn(State state) {
        boolean own = state.numbering == tables;
        for (int i = 0; own && i < state.copies.size(); i++) {
            Copy copy = state.copies.get(i);
            own = copy == null || copy.rows.size() == 0 || !copy.source.isDropped();
        }
        return own;
    }

    @Override
    public void prepare(State state) {
        if (isOwn(state)) {
            for (int i = 0; i < state.copies.size(); i++) {
                Copy copy = state.copies.get(i);
                if (copy != null && copy.rows.size() > 0) {
                    copy.source.makeBulkRoom(copy.rows.size() - copy.source.size());
                    copy.source.wakeFor(copy.rows);
                }
            }
            return;
        }
        List<List<EntityTable>> groups = state.groups();
        tables.makeRoom(groups.size());
        int missing = 0;
        for (List<EntityTable> pieces : groups) {
            missing += tables.exists(pieces.get(0).componentSet()) ? 0 : 1;
        }
        prepared = null;
        if (missing <= tables.room()) {
            findTables(state);
        }
    }

    private void findTables(State state) {
        List<IncomingRows> incoming = new ArrayList<>();
        for (List<EntityTable> pieces : state.groups()) {
            IncomingRows rows = new IncomingRows(tables.require(pieces.get(0).componentSet()), pieces);
            if (state.numbering == null) {
                rows.consumeEarly();
            }
            // A load's rows are let go with its state, also if another part refuses it.
            (state.numbering == null ? state.prepared : incoming).add(rows);
        }
        // New tables are merged into the list now, since installing must not allocate.
        tables.ordered();
        prepared = incoming;
    }

    @Override
    public void install(State state) {
        if (isOwn(state)) {
            putBack(state);
        } else {
            for (EntityTable table : tables.ordered()) {
                table.clear();
            }
            if (prepared == null) {
                // Both sets of tables would not fit under the limit.
                tables.dropEmpty();
                findTables(state);
            }
            install(Objects.requireNonNull(prepared));
            install(state.prepared);
        }
        prepared = null;
        store.rowsChanged();
    }

    private void putBack(State state) {
        for (EntityTable table : tables.ordered()) {
            Copy copy = table.number() <= state.copies.size() ? state.copies.get(table.number() - 1) : null;
            if (copy != null && copy.source == table && copy.rows.size() > 0) {
                table.copyFrom(copy.rows);
            } else {
                table.clear();
            }
        }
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
                digest.fold(digest.hasher().rows(table));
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
        private final List<@Nullable Copy> copies = new ArrayList<>();

        /** A save's tables, each in pieces. Preparing uses them up, so a save that was read is installed once. */
        final List<List<EntityTable>> loaded = new ArrayList<>();

        /** A save's tables once they are prepared. They are kept here so that a load that fails lets go of them. */
        final List<IncomingRows> prepared = new ArrayList<>();

        /** The world's tables whose numbers the slots use, in the order of {@link #tables}; null if live slots are unset. */
        @Nullable
        Tables numbering;

        /** Returns the rows for each table that has any. */
        List<List<EntityTable>> groups() {
            List<List<EntityTable>> groups = new ArrayList<>(loaded);
            for (Copy copy : copies) {
                if (copy != null && copy.rows.size() > 0) {
                    groups.add(Collections.singletonList(copy.rows));
                }
            }
            return groups;
        }
    }

    private record Copy(EntityTable source, EntityTable rows) {}
}
