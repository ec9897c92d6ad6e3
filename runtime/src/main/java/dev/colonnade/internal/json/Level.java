package dev.colonnade.internal.json;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An open array or object. One serves all those of a depth in turn, so reading makes no garbage. */
final class Level {
    /** Up to so many keys are compared one by one. */
    private static final int FEW = 64;

    /** Where it begins. */
    int line;

    /** The key of its present member, or null if it is an array. */
    @Nullable
    String key;

    /** The position of its present element. */
    int position;

    /** Itself as the parent of nodes, once one was asked for. */
    @Nullable
    SavedNode node;

    boolean isArray;
    boolean refusesRepeats;

    private String[] keys = {};
    private int count;

    /** A bit for the hash of each key so far, which spares most keys the comparing. */
    private long hashes;

    private @Nullable Set<String> manyKeys;

    void begin(boolean array, int firstLine) {
        isArray = array;
        line = firstLine;
        position = -1;
        refusesRepeats = true;
        count = 0;
        hashes = 0;
        key = null;
        node = null;
        manyKeys = null;
    }

    /** Notes the present key, and returns whether the object had it before. */
    boolean repeatsKey() {
        String name = key;
        if (name == null || !refusesRepeats) {
            return false;
        }
        long bit = 1L << name.hashCode();
        if (count == keys.length || (hashes & bit) != 0) {
            return !addSlowly(name, bit);
        }
        hashes |= bit;
        keys[count++] = name;
        return false;
    }

    private boolean addSlowly(String name, long bit) {
        if (count == FEW) {
            if (manyKeys == null) {
                manyKeys = new HashSet<>(Arrays.asList(keys));
            }
            return manyKeys.add(name);
        }
        for (int i = 0; i < count; i++) {
            if (keys[i].hashCode() == name.hashCode() && keys[i].equals(name)) {
                return false;
            }
        }
        if (keys.length == 0) {
            keys = new String[FEW];
        }
        hashes |= bit;
        keys[count++] = name;
        return true;
    }
}
