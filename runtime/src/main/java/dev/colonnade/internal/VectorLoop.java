package dev.colonnade.internal;

import dev.colonnade.internal.vector.Readiness;

/**
 * One generated Vector API loop, as all worlds of a JVM share it. The runtime itself never names that API.
 *
 * <p>Such a loop is about a hundred times slower than its scalar twin until the JIT's last tier has compiled it, so it runs
 * on a background thread, over copies of some rows, until it is fast.
 */
public final class VectorLoop {
    final Readiness readiness = new Readiness();

    public VectorLoop() {}
}
