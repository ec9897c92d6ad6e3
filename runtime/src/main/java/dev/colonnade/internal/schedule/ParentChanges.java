package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.IdBuffer;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.hierarchy.Relations;
import dev.colonnade.internal.marks.ChangeTracker;
import java.util.List;

/**
 * Makes a change of parent count as a change, for the {@code @Changed} systems that look at the hierarchy.
 *
 * <p>In a phase, other threads may be writing the child's marks. So each system's entities are kept until it begins, when
 * it has its marks to itself and nothing else can change a link, or until the phase ends. A round of
 * lifecycle systems keeps them too, since hiding a write of transient fields would undo the mark.
 */
final class ParentChanges implements Relations.ParentListener {
    private final ChangeTracker tracker;
    private final Guard guard;
    private final List<SystemSpec> systems;
    private final IdBuffer[] moved;

    ParentChanges(ChangeTracker tracker, Guard guard, List<SystemSpec> systems) {
        this.tracker = tracker;
        this.guard = guard;
        this.systems = systems;
        moved = new IdBuffer[systems.size()];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = new IdBuffer();
        }
    }

    @Override
    public void makeRoom() {
        for (IdBuffer ids : moved) {
            ids.makeRoom(1);
        }
    }

    @Override
    public void parentChanged(long child) {
        for (IdBuffer ids : moved) {
            ids.add(child);
        }
        if (!guard.isInPhase() && !guard.isReacting()) {
            markAll();
        }
    }

    void beforeSystem(SystemSpec system) {
        tracker.revisit(system, moved[systems.indexOf(system)]);
    }

    /** Forgets the links that the system has made itself, which are no news to it. */
    void afterSystem(SystemSpec system) {
        moved[systems.indexOf(system)].clear();
    }

    void trim() {
        for (IdBuffer ids : moved) {
            ids.trim();
        }
    }

    void markAll() {
        for (int i = 0; i < moved.length; i++) {
            tracker.revisit(systems.get(i), moved[i]);
        }
    }
}
