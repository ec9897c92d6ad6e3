package dev.colonnade.internal.state;

import dev.colonnade.Migration;
import dev.colonnade.internal.Clock;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.schedule.ScheduledSystem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The seed, the time, and how often each phase was called. */
final class ClockPart implements StatePart<ClockPart.State> {
    private final Engine engine;
    private final Clock clock;
    private final Phase[] phases;

    ClockPart(Engine engine) {
        this.engine = engine;
        clock = engine.clock();
        phases = Arrays.stream(engine.phases()).filter(Phase::isCallable).toArray(Phase[]::new);
    }

    @Override
    public State newState() {
        return new State(phases.length);
    }

    @Override
    public void capture(State state) {
        state.seed = engine.seed();
        state.tick = clock.tick();
        state.elapsed = clock.elapsed();
        for (int i = 0; i < phases.length; i++) {
            state.calls[i] = phases[i].calls();
        }
    }

    @Override
    public void prepare(State state) {}

    @Override
    public void install(State state) {
        engine.setSeed(state.seed);
        clock.moveTo(state.tick, state.elapsed);
        for (int i = 0; i < phases.length; i++) {
            phases[i].setCalls(state.calls[i]);
        }
    }

    /** Ends with the sum of the counts that decide anything. Peers may call any other phase at different rates. */
    @Override
    public void hash(Digest digest) {
        digest.fold(engine.seed());
        digest.fold(clock.tick());
        digest.fold(Double.doubleToLongBits(clock.elapsed()));
        digest.fold(0);
        for (Phase phase : phases) {
            boolean decides = false;
            for (ScheduledSystem system : phase.systems()) {
                decides |= system.spec().dependsOnCallCount();
            }
            digest.add(decides ? Hashes.fold(Hashes.name(phase.name()), phase.calls()) : 0);
        }
    }

    @Override
    public void write(SaveOutput save) {
        for (Phase phase : phases) {
            if (phase.calls() > 0) {
                save.calls().put(phase.name(), phase.calls());
            }
        }
        Map<String, Object> saved = Plain.object("tick", clock.tick());
        saved.put("elapsed", clock.elapsed());
        saved.put("calls", save.calls());
        save.member("seed", engine.seed());
        save.member("clock", saved);
    }

    @Override
    public void read(State state, SaveInput save) {
        for (int i = 0; i < phases.length; i++) {
            int phase = i;
            save.calls(phases[i].name(), count -> state.calls[phase] = count.whole(0, Long.MAX_VALUE));
        }
        save.atEnd("seed", root -> state.seed = root.get("seed").asLong());
        save.atEnd("clock", root -> readClock(root.get("clock"), state, save));
    }

    private void readClock(SavedNode saved, State state, SaveInput save) {
        saved.allow("tick", "elapsed", "calls");
        state.tick = saved.get("tick").whole(0, Long.MAX_VALUE);
        state.elapsed = saved.get("elapsed").asDouble();
        if (!(state.elapsed >= 0 && state.elapsed < Double.POSITIVE_INFINITY)) {
            throw saved.get("elapsed").expected("a finite time of 0 or more");
        }
        List<String> known = new ArrayList<>();
        for (Phase phase : engine.phases()) {
            known.add(phase.name());
        }
        SavedNode calls = saved.orEmpty("calls", SavedNode.Kind.OBJECT);
        if (!saved.has("calls") && state.tick > 0) {
            // Each call of this phase is one tick, so an edited save need not say it twice.
            calls.put(engine.phases()[Phase.TICK].name(), state.tick);
        }
        for (SavedNode count :
                save.data().migrated(calls, Migration::phases).members().values()) {
            if (!save.readCalls(count)) {
                save.data().unknown(count, "phase", known);
            }
        }
    }

    /** Only phase calls move the clock, and the replayer makes those itself. */
    @Override
    public void replay(LogInput log) {}

    static final class State {
        final long[] calls;
        long seed;
        long tick;
        double elapsed;

        State(int phases) {
            calls = new long[phases];
        }
    }
}
