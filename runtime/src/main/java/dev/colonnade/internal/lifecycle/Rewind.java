package dev.colonnade.internal.lifecycle;

import dev.colonnade.SystemInfo;
import dev.colonnade.internal.Match;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.base.SystemSpec.Listens;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.Tables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the calls of instance listeners paired when the whole state is replaced. It copies the matching rows before, and
 * compares them with the world afterwards.
 */
final class Rewind {
    private final Store store;
    private final List<Reactor> systems;

    /** The components in whose transient fields listeners keep their handles on the outside. */
    private final int[] owned;

    private final RowCopies before;

    /** By entity index, the entities that one system matches both before and after. */
    private long[] stays = {};

    /** The tables as they were when their rows were copied. A restore may drop some. */
    private EntityTable[] former = {};

    /** Makes one for the instance listeners, which are in their listed order. */
    Rewind(Store store, List<Reactor> systems) {
        this.store = store;
        this.systems = systems;
        Catalog catalog = store.catalog();
        BitSet copied = new BitSet();
        BitSet withTransients = new BitSet();
        for (Reactor reactor : systems) {
            SystemSpec system = reactor.system;
            copied.or(RowCopies.named(catalog, system.listens == Listens.UNMATCH ? system.taken : system.writes));
        }
        for (int component : Tables.indexesOf(copied)) {
            RecordType<?> type = catalog.components().get(component);
            for (int field = 0; field < type.fieldCount(); field++) {
                if (type.field(field).isTransient()) {
                    withTransients.set(component);
                }
            }
        }
        owned = Tables.indexesOf(withTransients);
        for (Reactor reactor : systems) {
            Match match = reactor.system.match;
            for (String[] names : new String[][] {match.required(), match.excluded(), match.alternatives()}) {
                BitSet asked = RowCopies.named(catalog, names);
                asked.andNot(catalog.withoutSparse((BitSet) asked.clone()));
                copied.or(asked);
            }
        }
        before = new RowCopies(catalog, copied);
    }

    /** Copies the rows that match, and allocates all that {@link #follow} needs. */
    void remember() {
        before.clear();
        former = store.tables().ordered();
        for (EntityTable table : former) {
            if (table.size() > 0 && isFollowed(table)) {
                EntityTable copy = before.of(table);
                copy.makeBulkRoom(table.size());
                RowCopies.append(table, 0, table.size(), copy);
            }
        }
        int words = store.index().nextIndex() / Long.SIZE + 1;
        if (stays.length < words) {
            stays = new long[Growth.tight(stays.length, words)];
        }
    }

    void forget() {
        before.clear();
    }

    void trim() {
        before.trim();
        former = new EntityTable[0];
    }

    /** Makes the calls. If the same id is the same entity, only those whose match differs get one. */
    void follow(boolean sameEntities, Calls calls) {
        if (sameEntities && owned.length > 0) {
            keepTransients();
        }
        unmatch(sameEntities, calls);
        for (int i = 0; i < systems.size(); i++) {
            if (isDue(systems.get(i), Listens.MATCH)) {
                findStaying(systems.get(i), sameEntities);
                callForRows(systems.get(i), true, calls);
            }
        }
        for (int i = 0; i < systems.size(); i++) {
            Reactor reactor = systems.get(i);
            if (isDue(reactor, Listens.RESTORE) && reactor.system.source == SystemInfo.Source.ONCE) {
                calls.call(reactor.system, null, 0);
            } else if (isDue(reactor, Listens.RESTORE)) {
                callForRows(reactor, false, calls);
            }
        }
    }

    void unmatch(boolean sameEntities, Calls calls) {
        for (int i = 0; i < systems.size(); i++) {
            Reactor reactor = systems.get(i);
            for (EntityTable table : former) {
                EntityTable copy = isDue(reactor, Listens.UNMATCH) ? remembered(reactor, table) : null;
                for (int row = 0; copy != null && row < copy.size(); row++) {
                    if (reactor.tables.matched(table, copy, row)
                            && (!sameEntities || !matchesNow(reactor, copy.ids()[row]))) {
                        calls.call(reactor.system, copy, row);
                    }
                }
            }
        }
    }

    private static boolean isDue(Reactor reactor, Listens kind) {
        return reactor.system.listens == kind && reactor.isOn();
    }

    private @Nullable EntityTable remembered(Reactor reactor, EntityTable table) {
        return reactor.matches(table) || table.isDropped() ? before.find(table) : null;
    }

    private boolean matchesNow(Reactor reactor, long id) {
        long slot = store.index().locate(id);
        return slot != 0 && reactor.tables.matches(store.tableAt(slot), EntityIndex.row(slot));
    }

    /** Returns whether one listener matches both tables. */
    private boolean isFollowed(EntityTable table) {
        for (int i = 0; i < systems.size(); i++) {
            Reactor reactor = systems.get(i);
            if (reactor.system.listens != Listens.RESTORE && reactor.tables.admits(table)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether one listener follows an entity both as it was copied and as it is now. */
    private boolean staysFollowed(EntityTable table, EntityTable copy, int row) {
        for (int i = 0; i < systems.size(); i++) {
            Reactor reactor = systems.get(i);
            if (reactor.system.listens != Listens.RESTORE
                    && reactor.tables.matched(table, copy, row)
                    && matchesNow(reactor, copy.ids()[row])) {
                return true;
            }
        }
        return false;
    }

    private void findStaying(Reactor reactor, boolean sameEntities) {
        Arrays.fill(stays, 0);
        for (EntityTable table : former) {
            EntityTable copy = sameEntities ? remembered(reactor, table) : null;
            for (int row = 0; copy != null && row < copy.size(); row++) {
                long id = copy.ids()[row];
                if (reactor.tables.matched(table, copy, row) && matchesNow(reactor, id)) {
                    stays[(int) id / Long.SIZE] |= 1L << (int) id;
                }
            }
        }
    }

    private void callForRows(Reactor reactor, boolean onlyNew, Calls calls) {
        for (EntityTable table : store.tables().ordered()) {
            int rows = reactor.matches(table) ? table.size() : 0;
            for (int row = reactor.tables.nextMatch(table, 0, rows);
                    row < rows;
                    row = reactor.tables.nextMatch(table, row + 1, rows)) {
                int index = (int) table.ids()[row];
                if (!onlyNew || index / Long.SIZE >= stays.length || (stays[index / Long.SIZE] & 1L << index) == 0) {
                    calls.call(reactor.system, table, row);
                }
            }
        }
    }

    /** A snapshot holds the handles of its time, which may have been released and replaced since. */
    private void keepTransients() {
        for (EntityTable table : former) {
            EntityTable copy = before.find(table);
            for (int row = 0; copy != null && row < copy.size(); row++) {
                long slot = store.index().locate(copy.ids()[row]);
                if (slot != 0
                        && ((store.tableAt(slot) == table && !store.catalog().hasSparse())
                                || staysFollowed(table, copy, row))) {
                    keepTransients(copy, row, slot);
                }
            }
        }
    }

    private void keepTransients(EntityTable copy, int row, long slot) {
        for (int component : owned) {
            if (!copy.has(component, row) || !store.has(slot, component)) {
                continue;
            }
            Columns<?> kept = copy.columnsOf(component);
            Columns<?> live = store.columnsAt(slot, component);
            for (int field = 0; field < kept.type().fieldCount(); field++) {
                if (kept.type().field(field).isTransient()) {
                    System.arraycopy(kept.array(field), row, live.array(field), EntityIndex.row(slot), 1);
                }
            }
            if (store.watchesWrites(component)) {
                store.tellWritten(slot, component);
            }
        }
    }

    /** Runs a system on a row, or once if there is no table. */
    interface Calls {
        void call(SystemSpec system, @Nullable EntityTable table, int row);
    }
}
