package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.PendingDespawns;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.storage.ChangeQueue;

/**
 * The despawns queued by a system and those before it in its phase. It reads their queues when it is first asked in a
 * call, and keeps up with the system's own after that. Later systems may run meanwhile: their queues are never read.
 */
public final class DespawnSet implements PendingDespawns {
    private final LaneState lane;

    private final IdNumbers ids = new IdNumbers();
    private long call = -1;
    private int ownRead;

    public DespawnSet(LaneState lane) {
        this.lane = lane;
    }

    @Override
    public boolean contains(Entity entity) {
        long id = Require.id(entity);
        lane.system.requireRunning();
        if (call != lane.system.starts) {
            readEarlier();
        }
        ownRead = read(lane.queue, ownRead);
        return id != 0 && ids.find(id) >= 0;
    }

    private void readEarlier() {
        ScheduledSystem self = lane.system;
        call = self.starts;
        ownRead = 0;
        ids.clear();
        for (int i = 0; i < self.position; i++) {
            ScheduledSystem earlier = self.phase.systems[i];
            if (earlier.spec.despawns || earlier.spec.instance) {
                for (LaneState other : earlier.lanes) {
                    read(other.queue, 0);
                }
            }
        }
    }

    private int read(ChangeQueue queue, int from) {
        for (int change = from; change < queue.size(); change++) {
            if (queue.kind(change) == ChangeQueue.DESPAWN) {
                ids.add(queue.id(change));
            }
        }
        return queue.size();
    }
}
