package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.hierarchy.Forest;

/**
 * The entities at and below the despawns of two {@link Outlook}s, which spares a {@link PendingValues} its climbs in a
 * deep hierarchy. They are listed only once the climbs have cost as much as listing them can, and a new link ends that.
 */
final class Doomed {
    /** A climb of no more steps than this costs about as much as keeping the list would. */
    private static final int SHORT_CLIMB = 16;

    private final Forest forest;
    private final Outlook first;
    private final Outlook last;
    private final IdNumbers ids = new IdNumbers();

    /** The steps of the long climbs since the links or the outlooks were last revised. */
    private long climbed;

    private int forestVersion;
    private long revisions;
    private int firstRead;
    private int lastRead;
    private boolean holdsCopy;

    Doomed(Forest forest, Outlook first, Outlook last) {
        this.forest = forest;
        this.first = first;
        this.last = last;
    }

    /** Notes a step of a climb, counted from 1. */
    void noteStep(int step) {
        if (step > SHORT_CLIMB) {
            climbed++;
        }
    }

    /** Returns whether {@link #contains} can answer, and brings it up to date if so. */
    boolean catchUp() {
        if (climbed == 0 && ids.size() == 0) {
            return false;
        }
        if (forestVersion != forest.version() || revisions != first.revisions() + last.revisions()) {
            forestVersion = forest.version();
            revisions = first.revisions() + last.revisions();
            forget();
        }
        if (climbed <= (long) forest.size() + first.despawnCount() + last.despawnCount() && ids.size() == 0) {
            return false;
        }
        // If memory runs out half-way, the next call starts anew.
        long listed = revisions;
        revisions = -1;
        for (; firstRead < first.despawnCount(); firstRead++) {
            addTree(first, first.despawn(firstRead));
        }
        for (; lastRead < last.despawnCount(); lastRead++) {
            addTree(last, last.despawn(lastRead));
        }
        revisions = listed;
        return true;
    }

    boolean contains(long id) {
        return ids.find(id) >= 0;
    }

    /** Returns whether a queued copy is among them. One that is dropped lets go of its children, which then live on. */
    boolean holdsCopy() {
        return holdsCopy;
    }

    private void forget() {
        ids.clear();
        climbed = 0;
        firstRead = 0;
        lastRead = 0;
        holdsCopy = false;
    }

    private void addTree(Outlook outlook, long root) {
        int next = ids.size();
        if (outlook.isDespawned(root)) {
            ids.add(root);
        }
        for (; next < ids.size(); next++) {
            long id = ids.id(next);
            holdsCopy |= first.isCopy(id) || last.isCopy(id);
            if (forest.isLinked(id)) {
                for (long child = forest.firstChild(id); child != 0; child = forest.nextSibling(child)) {
                    ids.add(child);
                }
            }
        }
    }
}
