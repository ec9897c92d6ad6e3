package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.codec.References;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.hierarchy.Relations;
import dev.colonnade.internal.hierarchy.Subtrees;
import dev.colonnade.internal.marks.ChangeTracker;
import dev.colonnade.internal.schedule.Features;
import dev.colonnade.internal.storage.Copier;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.GroupSpawn;
import dev.colonnade.internal.storage.Store;
import java.util.function.LongUnaryOperator;

/** Copies an entity and all below it, and makes the references among them follow. */
public final class TreeCopier implements Copier {
    private final Store store;
    private final Relations relations;
    private final SaveSettings settings;
    private GroupSpawn group;
    private final IdNumbers originals = new IdNumbers();
    private long[] copies = {};

    private final LongUnaryOperator counterparts = this::counterpart;

    private TreeCopier(Features features) {
        store = features.store();
        relations = features.relations();
        settings = features.settings();
        group = new GroupSpawn(store);
    }

    /** Readies a world to land copies. Nothing else makes a copier, so a world that never copies links none of this. */
    public static void install(Features features) {
        if (features.store().copier() == null) {
            features.store().setCopier(new TreeCopier(features));
        }
    }

    /** As {@link #install}, by way of an instance, so that a restore alone does not link this class either. */
    void installLike(Features features) {
        install(features);
    }

    @Override
    public void prepare(long original, long id) {
        EntityIndex index = store.index();
        originals.clear();
        Subtrees.collect(original, relations.forest(), index, originals);
        int count = originals.size();
        if (copies.length < count) {
            copies = new long[originals.capacity()];
        }
        copies[0] = id;
        index.nextIds(copies, 1, count);
        group.clear();
        for (int member = 0; member < count; member++) {
            group.add(store.tableAt(index.locate(originals.id(member))));
        }
        group.makeRoom();
        if (count > 1) {
            relations.forest().makeRoom(index.nextIndex() + count);
        }
        boolean written = false;
        try {
            for (int member = 0; member < count; member++) {
                write(member);
            }
            written = true;
        } catch (ColonnadeException refusal) {
            throw new ColonnadeException(
                    "The copy of " + Entity.of(original) + " was dropped. " + refusal.getMessage(), refusal.getCause());
        } finally {
            if (!written) {
                group.release();
            }
        }
    }

    private void write(int member) {
        EntityTable table = group.table(member);
        int row = group.row(member);
        group.copyRow(member, EntityIndex.row(store.index().locate(originals.id(member))));
        for (int component : table.componentsAt(row)) {
            References.redirect(table.columnsOf(component), row, counterparts, settings);
            ChangeTracker.mark(table.columnsOf(component), row, row + 1);
        }
    }

    private long counterpart(long id) {
        int number = originals.find(id);
        return number < 0 ? id : copies[number];
    }

    @Override
    public void commit() {
        Forest forest = relations.forest();
        group.admit(0, copies[0]);
        for (int member = 1; member < originals.size(); member++) {
            group.admit(member, store.index().reserve());
            forest.attach(copies[member], counterpart(forest.parent(originals.id(member))));
        }
    }

    @Override
    public void trim() {
        originals.clear();
        originals.trim();
        copies = new long[0];
        group = new GroupSpawn(store);
    }
}
