package dev.colonnade.internal.replay;

import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Phase;
import org.jspecify.annotations.Nullable;

/** A record of a call that runs systems. */
final class LoggedCall {
    enum Kind {
        PHASE,
        UPDATE,
        SETTLE,
        CLOSE
    }

    final SavedNode record;
    final Kind kind;
    final @Nullable Phase phase;

    private final Engine engine;
    private final float dt;

    private LoggedCall(Engine engine, SavedNode record, Kind kind, @Nullable Phase phase, float dt) {
        this.engine = engine;
        this.record = record;
        this.kind = kind;
        this.phase = phase;
        this.dt = dt;
    }

    /** Returns null for a record of another kind. */
    static @Nullable LoggedCall read(Engine engine, SavedNode record) {
        if (record.has("call")) {
            record.allow("call", "dt", "checksum", "inputs");
            Phase phase = phase(engine, record.get("call"));
            float dt = record.get("dt").asFloat();
            if (!(dt >= 0 && dt < Float.POSITIVE_INFINITY)) {
                throw record.get("dt").expected("a finite dt of 0 or more");
            }
            return new LoggedCall(engine, record, Kind.PHASE, phase, dt);
        } else if (record.has("update")) {
            record.allow("update", "inputs");
            return new LoggedCall(engine, record, Kind.UPDATE, null, 0);
        } else if (record.has("settle")) {
            record.allow("settle", "inputs", "spawns");
            return new LoggedCall(engine, record, Kind.SETTLE, null, 0);
        }
        return null;
    }

    /** As {@link #read}, for the call that failed, which may also be the closing of the world. */
    static LoggedCall readFailed(Engine engine, SavedNode record) {
        if (record.has("close")) {
            record.allow("close", "inputs");
            return new LoggedCall(engine, record, Kind.CLOSE, null, 0);
        }
        LoggedCall call = read(engine, record);
        if (call == null) {
            throw record.fault("The call that failed needs one of the keys call, update, settle and close.");
        }
        return call;
    }

    /** Returns how many of the spawns before a failed record were made by its call. */
    int spawns() {
        return record.has("spawns") ? (int) record.get("spawns").whole(0, Integer.MAX_VALUE) : 0;
    }

    void run() {
        if (phase != null) {
            engine.call(phase, dt);
        } else if (kind == Kind.UPDATE) {
            engine.updates().update();
        } else if (kind == Kind.CLOSE) {
            engine.close();
        } else {
            engine.updates().settleSpawns();
        }
    }

    private static Phase phase(Engine engine, SavedNode name) {
        for (Phase phase : engine.phases()) {
            if (phase.isCallable() && phase.name().equals(name.asString())) {
                return phase;
            }
        }
        throw name.expected("a phase of this world");
    }
}
