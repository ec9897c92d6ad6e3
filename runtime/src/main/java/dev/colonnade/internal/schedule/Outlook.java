package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.IdBuffer;
import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run of queued changes will make of one component, for each entity that they are about. */
final class Outlook {
    private final int component;
    private final EntityIndex index;

    /** Whether a change may overtake its entity's spawn, and then waits for it. */
    private final boolean overtakes;

    private final IdNumbers numbers = new IdNumbers();

    /** By number. They are used again once the outlook is emptied. */
    private final List<Fate> fates = new ArrayList<>();

    /** The ids whose despawn was read, in that order. */
    private final IdBuffer despawns = new IdBuffer();

    private long revisions;

    Outlook(int component, EntityIndex index, boolean overtakes) {
        this.component = component;
        this.index = index;
        this.overtakes = overtakes;
    }

    void clear() {
        for (int number = 0; number < numbers.size(); number++) {
            fates.get(number).value = null;
        }
        numbers.clear();
        despawns.clear();
        revisions++;
    }

    /** Returns null if no change is about the entity's life or its component. */
    @Nullable
    Fate find(long id) {
        int number = numbers.find(id);
        return number < 0 ? null : fates.get(number);
    }

    boolean hasDespawns() {
        return despawns.size() > 0;
    }

    int despawnCount() {
        return despawns.size();
    }

    long despawn(int position) {
        return despawns.get(position);
    }

    /** Returns a number that changes whenever a despawn that was read stops counting. */
    long revisions() {
        return revisions;
    }

    boolean isDespawned(long id) {
        Fate fate = find(id);
        return fate != null && fate.dead;
    }

    boolean isCopy(long id) {
        Fate fate = find(id);
        return fate != null && fate.original != 0;
    }

    /** Takes in a queue's changes from a position on, which land after all that it has so far. */
    void read(ChangeQueue queue, int from) {
        for (int change = from; change < queue.size(); change++) {
            int kind = queue.kind(change);
            if (kind == ChangeQueue.DESPAWN) {
                fateOf(queue.id(change)).dead = true;
                despawns.add(queue.id(change));
            } else if (kind == ChangeQueue.COPY) {
                copy(queue.original(change), fateOf(queue.id(change)));
            } else if (queue.isSpawn(change)) {
                Fate fate = fateOf(queue.id(change));
                fate.born = true;
                revisions += fate.dead ? 1 : 0;
                fate.dead = false;
                fate.decide(
                        queue.isWaiting(change) ? queue.waiting(change).findColumns(component) : null,
                        queue.row(change));
            } else if (queue.subject(change) == component) {
                addOrRemove(queue, change, fateOf(queue.id(change)));
            }
        }
    }

    private static void addOrRemove(ChangeQueue queue, int change, Fate fate) {
        if (queue.kind(change) != ChangeQueue.ADD_IF_ABSENT) {
            fate.decide(queue.isAdd(change) ? queue.added(change) : null, queue.row(change));
        } else if (fate.value == null) {
            fate.value = queue.added(change);
            fate.row = queue.row(change);
        }
    }

    private void copy(long original, Fate copy) {
        Fate fate = fateOf(original);
        copy.born = true;
        revisions += copy.dead ? 1 : 0;
        copy.dead = false;
        copy.dropped = fate.dead
                || fate.dropped
                || !(fate.born || index.locate(original) != 0 || (overtakes && index.isCurrent(original)));
        copy.original = fate.original != 0 ? fate.original : original;
        copy.source = fate.source;
        copy.value = fate.value;
        copy.row = fate.row;
    }

    private Fate fateOf(long id) {
        Fate fate = find(id);
        if (fate == null) {
            if (fates.size() == numbers.size()) {
                fates.add(new Fate());
            }
            fate = fates.get(numbers.add(id));
            fate.born = false;
            fate.dropped = false;
            fate.dead = false;
            fate.original = 0;
            fate.source = id;
        }
        return fate;
    }

    /** An entity will have what its source had before these changes, and failing that the value here. */
    static final class Fate {
        boolean born;
        boolean dead;

        /** Whether it is a copy of an entity that will be dead. Unlike a despawn, that spares its children. */
        boolean dropped;

        /** For a copy, the entity that it goes back to and that is no copy of these changes. Otherwise 0. */
        long original;

        /** The entity itself, the one that it is a copy of, or 0 if the changes alone decide. */
        long source;

        @Nullable
        Columns<?> value;

        int row;

        private void decide(@Nullable Columns<?> columns, int at) {
            source = 0;
            value = columns;
            row = at;
        }
    }
}
