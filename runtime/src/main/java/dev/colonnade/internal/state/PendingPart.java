package dev.colonnade.internal.state;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.schedule.Features;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.Copier;
import dev.colonnade.internal.storage.Store;
import org.jspecify.annotations.Nullable;

/** The changes that were queued through the world and have not landed. */
final class PendingPart implements StatePart<PendingPart.State> {
    private final Features features;
    private final Store store;
    private final ChangeQueue pending;

    PendingPart(Features features) {
        this.features = features;
        store = features.store();
        pending = store.pending();
    }

    @Override
    public State newState() {
        return new State(store.newQueue());
    }

    @Override
    public void capture(State state) {
        state.queue.copyFrom(pending);
        state.copier = store.copier();
    }

    @Override
    public void prepare(State state) {
        pending.makeRoomFor(state.queue);
        if (state.copier instanceof TreeCopier copier) {
            copier.installLike(features);
        }
    }

    @Override
    public void install(State state) {
        pending.copyFrom(state.queue);
    }

    @Override
    public void hash(Digest digest) {
        long hash = 0;
        for (int change = 0; change < pending.size(); change++) {
            int row = pending.row(change);
            long values = switch (pending.kind(change)) {
                case ChangeQueue.COPY -> pending.original(change);
                case ChangeQueue.ADD, ChangeQueue.ADD_IF_ABSENT ->
                    digest.hasher().records(pending.added(change), row, 1);
                case ChangeQueue.REMOVE ->
                    Hashes.name(store.catalog().components().nameOf(pending.subject(change)));
                case ChangeQueue.SPAWN, ChangeQueue.SPAWN_UNDECLARED ->
                    digest.hasher().row(pending.waiting(change), row);
                default -> 0;
            };
            int kind = pending.isSpawn(change) && pending.kind(change) != ChangeQueue.COPY
                    ? ChangeQueue.SPAWN
                    : pending.kind(change);
            hash = Hashes.fold(Hashes.fold(Hashes.fold(hash, kind), pending.id(change)), values);
        }
        digest.fold(hash);
    }

    @Override
    public void write(SaveOutput save) {
        for (int change = 0; change < pending.size(); change++) {
            if (pending.kind(change) == ChangeQueue.COPY || pending.kind(change) == ChangeQueue.ADD_IF_ABSENT) {
                save.needsFormat(2);
            }
        }
        save.array("pending", out -> {
            for (int change = 0; change < pending.size(); change++) {
                out.value(save.data().change(pending, change));
            }
        });
    }

    @Override
    public void read(State state, SaveInput save) {
        save.each("pending", entry -> {
            TreeCopier.install(features);
            if (!save.data().change(entry, state.queue, save.ids()::reserved)) {
                throw entry.fault(
                        "A pending change needs one of the keys spawn, copy, add, addIfAbsent, remove and despawn.");
            }
        });
    }

    @Override
    public void replay(LogInput log) {
        TreeCopier.install(features);
        for (String key : DataReader.CHANGES) {
            log.onRecord(
                    key,
                    record -> log.data().change(record, store.outside(), id -> {
                        log.requireNext(id, store.index());
                        return store.index().reserve();
                    }));
        }
    }

    static final class State {
        final ChangeQueue queue;

        /** That of the world that the snapshot was taken of, if the queue may hold copies. */
        @Nullable
        Copier copier;

        State(ChangeQueue queue) {
            this.queue = queue;
        }
    }
}
