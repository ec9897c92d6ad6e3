package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.IdPack;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.LongList;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.FreeIds;
import java.util.function.IntToLongFunction;

/** Which ids are taken, and which will be handed out next. */
final class IdsPart implements StatePart<EntityIndex> {
    private final EntityIndex index;

    IdsPart(EntityIndex index) {
        this.index = index;
    }

    @Override
    public EntityIndex newState() {
        return new EntityIndex();
    }

    @Override
    public void capture(EntityIndex state) {
        index.prepareToBeCopied();
        state.copyFrom(index);
    }

    @Override
    public void prepare(EntityIndex state) {
        index.makeRoomFor(state);
    }

    @Override
    public void install(EntityIndex state) {
        index.copyFrom(state);
    }

    @Override
    public void hash(Digest digest) {
        long hash = Hashes.fold(0, index.nextIndex());
        if (index.freeCount() <= FreeIds.FEW) {
            for (long free = index.firstFree(); free != 0; free = index.nextFree(free)) {
                hash = Hashes.fold(hash, free);
            }
        } else if (digest.isForLog()) {
            hash = Hashes.fold(
                    Hashes.fold(hash, index.freeCount()), index.freeIds().sum());
        } else {
            hash = index.freeIds().chain(hash);
        }
        digest.fold(hash);
    }

    @Override
    public void write(SaveOutput save) {
        int ids = index.nextIndex() - 1;
        if (ids > save.settings().entityLimit()) {
            throw new ColonnadeException("The world has " + ids + " ids, and a save may hold "
                    + save.settings().entityLimit() + ". Raise the builder's entityLimit.");
        }
        save.member("nextIndex", index.nextIndex());
        writeFree(save);
        writeRetired(save);
    }

    private void writeFree(SaveOutput save) {
        if (index.freeCount() > FreeIds.FEW) {
            FreeIds free = index.freeIds();
            writePacked(save, "freeIds", free::fromTop, free.size());
            return;
        }
        save.array("freeIds", out -> {
            for (long free = index.firstFree(); free != 0; free = index.nextFree(free)) {
                out.entity(free);
            }
        });
    }

    private void writeRetired(SaveOutput save) {
        LongList retired = new LongList();
        int neitherAliveNorFree = index.nextIndex() - 1 - index.alive() - index.freeCount();
        for (int i = 1; i < index.nextIndex() && retired.size() < neitherAliveNorFree; i++) {
            if (index.isRetired(i)) {
                retired.add(i);
            }
        }
        if (retired.size() > FreeIds.FEW) {
            writePacked(save, "retiredIndexes", retired::get, retired.size());
            return;
        }
        save.array("retiredIndexes", out -> {
            for (int i = 0; i < retired.size(); i++) {
                out.whole(retired.get(i));
            }
        });
    }

    private static void writePacked(SaveOutput save, String key, IntToLongFunction ids, int count) {
        save.needsFormat(2);
        save.array(key, out -> IdPack.write(ids, count, out));
    }

    @Override
    public void read(EntityIndex state, SaveInput save) {
        save.each("freeIds", save.ids()::free);
        save.each("retiredIndexes", save.ids()::retired);
        save.atEnd("nextIndex", root -> save.ids().finish(root, state));
    }

    /** Ids follow from the records of spawns and despawns. */
    @Override
    public void replay(LogInput log) {}
}
