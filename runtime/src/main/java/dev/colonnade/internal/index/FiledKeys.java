package dev.colonnade.internal.index;

import dev.colonnade.internal.base.EntityList;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.base.Occupancy;
import java.util.Arrays;

/** The packed key under which each entity is filed, by entity index. */
final class FiledKeys {
    /** The generation plus one, or 0 for an entity that is not filed. */
    private int[] stamps = {};

    /** By word, and then by entity index. */
    private long[][] words;

    private int size;
    private final Occupancy occupied = new Occupancy();

    FiledKeys(int wordCount) {
        words = new long[wordCount][0];
    }

    /**
     * Adds a word to a key's hash, which starts at 0. Each word gives another result, so keys with the same hash are
     * equal if all their words but the last are. Keys of one word therefore need no comparing.
     */
    static long fold(long hash, long word) {
        return Hashes.mix(hash + word);
    }

    /** Returns how many entities are filed. */
    int size() {
        return size;
    }

    int capacity() {
        return stamps.length;
    }

    boolean areOneWord() {
        return words.length == 1;
    }

    boolean has(int index) {
        return index < stamps.length && stamps[index] != 0;
    }

    long id(int index) {
        return (long) (stamps[index] - 1) << 32 | index;
    }

    long word(int word, int index) {
        return words[word][index];
    }

    long hash(int index) {
        long hash = fold(0, words[0][index]);
        for (int word = 1; word < words.length; word++) {
            hash = fold(hash, words[word][index]);
        }
        return hash;
    }

    /** Returns whether two entities, whose keys have the same hash, have the same key. */
    boolean agree(int index, int other) {
        for (int word = 0; word < words.length - 1; word++) {
            if (words[word][index] != words[word][other]) {
                return false;
            }
        }
        return true;
    }

    /** Copies the ids of those entities that are filed under the same key as another, and returns how many they are. */
    int copyThoseFiledWith(int other, EntityList entities, long[] ids) {
        int[] filed = stamps;
        long[] last = words[words.length - 1];
        long wanted = last[other];
        boolean oneWord = areOneWord();
        int count = 0;
        for (int i = 0; i < entities.size(); i++) {
            long id = entities.id(i);
            int index = (int) id;
            if (index < filed.length
                    && filed[index] == stamp(id)
                    && last[index] == wanted
                    && (oneWord || agree(index, other))) {
                ids[count++] = id;
            }
        }
        return count;
    }

    /** Files an entity under the key at a position of a block, which is by word and then by position. */
    void put(long id, long[][] block, int position) {
        int index = (int) id;
        if (index >= stamps.length) {
            resize(Growth.steady(stamps.length, index + 1));
        }
        if (stamps[index] == 0) {
            size++;
            occupied.add(index);
        }
        stamps[index] = stamp(id);
        words[0][index] = block[0][position];
        for (int word = 1; word < words.length; word++) {
            words[word][index] = block[word][position];
        }
    }

    /** As {@link #put} for each position of a block, whose first is the row {@code from}. */
    void putAll(long[] ids, int from, int count, long[][] block) {
        for (int i = 0; i < count; i++) {
            if (!has((int) ids[from + i])) {
                put(ids[from + i], block, i);
            }
        }
        for (int word = 0; word < words.length; word++) {
            long[] filed = words[word];
            long[] now = block[word];
            for (int i = 0; i < count; i++) {
                filed[(int) ids[from + i]] = now[i];
            }
        }
    }

    /**
     * Lists the positions of a block whose entities are not filed under the keys there, and returns how many they are.
     *
     * @param from the row of the block's first position
     */
    int findChanged(long[] ids, int from, int count, long[][] block, int[] positions) {
        if (allAreAsFiled(ids, from, count, block)) {
            return 0;
        }
        int changed = 0;
        for (int i = 0; i < count; i++) {
            int index = (int) ids[from + i];
            long difference = 1;
            if (has(index)) {
                difference = words[0][index] ^ block[0][i];
                for (int word = 1; word < words.length; word++) {
                    difference |= words[word][index] ^ block[word][i];
                }
            }
            // A branch here would be mispredicted whenever some rows change and some do not.
            positions[changed] = i;
            changed += (int) ((difference | -difference) >>> 63);
        }
        return changed;
    }

    private boolean allAreAsFiled(long[] ids, int from, int count, long[][] block) {
        int[] filed = stamps;
        for (int word = 0; word < words.length; word++) {
            long[] old = words[word];
            long[] now = block[word];
            for (int i = 0; i < count; i++) {
                int index = (int) ids[from + i];
                if (index >= old.length || old[index] != now[i] || filed[index] == 0) {
                    return false;
                }
            }
        }
        return true;
    }

    void remove(int index) {
        stamps[index] = 0;
        size--;
        occupied.remove(index);
    }

    /** Returns the first index from one on that may be filed, or {@link Occupancy#END}. */
    int skipUnused(int from) {
        return occupied.nextUsed(from);
    }

    void clear() {
        Arrays.fill(stamps, 0);
        occupied.clear();
        size = 0;
    }

    void trim() {
        int needed = stamps.length;
        while (needed > 0 && stamps[needed - 1] == 0) {
            needed--;
        }
        if (needed < stamps.length) {
            resize(needed);
        }
    }

    private static int stamp(long id) {
        return (int) (id >>> 32) + 1;
    }

    private void resize(int capacity) {
        long[][] resized = new long[words.length][];
        for (int word = 0; word < words.length; word++) {
            resized[word] = Arrays.copyOf(words[word], capacity);
        }
        int[] resizedStamps = Arrays.copyOf(stamps, capacity);
        occupied.resize(capacity);
        stamps = resizedStamps;
        words = resized;
    }
}
