package dev.colonnade.benchmarks.inline;

import dev.colonnade.benchmarks.model.Simulation;

/** Branching arithmetic that is compiled with the vector module. On a JVM without it, the same classes run as scalars. */
public enum Kernel {
    FLOCK,
    BOUNCE_BY_VALUE,
    BOUNCE_THROUGH_MUT;

    /** Finds the code by name, since it is compiled later and apart. */
    public Simulation open(Form form, int entities) {
        try {
            return (Simulation) Class.forName("dev.colonnade.benchmarks.vector.Kernels")
                    .getMethod("open", Kernel.class, Form.class, int.class)
                    .invoke(null, this, form, entities);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(this + " did not start as " + form + ".", e);
        }
    }
}
