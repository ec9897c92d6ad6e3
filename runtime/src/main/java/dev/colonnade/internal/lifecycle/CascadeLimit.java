package dev.colonnade.internal.lifecycle;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Counts the calls of one cascade, and those that its queued changes will cause.
 *
 * <p>A change that has landed must get its calls, and one round can queue more than fits in memory. So the limit is
 * judged as changes are queued. The removal of what the world holds now is counted once it lands,
 * since that cannot outnumber the world.
 */
final class CascadeLimit {
    private static final long BASE_CALLS = 1_000_000;
    private static final long CALLS_PER_ENTITY = 16;

    private final Store store;
    private final Caller caller;
    private final IdNumbers copied = new IdNumbers();
    private final Trigger[] triggers;
    private final Listener[] listeners;
    private final List<Reactor> all = new ArrayList<>();
    private long budget;

    /** The calls up to the end of the present round. */
    private long made;

    /** The calls that the first {@link #scanned} queued changes will cause in the next round. */
    private long foreseen;

    /** What this round's changes foresee for each entity that has not landed, since a copy of it causes the same. */
    private final IdNumbers queued = new IdNumbers();

    // By number in queued.
    private long[] queuedCalls = {};
    private long[] queuedMortals = {};

    /** How often a {@link Trigger#unborn} was raised. Only its growth over one change is read. */
    private long mortals;

    private int scanned;
    private boolean reached;

    CascadeLimit(Store store, Trigger[] triggers, Listener[] listeners, Caller caller) {
        this.caller = caller;
        this.listeners = listeners;
        Collections.addAll(all, triggers);
        Collections.addAll(all, listeners);
        this.store = store;
        this.triggers = triggers;
    }

    void start(int calls) {
        budget = BASE_CALLS + CALLS_PER_ENTITY * (store.index().alive() + (long) calls);
        made = 0;
        reached = false;
        for (int i = 0; i < all.size(); i++) {
            all.get(i).lastCall = 0;
        }
    }

    /** Starts a cascade whose changes never land. */
    void lift() {
        start(0);
        budget = Long.MAX_VALUE;
    }

    void startRound(int calls) {
        made += calls;
        foreseen = 0;
        scanned = 0;
        queued.clear();
        for (Trigger trigger : triggers) {
            trigger.unborn = 0;
            trigger.lastCall = trigger.copies.size() > 0 ? made : trigger.lastCall;
        }
        for (Listener listener : listeners) {
            listener.lastCall = listener.dueCount() > 0 ? made : listener.lastCall;
        }
    }

    boolean isReached() {
        return reached;
    }

    /** Counts what was queued since it was last asked, and returns whether that reaches the limit. */
    boolean foresee(ChangeQueue queue) {
        for (; scanned < queue.size(); scanned++) {
            long callsBefore = foreseen;
            long mortalsBefore = mortals;
            if (queue.kind(scanned) == ChangeQueue.COPY && made + foreseen <= budget) {
                foreseeCopy(queue.original(scanned));
            }
            for (Trigger trigger : triggers) {
                foreseen += trigger.counts() && setsOff(trigger, queue, scanned) ? 1 : 0;
            }
            for (Listener listener : listeners) {
                foreseen += listener.counts() && spawnMatches(listener, queue, scanned) ? 1 : 0;
            }
            if (queue.kind(scanned) != ChangeQueue.DESPAWN) {
                noteQueued(queue.id(scanned), foreseen - callsBefore, mortals - mortalsBefore);
            }
        }
        reached = scanned > 0 && made + foreseen > budget;
        return reached;
    }

    private void noteQueued(long id, long calls, long mortal) {
        if (calls + mortal == 0 || store.index().locate(id) != 0) {
            return;
        }
        int known = queued.size();
        int number = queued.add(id);
        if (number >= queuedMortals.length) {
            queuedCalls = Arrays.copyOf(queuedCalls, queued.capacity());
            queuedMortals = Arrays.copyOf(queuedMortals, queued.capacity());
        }
        queuedCalls[number] = calls + (number < known ? queuedCalls[number] : 0);
        queuedMortals[number] = mortal + (number < known ? queuedMortals[number] : 0);
    }

    /** It judges by the entity as it is now. What it misses is counted a round later. */
    private boolean setsOff(Trigger trigger, ChangeQueue queue, int change) {
        return switch (queue.kind(change)) {
            case ChangeQueue.SPAWN ->
                spawnSetsOff(
                        trigger,
                        trigger.counts() && trigger.matchesSpawn(store.tables().declared(queue.subject(change))));
            case ChangeQueue.SPAWN_UNDECLARED ->
                spawnSetsOff(
                        trigger,
                        queue.waiting(change).hasColumns(trigger.component)
                                && trigger.matchesWithComponent(
                                        queue.waiting(change).components()));

            case ChangeQueue.ADD ->
                queue.subject(change) == trigger.component && addSetsOff(trigger, queue.id(change), true);
            case ChangeQueue.ADD_IF_ABSENT ->
                queue.subject(change) == trigger.component && addSetsOff(trigger, queue.id(change), false);
            case ChangeQueue.DESPAWN -> despawnSetsOff(trigger, queue.id(change));
            default -> false;
        };
    }

    /** Only spawns can give a listener more calls than the world has entities. */
    private boolean spawnMatches(Listener listener, ChangeQueue queue, int change) {
        return !listener.unmatches
                && switch (queue.kind(change)) {
                    case ChangeQueue.SPAWN ->
                        listener.matchesSpawn(store.tables().declared(queue.subject(change)));
                    case ChangeQueue.SPAWN_UNDECLARED -> listener.admits(queue.waiting(change));
                    case ChangeQueue.SPAWN_EMPTY -> listener.system.match.required().length == 0;

                    default -> false;
                };
    }

    private void foreseeCopy(long original) {
        copied.clear();
        caller.collectTree(original, copied);
        for (int member = 0; member < copied.size(); member++) {
            long slot = store.index().locate(copied.id(member));
            if (slot == 0) {
                foreseeCopyOfQueued(queued.find(copied.id(member)));
                continue;
            }
            EntityTable table = store.tableAt(slot);
            for (Trigger trigger : triggers) {
                foreseen += spawnSetsOff(trigger, trigger.counts(table, EntityIndex.row(slot))) ? 1 : 0;
            }
            for (Listener listener : listeners) {
                foreseen += !listener.unmatches && listener.counts(table, EntityIndex.row(slot)) ? 1 : 0;
            }
        }
    }

    private void foreseeCopyOfQueued(int number) {
        if (number >= 0) {
            foreseen += queuedCalls[number];
            mortals += queuedMortals[number];
            for (Trigger trigger : triggers) {
                trigger.unborn += trigger.system.onAdd || !trigger.counts() ? 0 : queuedMortals[number];
            }
        }
    }

    private boolean addSetsOff(Trigger trigger, long id, boolean replaces) {
        long slot = store.index().locate(id);
        if (slot != 0 && store.has(slot, trigger.component)) {
            // Replacing a value is a removal too.
            return replaces && trigger.counts(store.tableAt(slot), EntityIndex.row(slot));
        }
        return trigger.system.onAdd
                && store.index().isCurrent(id)
                && trigger.matchesWithComponent(
                        slot == 0
                                ? Collections.emptyList()
                                : store.tableAt(slot).namesAt(EntityIndex.row(slot)));
    }

    private boolean spawnSetsOff(Trigger trigger, boolean matches) {
        if (matches && !trigger.system.onAdd) {
            trigger.unborn++;
            mortals++;
        }
        return matches && trigger.system.onAdd;
    }

    private boolean despawnSetsOff(Trigger trigger, long id) {
        boolean endsUnborn = trigger.unborn > 0
                && store.index().locate(id) == 0
                && store.index().isCurrent(id);
        trigger.unborn -= endsUnborn ? 1 : 0;
        return endsUnborn;
    }

    ColonnadeException refusal() {
        List<String> looping = new ArrayList<>();
        for (Reactor reactor : all) {
            if (reactor.lastCall > made / 2) {
                looping.add(reactor.system.name);
            }
        }
        return new ColonnadeException("Lifecycle systems kept setting each other off: " + String.join(", ", looping)
                + ". After " + made + " calls, they had queued changes that would pass the limit of " + budget
                + " calls, and those were dropped. Give them a way to stop.");
    }
}
