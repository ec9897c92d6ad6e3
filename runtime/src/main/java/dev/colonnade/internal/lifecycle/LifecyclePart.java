package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import org.jspecify.annotations.Nullable;

/** The count of rounds, which a save lists among the clock's calls. No call is ever due while a world is idle. */
public final class LifecyclePart implements StatePart<LifecyclePart.State> {
    /** Null in a world with no lifecycle systems, which still loads a save from one that had some. */
    private final @Nullable Lifecycle lifecycle;

    public LifecyclePart(@Nullable Lifecycle lifecycle) {
        this.lifecycle = lifecycle;
    }

    @Override
    public State newState() {
        return new State();
    }

    @Override
    public void capture(State state) {
        state.rounds = lifecycle == null ? 0 : lifecycle.rounds;
    }

    @Override
    public void prepare(State state) {}

    @Override
    public void install(State state) {
        if (lifecycle != null) {
            lifecycle.rounds = state.rounds;
        }
    }

    @Override
    public void hash(Digest digest) {
        if (lifecycle == null) {
            return;
        }
        for (SystemSpec system : lifecycle.systems) {
            if (system.dependsOnCallCount()) {
                digest.add(Hashes.fold(Hashes.name(Lifecycle.PHASE), lifecycle.rounds));
                return;
            }
        }
    }

    @Override
    public void write(SaveOutput save) {
        if (lifecycle != null && lifecycle.rounds > 0) {
            save.calls().put(Lifecycle.PHASE, lifecycle.rounds);
        }
    }

    @Override
    public void read(State state, SaveInput save) {
        save.calls(Lifecycle.PHASE, count -> state.rounds = lifecycle == null ? 0 : count.whole(0, Long.MAX_VALUE));
    }

    /** Rounds follow from the other parts' records. */
    @Override
    public void replay(LogInput log) {}

    /** The count. */
    public static final class State {
        private long rounds;
    }
}
