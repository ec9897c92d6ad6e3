package dev.colonnade.benchmarks.inline;

/** The options by which forks differ. Each choice has its own benchmark method, so that a score names its JVM. */
public final class Jvm {
    public static final String VECTORS = "--add-modules=jdk.incubator.vector";

    /** Leaves only the first JIT, which has no escape analysis and does not know the Vector API. */
    public static final String C1 = "-XX:TieredStopAtLevel=1";

    private Jvm() {}
}
