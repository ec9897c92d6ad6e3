package dev.colonnade.internal.schedule;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.hierarchy.Subtrees;
import dev.colonnade.internal.lifecycle.Caller;
import dev.colonnade.internal.lifecycle.Lifecycle;
import dev.colonnade.internal.lifecycle.ListenerWrites;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Landing;
import dev.colonnade.internal.storage.Store;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs systems for a {@link Lifecycle}, one row at a time. */
final class LifecycleCaller implements Caller {
    private final Engine engine;

    private LifecycleCaller(Engine engine) {
        this.engine = engine;
    }

    static Lifecycle newLifecycle(Engine engine, Landing landing) {
        return Lifecycle.following(engine.store(), landing, engine.features().systems(), new LifecycleCaller(engine));
    }

    /** A switch counts at once rather than from the next phase call, since only that state is saved. */
    @Override
    public boolean isOn(SystemSpec spec) {
        return engine.systems()[spec.index].isSwitchedOn();
    }

    @Override
    public @Nullable Throwable call(SystemSpec spec, @Nullable EntityTable table, int row, long round) {
        ScheduledSystem system = engine.systems()[spec.index];
        system.phase.calls = round;
        try {
            if (system.start()) {
                if (spec.instance && spec.listens != null) {
                    runWatched(system, table, row);
                } else {
                    run(system, table, row);
                }
                system.finish();
            }
            return null;
        } catch (Throwable thrown) {
            Throwable failure = system.failureForCaller(thrown);
            system.abandon();
            return failure;
        } finally {
            engine.setCurrent(Engine.NO_SYSTEM);
        }
    }

    private void run(ScheduledSystem system, @Nullable EntityTable table, int row) {
        if (table == null) {
            engine.code().runWithoutTable(system.spec.index, system.firstLane(), 0, 1);
        } else {
            system.runRows(table, row, row + 1);
        }
    }

    private void runWatched(ScheduledSystem system, @Nullable EntityTable table, int row) {
        Store store = engine.store();
        ListenerWrites writes = Objects.requireNonNull(engine.restores()).writes();
        boolean looksBack = store.guard().isSealed() && system.spec.listens == SystemSpec.Listens.UNMATCH;
        ColonnadeException refusal;
        try {
            if (looksBack) {
                engine.features().relations().showReplaced(true);
            }
            writes.begin(system.spec);
            run(system, table, row);
        } finally {
            if (looksBack) {
                engine.features().relations().showReplaced(false);
            }
            refusal = writes.end();
        }
        // The result of a filter is the one change that passes through no parameter.
        if (store.guard().isSealed() && store.reactions().size() > 0) {
            store.discard(store.reactions());
            refusal = Guard.sealedAgainst("change the world");
        }
        if (refusal != null) {
            throw system.firstLane().fail(Entity.of(store.guard().subject()), refusal);
        }
    }

    @Override
    public void rememberLinks() {
        engine.features().relations().beforeReplacement();
    }

    @Override
    public void collectTree(long root, IdNumbers into) {
        Subtrees.collect(
                root, engine.features().relations().forest(), engine.store().index(), into, true);
    }

    @Override
    public void failed(Throwable failure) {
        engine.journal().failed(failure);
    }

    @Override
    public void roundEnded() {
        engine.features().forgetDeparted();
        if (!engine.store().guard().isInPhase()) {
            engine.features().markParentChanges();
        }
    }
}
