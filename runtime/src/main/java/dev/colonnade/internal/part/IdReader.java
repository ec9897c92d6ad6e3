package dev.colonnade.internal.part;

import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.Place;
import dev.colonnade.internal.json.Places;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collects a save's ids, and rebuilds the allocator once it has them all.
 *
 * <p>A save lists every index that was ever handed out, so the slots are sized by how many ids were read, which the entity
 * limit bounds, and never by {@code nextIndex} alone. An index that an editor deleted is retired: what still refers to
 * it finds it dead.
 */
public final class IdReader {
    /** How many indexes may be missing from any save, and how many more for each one that is there. */
    private static final int GAPS = 65_536;

    private static final int GAPS_PER_ID = 8;

    private final int limit;
    private final Claims live;
    private final Claims reserved;
    private final Claims free;
    private final Claims retired;
    private final List<Claims> all;
    private int count;
    private int highestIndex;
    private @Nullable EntityIndex finished;

    IdReader(Origin origin, int limit) {
        this.limit = limit;
        live = new Claims(origin);
        reserved = new Claims(origin);
        free = new Claims(origin);
        retired = new Claims(origin);
        all = Arrays.asList(live, reserved, free, retired);
    }

    public long live(JsonCursor in) {
        return claim(live, checked(in.asId(), in), in);
    }

    public long reserved(JsonCursor in) {
        return claim(reserved, checked(in.asId(), in), in);
    }

    /** Reads a free id, or a pack of them. */
    public void free(JsonCursor in) {
        if (in.kind() == SavedNode.Kind.OBJECT) {
            SavedNode node = in.tree();
            pack(node).forEach(id -> claim(free, checked(id, node), node));
        } else {
            claim(free, checked(in.asId(), in), in);
        }
    }

    /** Reads a retired index, or a pack of them. */
    public void retired(JsonCursor in) {
        if (in.kind() == SavedNode.Kind.OBJECT) {
            SavedNode node = in.tree();
            pack(node).forEach(id -> claim(retired, checked(id, node), node));
        } else {
            claim(retired, in.whole(1, EntityIndex.MAX_INDEX), in);
        }
    }

    public void finish(SavedNode root, EntityIndex index) {
        SavedNode next = root.get("nextIndex");
        int stated = (int) next.whole(1, EntityIndex.MAX_INDEX + 1L);
        int used = Math.max(stated, highestIndex + 1);
        long most = Math.min(limit, GAPS + (GAPS_PER_ID + 1L) * count);
        if (used - 1 > most) {
            String problem = "The index is too high: with " + count + " ids in the save and an entityLimit of " + limit
                    + ", the highest is " + most + ".";
            Claims highest = used == stated ? null : firstWith(highestIndex);
            throw highest == null ? next.fault(problem) : highest.places.fault(highest.find(highestIndex), problem);
        }
        requireDistinct(used);
        index.retireUpTo(used);
        for (Claims claims : Arrays.asList(live, reserved)) {
            for (int i = 0; i < claims.ids.size(); i++) {
                index.restore(claims.ids.get(i), claims == live);
            }
        }
        for (int i = free.ids.size() - 1; i >= 0; i--) {
            index.restoreFree(free.ids.get(i));
        }
        finished = index;
        // Their room is wanted for the rest of the load.
        all.forEach(claims -> claims.ids = new LongList());
    }

    /** Returns what {@link #finish} filled. */
    public EntityIndex index() {
        return Objects.requireNonNull(finished);
    }

    private void requireDistinct(int used) {
        BitSet seen = new BitSet(used);
        for (Claims claims : all) {
            for (int i = 0; i < claims.ids.size(); i++) {
                int index = (int) claims.ids.get(i);
                if (seen.get(index)) {
                    Claims first = firstWith(index);
                    throw claims.places.fault(
                            i,
                            "The index " + index + " is a duplicate: it is also on line "
                                    + first.places.line(first.find(index)) + ".");
                }
                seen.set(index);
            }
        }
    }

    private Claims firstWith(int index) {
        for (Claims claims : all) {
            if (claims.find(index) >= 0) {
                return claims;
            }
        }
        throw new IllegalStateException("Index " + index + " was never claimed");
    }

    private static long checked(long id, Place place) {
        if ((int) id < 1 || (int) id > EntityIndex.MAX_INDEX || id >>> 32 >= EntityIndex.RETIRED) {
            throw place.expected(
                    "an index from 1 to " + EntityIndex.MAX_INDEX + " and a generation below " + EntityIndex.RETIRED);
        }
        return id;
    }

    /** A few bytes may stand for millions of ids, so they are counted before any is kept. */
    private IdPack pack(SavedNode node) {
        IdPack pack = IdPack.read(node);
        requireRoom(pack.count(), node);
        return pack;
    }

    private void requireRoom(int more, Place place) {
        if (more > limit - count) {
            throw place.fault("The save has more than " + limit + " ids. Raise the builder's entityLimit to load it.");
        }
    }

    private long claim(Claims claims, long id, Place place) {
        requireRoom(1, place);
        count++;
        highestIndex = Math.max(highestIndex, (int) id);
        claims.ids.add(id);
        claims.places.add(place);
        return id;
    }

    /** The ids of one array of the save, and the place of each. */
    private static final class Claims {
        final Places places;
        LongList ids = new LongList();

        Claims(Origin origin) {
            places = new Places(origin);
        }

        /** Returns how many claims came before the first of an index, or -1. */
        int find(int index) {
            for (int i = 0; i < ids.size(); i++) {
                if ((int) ids.get(i) == index) {
                    return i;
                }
            }
            return -1;
        }
    }
}
