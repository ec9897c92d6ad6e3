package dev.colonnade.worlds.growth;

/** Counts the branches that the classes of a {@link CountingLoader} reach, as a measure of work that needs no clock. */
public final class Steps {
    private static long count;

    private Steps() {}

    public static void step() {
        count++;
    }

    public static long during(Runnable job) {
        long before = count;
        job.run();
        return count - before;
    }
}
