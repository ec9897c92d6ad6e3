package dev.colonnade.internal.part;

import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collects a save's ids, and rebuilds the allocator once it has them all.
 *
 * <p>A save lists every index that was ever handed out, so the slots are sized by how many ids were read, never by a
 * number in the file alone. An index that an editor deleted is retired: what still refers to it finds it dead.
 */
public final class IdReader {
    /** How many indexes may be missing from any save, and how many more for each one that is there. */
    private static final int GAPS = 65_536;

    private static final int GAPS_PER_ID = 8;

    private final Origin origin;
    private final int limit;
    private final Claims live = new Claims();
    private final Claims reserved = new Claims();
    private final Claims free = new Claims();
    private final Claims retired = new Claims();
    private int count;
    private @Nullable SavedNode highest;
    private int highestIndex;
    private @Nullable EntityIndex finished;

    IdReader(Origin origin, int limit) {
        this.origin = origin;
        this.limit = limit;
    }

    public long live(SavedNode node) {
        return claim(live, node, id(node));
    }

    public long reserved(SavedNode node) {
        return claim(reserved, node, id(node));
    }

    public void free(SavedNode node) {
        claim(free, node, id(node));
    }

    public void retired(SavedNode node) {
        claim(retired, node, (long) EntityIndex.RETIRED << 32 | node.whole(1, EntityIndex.MAX_INDEX));
    }

    public void finish(SavedNode root, EntityIndex index) {
        SavedNode next = root.get("nextIndex");
        int stated = (int) next.whole(1, EntityIndex.MAX_INDEX + 1L);
        int used = Math.max(stated, highestIndex + 1);
        long most = Math.min(limit, GAPS + (GAPS_PER_ID + 1L) * count);
        if (used - 1 > most) {
            throw (highest == null || used == stated ? next : highest)
                    .fault("The index is too high: with " + count + " ids in the save and an entityLimit of " + limit
                            + ", the highest is " + most + ".");
        }

        BitSet seen = new BitSet(used);
        for (Claims claims : Arrays.asList(live, reserved, free, retired)) {
            for (int i = 0; i < claims.size; i++) {
                long id = claims.ids[i];
                if (seen.get((int) id)) {
                    throw origin.fault(
                            claims.lines[i],
                            claims.path(i),
                            "The index " + (int) id + " is a duplicate: it is also on line " + firstLine((int) id)
                                    + ".",
                            null);
                }
                seen.set((int) id);
            }
        }
        index.retireUpTo(used);
        for (Claims claims : Arrays.asList(live, reserved)) {
            for (int i = 0; i < claims.size; i++) {
                index.restore(claims.ids[i], claims == live);
            }
        }
        for (int i = free.size - 1; i >= 0; i--) {
            index.restoreFree(free.ids[i]);
        }
        finished = index;
    }

    /** Returns what {@link #finish} filled. */
    public EntityIndex index() {
        return Objects.requireNonNull(finished);
    }

    private int firstLine(int index) {
        for (Claims claims : Arrays.asList(live, reserved, free, retired)) {
            for (int i = 0; i < claims.size; i++) {
                if ((int) claims.ids[i] == index) {
                    return claims.lines[i];
                }
            }
        }
        throw new IllegalStateException("Index " + index + " was never claimed");
    }

    private static long id(SavedNode node) {
        long id = node.asEntity().id();
        if ((int) id < 1 || (int) id > EntityIndex.MAX_INDEX || id >>> 32 >= EntityIndex.RETIRED) {
            throw node.expected(
                    "an index from 1 to " + EntityIndex.MAX_INDEX + " and a generation below " + EntityIndex.RETIRED);
        }
        return id;
    }

    private long claim(Claims claims, SavedNode node, long id) {
        if (++count > limit) {
            throw node.fault("The save has more than " + limit + " ids. Raise the builder's entityLimit to load it.");
        }
        if ((int) id > highestIndex) {
            highestIndex = (int) id;
            highest = node;
        }
        claims.add(id, node);
        return id;
    }

    /** The ids of one array of the save, with just enough to name the place of each. */
    private static final class Claims {
        long[] ids = {};
        int[] lines = {};
        int[] positions = {};
        int size;
        private String firstPath = "";

        void add(long id, SavedNode node) {
            if (size == ids.length) {
                int capacity = Growth.steady(size, size + 1);
                ids = Arrays.copyOf(ids, capacity);
                lines = Arrays.copyOf(lines, capacity);
                positions = Arrays.copyOf(positions, capacity);
            }
            if (size == 0) {
                firstPath = node.path();
            }
            ids[size] = id;
            lines[size] = node.line;
            positions[size++] = node.position();
        }

        String path(int claim) {
            return firstPath.replace("[" + positions[0] + "]", "[" + positions[claim] + "]");
        }
    }
}
