package dev.colonnade.internal;

import dev.colonnade.internal.lifecycle.ListenerWrites;
import dev.colonnade.internal.schedule.Features;
import dev.colonnade.internal.schedule.LaneState;
import dev.colonnade.internal.storage.Store;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A way into a world's data: from one lane of a system, or through the world itself. Generated code only passes it on. */
public final class Reach {
    final Features features;
    final Store store;

    /** Null for calls through the world. */
    final @Nullable LaneState lane;

    Reach(Features features, @Nullable LaneState lane) {
        this.features = features;
        this.lane = lane;
        store = features.store();
    }

    /** Refuses a closed world. A system may share its parameters with threads of its own, but not the world's. */
    void requireUsable() {
        if (lane == null) {
            store.guard().requireUsable();
        } else {
            store.guard().requireOpen();
        }
    }

    /** Returns whether a component is read as it was before the system began. */
    boolean isFrozen(int component) {
        return lane != null && lane.system().frozen().get(component);
    }

    /** Returns what must see rows before they are written, or null unless this belongs to an instance listener. */
    @Nullable
    ListenerWrites listenerWrites() {
        if (lane == null || !lane.system().spec().instance || lane.system().spec().listens == null) {
            return null;
        }
        return Objects.requireNonNull(lane.system().engine().restores()).writes();
    }
}
