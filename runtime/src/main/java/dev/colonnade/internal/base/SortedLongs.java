package dev.colonnade.internal.base;

/** Work on the ascending starts of arrays. */
public final class SortedLongs {
    private SortedLongs() {}

    /** Merges the start of {@code others} into that of {@code values}, which has room for both. */
    public static void merge(long[] values, int count, long[] others, int otherCount) {
        int end = count;
        for (int other = otherCount - 1; other >= 0; other--) {
            long value = others[other];
            for (; end > 0 && values[end - 1] > value; end--) {
                values[end + other] = values[end - 1];
            }
            values[end + other] = value;
        }
    }
}
