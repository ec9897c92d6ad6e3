package dev.colonnade.internal.facade;

import dev.colonnade.Despawner;
import dev.colonnade.Entity;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.schedule.LaneState;

/** A lane's despawner. */
public final class QueuedDespawns implements Despawner {
    private final LaneState lane;

    public QueuedDespawns(LaneState lane) {
        this.lane = lane;
    }

    @Override
    public void despawn(Entity entity) {
        lane.openQueue().despawn(Require.id(entity));
    }
}
