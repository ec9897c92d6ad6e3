package dev.colonnade.internal.base;

/** The hash functions of random numbers and checksums. Saves and logs depend on every constant; the manual specifies them. */
public final class Hashes {
    public static final long GAMMA = 0x9E3779B97F4A7C15L;

    private Hashes() {}

    /** The output function of SplitMix64. */
    public static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    /** FNV-1a over UTF-16 code units. */
    public static long name(String name) {
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * 0x100000001B3L;
        }
        return hash;
    }

    public static long fold(long hash, long value) {
        return mix((hash + GAMMA) ^ value);
    }

    /** A sum of these depends on each value's place, and has no chain of dependent steps. */
    public static long at(int position, long value) {
        return mix(value + (position + 1L) * GAMMA);
    }

    /** Returns the sum of {@link #at} over a range, counted from its start. */
    public static long column(long[] cells, int from, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += at(i, cells[from + i]);
        }
        return sum;
    }
}
