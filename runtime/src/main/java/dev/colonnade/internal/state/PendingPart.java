package dev.colonnade.internal.state;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;

/** The changes that were queued through the world and have not landed. */
final class PendingPart implements StatePart<ChangeQueue> {
    private final Store store;
    private final ChangeQueue pending;

    PendingPart(Store store) {
        this.store = store;
        pending = store.pending();
    }

    @Override
    public ChangeQueue newState() {
        return store.newQueue();
    }

    @Override
    public void capture(ChangeQueue state) {
        state.copyFrom(pending);
    }

    @Override
    public void prepare(ChangeQueue state) {
        pending.makeRoomFor(state);
    }

    @Override
    public void install(ChangeQueue state) {
        pending.copyFrom(state);
    }

    @Override
    public void hash(Digest digest) {
        long hash = 0;
        for (int change = 0; change < pending.size(); change++) {
            int row = pending.row(change);
            long values = switch (pending.kind(change)) {
                case ChangeQueue.ADD -> digest.hasher().records(pending.added(change), row, 1);
                case ChangeQueue.REMOVE ->
                    Hashes.name(store.catalog().components().nameOf(pending.subject(change)));
                case ChangeQueue.SPAWN, ChangeQueue.SPAWN_UNDECLARED ->
                    digest.hasher().rows(pending.waiting(change), row, 1);
                default -> 0;
            };
            int kind = pending.isSpawn(change) ? ChangeQueue.SPAWN : pending.kind(change);
            hash = Hashes.fold(Hashes.fold(Hashes.fold(hash, kind), pending.id(change)), values);
        }
        digest.fold(hash);
    }

    @Override
    public void write(SaveOutput save) {
        save.array("pending", out -> {
            for (int change = 0; change < pending.size(); change++) {
                out.value(save.data().change(pending, change));
            }
        });
    }

    @Override
    public void read(ChangeQueue state, SaveInput save) {
        save.each("pending", entry -> {
            if (!save.data().change(entry, state, save.ids()::reserved)) {
                throw entry.fault("A pending change needs one of the keys spawn, add, remove and despawn.");
            }
        });
    }

    @Override
    public void replay(LogInput log) {
        for (String key : Arrays.asList("despawn", "add", "remove", "spawn")) {
            log.onRecord(
                    key,
                    record -> log.data().change(record, store.outside(), id -> {
                        log.requireNext(id, store.index());
                        return store.index().reserve();
                    }));
        }
    }
}
