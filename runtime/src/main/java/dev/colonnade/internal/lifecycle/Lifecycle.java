package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.base.Failures;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.DeferredCalls;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Landing;
import dev.colonnade.internal.storage.RowListener;
import dev.colonnade.internal.storage.SetWatcher;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the lifecycle systems as changes land.
 *
 * <p>Each row that an {@code @OnAdd} or {@code @OnRemove} system will want is copied to a table of that system's own.
 * Afterwards its ordinary loop runs over the copies, one at a time in the order of the changes. The {@link Listener}s
 * follow, unmatches first. What the systems queue lands next, and so on in rounds.
 */
public final class Lifecycle implements RowListener, DeferredCalls {
    /** The name of the phase that lists lifecycle systems, and is never called. */
    public static final String PHASE = "lifecycle";

    /** A call that a muted instance system misses. It still counts, so that muting changes no round and no limit. */
    private static final int MUTED = -1;

    /** A cascade that was stopped drops its changes this many at a time, since each drop looks at every link. */
    private static final int DROPPED_AT_ONCE = 65_536;

    final List<SystemSpec> systems = new ArrayList<>();

    /** How many rounds have finished. It keys the systems' random streams, as its calls do for any other phase. */
    long rounds;

    private final Store store;
    private final Landing landing;
    private final Caller caller;
    private final CascadeLimit limit;
    private final Trigger[] triggers;

    /** Those that unmatch, and then those that match. */
    private final Listener[] listeners;

    /** Null unless an instance system is a listener. */
    private final @Nullable Restores restores;

    /** The calls that are due, as positions in {@link #triggers} or {@link #MUTED}. */
    private int[] calls = {};

    private int count;
    private @Nullable Throwable failure;

    private Lifecycle(Store store, Landing landing, List<SystemSpec> all, Caller caller) {
        this.store = store;
        this.landing = landing;
        this.caller = caller;
        List<Trigger> found = new ArrayList<>();
        List<Listener> listening = new ArrayList<>();
        List<Reactor> outside = new ArrayList<>();
        int unmatching = 0;
        for (SystemSpec system : all) {
            if (system.isLifecycle()) {
                systems.add(system);
            }
            if (system.trigger != null) {
                found.add(new Trigger(system, store, caller));
            } else if (system.listens != null && system.listens != SystemSpec.Listens.RESTORE) {
                Listener listener = new Listener(system, store, caller);
                listening.add(listener.unmatches ? unmatching++ : listening.size(), listener);
            }
            if (system.listens != null && system.instance) {
                outside.add(new Reactor(system, store, caller));
            }
        }
        triggers = found.toArray(new Trigger[0]);
        listeners = listening.toArray(new Listener[0]);
        restores = outside.isEmpty() ? null : new Restores(store, all, outside, caller);
        limit = new CascadeLimit(store, triggers, listeners, caller);
    }

    /** Returns null unless an instance system is a listener. */
    public @Nullable Restores restores() {
        return restores;
    }

    /** Follows a store for a world's lifecycle systems. */
    public static Lifecycle following(Store store, Landing landing, List<SystemSpec> systems, Caller caller) {
        Lifecycle lifecycle = new Lifecycle(store, landing, systems, caller);
        store.listenToRows(lifecycle);
        return lifecycle;
    }

    @Override
    public boolean watches(EntityTable table) {
        if (restores != null) {
            // This is asked of each table as it is made, and when it gains columns for a sparse component.
            SetWatcher.follow(store, table);
        }
        return concerns(table);
    }

    private boolean concerns(EntityTable table) {
        for (Trigger trigger : triggers) {
            if (table.hasColumns(trigger.component)) {
                return true;
            }
        }
        for (Listener listener : listeners) {
            if (listener.tables.admits(table)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean watchesWrites(int component) {
        return false;
    }

    @Override
    public void makeRoom(EntityTable table, int rows, boolean arriving) {
        for (Listener listener : listeners) {
            listener.makeRoom(table, rows, arriving);
        }
        // A replacing add asks twice before either is noted.
        long needed = (long) count + triggers.length;
        for (Trigger trigger : triggers) {
            if (trigger.system.onAdd == arriving && trigger.counts(table)) {
                needed += rows;
                trigger.copies.makeRoom(trigger.isOn() ? rows : 0);
            }
        }
        if (needed > calls.length) {
            calls = Arrays.copyOf(calls, Growth.steady(calls.length, (int) Math.min(needed, Integer.MAX_VALUE)));
        }
    }

    @Override
    public void arrived(EntityTable table, int row, int component) {
        note(true, table, row, component);
        for (Listener listener : listeners) {
            // A spawn that lands at once is a landing of its own, so no later departure cancels it out.
            if (component == ALL_COMPONENTS
                    && listener.counts(table, row)
                    && (!listener.unmatches || landing.isUnderWay())) {
                listener.entered(table.ids()[row]);
            }
        }
    }

    @Override
    public void leaving(EntityTable table, int row, int component) {
        note(false, table, row, component);
        for (Listener listener : listeners) {
            if (component == ALL_COMPONENTS && listener.counts(table, row)) {
                listener.leaving(table, row);
            }
        }
    }

    @Override
    public void moving(EntityTable from, int row, EntityTable to, int component) {
        for (Listener listener : listeners) {
            boolean before = listener.tables.matches(from, row);
            if (before == listener.tables.matchesAfter(from, row, to, component) || !listener.counts()) {
                continue;
            }
            if (before) {
                listener.leaving(from, row);
            } else {
                listener.entered(from.ids()[row]);
            }
        }
    }

    @Override
    public void written(EntityTable table, int from, int to, int component) {}

    @Override
    public void closed() {}

    private void note(boolean arrived, EntityTable table, int row, int component) {
        for (int i = 0; i < triggers.length; i++) {
            Trigger trigger = triggers[i];
            if (trigger.system.onAdd == arrived
                    && (component == ALL_COMPONENTS || component == trigger.component)
                    && trigger.counts(table, row)) {
                if (trigger.isOn()) {
                    trigger.copy(table, row);
                }
                calls[count++] = trigger.isOn() ? i : MUTED;
            }
        }
    }

    /** No call is made from inside another, nor while a bulk spawn holds its table. */
    @Override
    public boolean isDue() {
        return dueCalls() > 0 && !store.guard().isFilling() && !store.guard().isReacting();
    }

    private int dueCalls() {
        int due = count;
        for (Listener listener : listeners) {
            due += listener.dueCount();
        }
        return due;
    }

    @Override
    public void settle() {
        if (dueCalls() > 0) {
            limit.start(dueCalls());
        }
        try {
            while (dueCalls() > 0) {
                runRound();
                landing.land(store.reactions());
            }
            // An entity that crossed the other way, or there and back, is no news in the next landing.
            forgetCrossings();
        } catch (OutOfMemoryError e) {
            // A system's failure before it must not be left for the call that finishes this landing.
            fail(e);
        }
        throwFailure();
    }

    /** Shows the removal systems every value that the world still holds. */
    @Override
    public void beforeClose() {
        for (EntityTable table : store.tables().ordered()) {
            makeRoom(table, table.size(), false);
            for (int row = concerns(table) ? table.size() - 1 : -1; row >= 0; row--) {
                leaving(table, row, ALL_COMPONENTS);
            }
        }
        limit.lift();
        runRound();
        store.discard(store.reactions());
        throwFailure();
    }

    @Override
    public void forgetCalls() {
        count = 0;
        for (Trigger trigger : triggers) {
            trigger.copies.clear();
            trigger.next = 0;
        }
        forgetCrossings();
    }

    /** Gives back the room that it kept for calls, unless any is due. */
    public void trim() {
        if (dueCalls() == 0) {
            calls = new int[0];
            for (Trigger trigger : triggers) {
                trigger.copies.trim();
            }
            for (Listener listener : listeners) {
                listener.trim();
            }
            if (restores != null) {
                restores.trim();
            }
        }
    }

    private void forgetCrossings() {
        for (Listener listener : listeners) {
            listener.forget();
        }
    }

    private void runRound() {
        Guard guard = store.guard();
        guard.setReacting(true);
        limit.startRound(dueCalls());
        for (Listener listener : listeners) {
            listener.runs = listener.isOn();
        }
        try {
            for (int i = 0; i < count; i++) {
                if (calls[i] != MUTED) {
                    Trigger trigger = triggers[calls[i]];
                    call(trigger.system, trigger.copies, trigger.next++);
                }
            }
            for (Listener listener : listeners) {
                for (int number = 0; listener.runs && number < listener.crossings(); number++) {
                    if (listener.isDue(number)) {
                        call(listener.system, listener.table(number), listener.row(number));
                    }
                }
            }
            if (limit.isReached()) {
                store.discard(store.reactions());
            }
        } catch (Throwable thrown) {
            // Calls were lost, so the objects that they keep outside the world no longer match it.
            guard.damage(thrown);
            throw thrown;
        } finally {
            guard.setReacting(false);
            forgetCalls();
        }
        rounds++;
        caller.roundEnded();
    }

    private void call(SystemSpec system, EntityTable table, int row) {
        store.guard().setSubject(table.ids()[row]);
        Throwable thrown = caller.call(system, table, row, rounds);
        if (thrown != null) {
            fail(thrown);
        }
        if (!limit.isReached()) {
            if (limit.foresee(store.reactions())) {
                fail(limit.refusal());
            }
        } else if (store.reactions().size() >= DROPPED_AT_ONCE) {
            store.discard(store.reactions());
        }
    }

    private void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
            caller.failed(thrown);
        }
    }

    private void throwFailure() {
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw Failures.unchecked(thrown);
        }
    }
}
