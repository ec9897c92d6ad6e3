package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.base.Failures;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells the instance listeners of loads, restores and replays. The world is sealed meanwhile, so that it keeps exactly
 * the state that was installed.
 */
public final class Restores {
    private final Store store;
    private final Caller caller;

    private final Rewind rewind;
    private final ListenerWrites writes;
    private final Rewind.Calls calls = this::call;

    /** How many replacements have begun and not ended. A replay may hold loads, and counts as one. */
    private int depth;

    private @Nullable Throwable failure;

    Restores(Store store, List<SystemSpec> systems, List<Reactor> listeners, Caller caller) {
        this.store = store;
        this.caller = caller;
        rewind = new Rewind(store, listeners);
        writes = new ListenerWrites(store, systems);
        store.setWriteWatcher(writes);
    }

    public ListenerWrites writes() {
        return writes;
    }

    /** Precedes a replacement of the state. If it returns, {@link #end} or {@link #cancel} must follow. */
    public void begin() {
        if (depth == 0) {
            remember();
        }
        depth++;
    }

    /** Follows a replacement that failed and changed nothing. */
    public void cancel() {
        if (--depth == 0) {
            rewind.forget();
        }
    }

    /** Makes the calls, and then throws the first failure. If ids keep their meaning, only differences get a call. */
    public void end(boolean sameEntities) {
        if (--depth == 0) {
            run(sameEntities, false);
        }
    }

    /** Releases what the listeners hold for a world that is given up, unless they have not heard of it yet. */
    public void unmatchAll() {
        if (depth == 0) {
            remember();
            run(false, true);
        }
    }

    private void remember() {
        caller.rememberLinks();
        rewind.remember();
    }

    private void run(boolean sameEntities, boolean onlyUnmatches) {
        Guard guard = store.guard();
        guard.setReacting(true);
        guard.setSealed(true);
        try {
            if (onlyUnmatches) {
                rewind.unmatch(false, calls);
            } else {
                rewind.follow(sameEntities, calls);
            }
        } catch (Throwable thrown) {
            // Calls were lost, so the objects that they keep outside the world no longer match it.
            guard.damage(thrown);
            throw thrown;
        } finally {

            guard.setSealed(false);
            guard.setReacting(false);
            rewind.forget();
        }
        Throwable first = failure;
        failure = null;
        if (first != null) {
            throw Failures.unchecked(first);
        }
    }

    private void call(SystemSpec system, @Nullable EntityTable table, int row) {
        store.guard().setSubject(table == null ? 0 : table.ids()[row]);
        Throwable thrown = caller.call(system, table, row, 0);
        failure = failure == null ? thrown : failure;
    }

    void trim() {
        rewind.trim();
    }
}
