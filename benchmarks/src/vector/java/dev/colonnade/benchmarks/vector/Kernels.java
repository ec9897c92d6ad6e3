package dev.colonnade.benchmarks.vector;

import dev.colonnade.benchmarks.inline.Form;
import dev.colonnade.benchmarks.inline.Kernel;
import dev.colonnade.benchmarks.model.Simulation;

/** Opens each {@link Kernel}. Only the hand-written forms load the Vector API. */
public final class Kernels {
    private Kernels() {}

    public static Simulation open(Kernel kernel, Form form, int entities) {
        if (form == Form.BY_HAND) {
            return kernel == Kernel.FLOCK ? FlockArrays.open(entities) : BounceArrays.open(entities);
        }
        boolean inline = form == Form.INLINED;
        return switch (kernel) {
            case FLOCK -> Flock.open(inline, entities);
            case BOUNCE_BY_VALUE -> InlinedBounce.byValue(inline, entities);
            case BOUNCE_THROUGH_MUT -> InlinedBounce.throughMut(inline, entities);
        };
    }
}
