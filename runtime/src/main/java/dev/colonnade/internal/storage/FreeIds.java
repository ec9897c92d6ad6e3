package dev.colonnade.internal.storage;

import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.base.Hashes;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The stack of free ids as it was when it was last asked for, in an array, bottom first. The stack itself is a list
 * through the slots of {@link EntityIndex}, which spawns and despawns change without telling this copy. With many free
 * ids, the copy lets checksums and snapshots do only as much work as the stack has changed.
 */
public final class FreeIds {
    /** Up to this many free ids are hashed and saved one by one, as in format 1. Logs depend on the number. */
    public static final int FEW = 1024;

    /** How many ids share a stamp, how many indexes share a word of bits, and how many words share a count. */
    private static final int BLOCK = 64;

    private static final int REGION = BLOCK * BLOCK;

    /** Shared by all worlds, since any of them may restore a snapshot. No result depends on its values. */
    private static final AtomicLong LAST_STAMP = new AtomicLong();

    private long[] ids = {};
    private int size;

    /**
     * By block of ids, a number that is new whenever the block gains an id. An id changes only after all above it have
     * gone, so two stacks with one stamp at a block agree on that block and all below, as far as both reach.
     */
    private long[] stamps = {};

    /** A bit for each index that is here, and for each region of indexes how many are. */
    private long[] listed = {};

    private int[] listedInRegion = {};

    private long sum;

    /** The last result of {@link #chain}, and what it was made from. */
    private long chain;

    private long chainStart;
    private long chainStamp;
    private int chainSize;

    FreeIds() {}

    public int size() {
        return size;
    }

    /** Returns the id that is reused after this many others. */
    public long fromTop(int depth) {
        return ids[size - 1 - depth];
    }

    /** Returns the sum of {@link Hashes#at} over the ids, counted from the bottom. It takes constant time. */
    public long sum() {
        return sum;
    }

    /** Folds one or more ids into a hash, from the top. Any change means folding them all again. */
    public long chain(long start) {
        long stamp = stamps[(size - 1) / BLOCK];
        if (stamp != chainStamp || size != chainSize || start != chainStart) {
            long hash = start;
            for (int position = size - 1; position >= 0; position--) {
                hash = Hashes.fold(hash, ids[position]);
            }
            chain = hash;
            chainStart = start;
            chainStamp = stamp;
            chainSize = size;
        }
        return chain;
    }

    long get(int position) {
        return ids[position];
    }

    /** Sizes the arrays for a number of ids, whose indexes are below a limit. Each is whole if the next fails to grow. */
    void makeRoom(int count, int indexLimit) {
        if (count > ids.length) {
            // With room to spare, so that the last few live entities can die without another copy.
            int capacity = Growth.tight(count, count);
            stamps = Arrays.copyOf(stamps, capacity / BLOCK + 1);
            ids = Arrays.copyOf(ids, capacity);
        }
        if (indexLimit / REGION >= listedInRegion.length) {
            int regions = Growth.tight(indexLimit / REGION, indexLimit / REGION + 1);
            listed = Arrays.copyOf(listed, regions * BLOCK);
            listedInRegion = Arrays.copyOf(listedInRegion, regions);
        }
    }

    /** Keeps this many ids at the bottom. */
    void truncate(int kept) {
        while (size > kept) {
            long id = ids[--size];
            sum -= Hashes.at(size, id);
            listed[(int) id / BLOCK] &= ~(1L << (int) id);
            listedInRegion[(int) id / REGION]--;
        }
    }

    /** Writes an id above the top, where {@link #extendTo} will take it in. */
    void put(int position, long id) {
        ids[position] = id;
    }

    void extendTo(int count) {
        if (count > size) {
            Arrays.fill(stamps, size / BLOCK, blocks(count), LAST_STAMP.incrementAndGet());
            takeIn(count);
        }
    }

    /** Returns how many ids at the bottom the two are known to share. */
    int sharedWith(FreeIds other) {
        int reach = Math.min(size, other.size);
        int block = blocks(reach);
        while (block > 0 && stamps[block - 1] != other.stamps[block - 1]) {
            block--;
        }
        return Math.min(reach, block * BLOCK);
    }

    /** Becomes a copy of another, for which it has room, and with which it shares this many ids. */
    void copyFrom(FreeIds source, int shared) {
        truncate(shared);
        if (source.size > shared) {
            int block = shared / BLOCK;
            System.arraycopy(source.stamps, block, stamps, block, blocks(source.size) - block);
            System.arraycopy(source.ids, shared, ids, shared, source.size - shared);
            takeIn(source.size);
        }
    }

    /** Copies the first slots, but for most of those that belong to the ids at the bottom, up to a position. */
    void copySlotsAbove(int position, long[] from, long[] to, int count) {
        for (int i = position; i < size; i++) {
            to[(int) ids[i]] = from[(int) ids[i]];
        }
        int start = 0;
        while (start < count) {
            if (start / REGION < listedInRegion.length && listedInRegion[start / REGION] == REGION) {
                start += REGION;
                continue;
            }
            int end = start;
            while (end < count && (end / BLOCK >= listed.length || listed[end / BLOCK] != -1L)) {
                end += BLOCK;
            }
            if (end == start) {
                start += BLOCK;
            } else {
                System.arraycopy(from, start, to, start, Math.min(end, count) - start);
                start = end;
            }
        }
    }

    private void takeIn(int count) {
        for (; size < count; size++) {
            long id = ids[size];
            sum += Hashes.at(size, id);
            listed[(int) id / BLOCK] |= 1L << (int) id;
            listedInRegion[(int) id / REGION]++;
        }
    }

    private static int blocks(int count) {
        return (count + BLOCK - 1) / BLOCK;
    }
}
