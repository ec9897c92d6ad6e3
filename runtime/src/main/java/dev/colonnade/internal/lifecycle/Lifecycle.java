package dev.colonnade.internal.lifecycle;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.DeferredCalls;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Landing;
import dev.colonnade.internal.storage.RowListener;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the {@code @OnAdd} and {@code @OnRemove} systems.
 *
 * <p>While changes land, each row that such a system will want is copied to a table of that system's own. Afterwards
 * its ordinary loop runs over the copies, one at a time in the order of the changes. What the systems queue lands
 * next, and so on in rounds.
 */
public final class Lifecycle implements RowListener, DeferredCalls {
    /** The name of the phase that lists lifecycle systems, and is never called. */
    public static final String PHASE = "lifecycle";

    private static final long BASE_CALLS = 1_000_000;
    private static final long CALLS_PER_ENTITY = 16;

    final Trigger[] triggers;

    /** How many rounds have finished. It keys the systems' random streams, as its calls do for any other phase. */
    long rounds;

    private final Store store;
    private final Landing landing;
    private final Caller caller;

    /** The calls that are due, as positions in {@link #triggers}. */
    private int[] calls = {};

    private int count;
    private @Nullable ColonnadeException failure;

    private Lifecycle(Store store, Landing landing, List<SystemSpec> systems, Caller caller) {
        this.store = store;
        this.landing = landing;
        this.caller = caller;
        List<Trigger> found = new ArrayList<>();
        for (SystemSpec system : systems) {
            if (system.trigger != null) {
                found.add(new Trigger(system, store));
            }
        }
        triggers = found.toArray(new Trigger[0]);
    }

    /** Follows a store for those of a world's systems that have a trigger. */
    public static Lifecycle following(Store store, Landing landing, List<SystemSpec> systems, Caller caller) {
        Lifecycle lifecycle = new Lifecycle(store, landing, systems, caller);
        store.listenToRows(lifecycle);
        return lifecycle;
    }

    @Override
    public boolean watches(EntityTable table) {
        for (Trigger trigger : triggers) {
            if (table.has(trigger.component)) {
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
    public void arrived(EntityTable table, int row, int component) {
        note(true, table, row, component);
    }

    @Override
    public void leaving(EntityTable table, int row, int component) {
        note(false, table, row, component);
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
                    && caller.wants(trigger.system, table)) {
                trigger.copy(table, row);
                if (count == calls.length) {
                    calls = Arrays.copyOf(calls, Growth.steady(count, count + 1));
                }
                calls[count++] = i;
            }
        }
    }

    /** No call is made from inside another, nor while a bulk spawn holds its table. */
    @Override
    public boolean isDue() {
        return count > 0 && !store.guard().isFilling() && !store.guard().isReacting();
    }

    @Override
    public void settle() {
        long budget = BASE_CALLS + CALLS_PER_ENTITY * (store.index().alive() + (long) count);
        long made = 0;
        for (Trigger trigger : triggers) {
            trigger.lastCall = 0;
        }
        while (count > 0) {
            made += count;
            runRound(made);
            if (made > budget && store.reactions().size() > 0) {
                store.discard(store.reactions());
                fail(endless(made));
            }
            landing.land(store.reactions());
        }
        throwFailure();
    }

    /** Shows the removal systems every value that the world still holds. */
    @Override
    public void beforeClose() {
        for (EntityTable table : store.tables().ordered()) {
            for (int row = watches(table) ? table.size() - 1 : -1; row >= 0; row--) {
                leaving(table, row, ALL_COMPONENTS);
            }
        }
        runRound(0);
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
    }

    private void runRound(long made) {
        store.guard().setReacting(true);
        try {
            for (int i = 0; i < count; i++) {
                Trigger trigger = triggers[calls[i]];
                trigger.lastCall = made;
                ColonnadeException thrown = caller.call(trigger.system, trigger.copies, trigger.next++, rounds);
                if (thrown != null) {
                    fail(thrown);
                }
            }
        } finally {
            store.guard().setReacting(false);
            forgetCalls();
        }
        rounds++;
    }

    private void fail(ColonnadeException thrown) {
        if (failure == null) {
            failure = thrown;
            caller.failed(thrown);
        }
    }

    private void throwFailure() {
        ColonnadeException thrown = failure;
        if (thrown != null) {
            failure = null;
            throw thrown;
        }
    }

    private ColonnadeException endless(long made) {
        List<String> looping = new ArrayList<>();
        for (Trigger trigger : triggers) {
            if (trigger.lastCall > made / 2) {
                looping.add(trigger.system.name);
            }
        }
        return new ColonnadeException(
                "Lifecycle systems kept setting each other off: " + String.join(", ", looping) + ". After " + made
                        + " calls, the changes that they had queued were dropped. Give them a way to stop.");
    }

    /** The schedule, as far as a lifecycle needs it. */
    public interface Caller {
        /** Returns whether a system is switched on, and matches a table. */
        boolean wants(SystemSpec system, EntityTable table);

        /** Runs a system on one row, and returns its failure or null. */
        @Nullable
        ColonnadeException call(SystemSpec system, EntityTable table, int row, long round);

        /** Hears of the first failure of a cascade at once. The rest of the cascade still runs. */
        void failed(ColonnadeException failure);
    }
}
