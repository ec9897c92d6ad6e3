package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.PendingDespawns;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.storage.ChangeQueue;
import java.util.Arrays;

/**
 * The despawns queued by a system and those before it in its phase. It reads their queues when it is first asked in a
 * call, and keeps up with the system's own after that. Later systems may run meanwhile: their queues are never read.
 */
public final class DespawnSet implements PendingDespawns {
    private final LaneState lane;

    /** An open-addressed set of ids, at most half full, in which 0 is free. */
    private long[] ids = new long[16];

    private int size;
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
        return ids[find(id)] != 0;
    }

    private void readEarlier() {
        ScheduledSystem self = lane.system;
        call = self.starts;
        ownRead = 0;
        if (size > 0) {
            Arrays.fill(ids, 0);
            size = 0;
        }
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
                add(queue.id(change));
            }
        }
        return queue.size();
    }

    private void add(long id) {
        int at = find(id);
        if (ids[at] == id) {
            return;
        }
        ids[at] = id;
        if (2 * ++size > ids.length) {
            long[] old = ids;
            ids = new long[2 * old.length];
            for (long kept : old) {
                if (kept != 0) {
                    ids[find(kept)] = kept;
                }
            }
        }
    }

    /** Returns where the id is, or where it would go. */
    private int find(long id) {
        int mask = ids.length - 1;
        int at = (int) Hashes.mix(id) & mask;
        while (ids[at] != 0 && ids[at] != id) {
            at = (at + 1) & mask;
        }
        return at;
    }
}
