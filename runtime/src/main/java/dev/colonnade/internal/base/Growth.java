package dev.colonnade.internal.base;

/** How arrays grow. */
public final class Growth {
    private static final int MIN = 8;
    private static final int LARGE = 1 << 17;

    private Growth() {}

    /**
     * For rows that come one by one. Doubling allocates a fifth less in all than growing by half, which large arrays do
     * to waste less. It adds a sixteenth, since exact doubling makes every length a power of two, with which loops over many
     * tables can take twice as long.
     */
    public static int steady(int capacity, int needed) {
        int more = capacity < LARGE ? capacity + (capacity >> 4) + 1 : capacity >> 1;
        return Math.max(Math.max(needed, MIN), capacity + more);
    }

    /** For rows that come in bulk: by an eighth at least, to waste little. */
    public static int tight(int capacity, int needed) {
        return Math.max(Math.max(needed, MIN), capacity + (capacity >> 3));
    }
}
