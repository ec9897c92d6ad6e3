package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.lifecycle.Caller;
import dev.colonnade.internal.lifecycle.Lifecycle;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Landing;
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
    public boolean matches(SystemSpec spec, EntityTable table) {
        return engine.systems()[spec.index].tables.contains(table.number());
    }

    @Override
    public @Nullable Throwable call(SystemSpec spec, EntityTable table, int row, long round) {
        ScheduledSystem system = engine.systems()[spec.index];
        system.phase.calls = round;
        try {
            if (system.start()) {
                system.runRows(table, row, row + 1);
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
