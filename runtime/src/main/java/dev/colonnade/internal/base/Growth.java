package dev.colonnade.internal.base;

/** How arrays grow. */
public final class Growth {
    private static final int MIN = 8;
    private static final int LARGE = 1 << 20;

    private Growth() {}

    /**
     * For rows that come one by one. Doubling allocates a fifth less in all than growing by half, which large arrays do
     * to waste less.
     */
    public static int steady(int capacity, int needed) {
        return Math.max(Math.max(needed, MIN), capacity + (capacity < LARGE ? capacity : capacity >> 1));
    }

    /** For rows that come in bulk: by an eighth at least, to waste little. */
    public static int tight(int capacity, int needed) {
        return Math.max(Math.max(needed, MIN), capacity + (capacity >> 3));
    }
}
