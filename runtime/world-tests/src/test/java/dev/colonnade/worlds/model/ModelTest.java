package dev.colonnade.worlds.model;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Runs random operations against a generated world and a plain model, and compares them after each. The system
 * property {@code colonnade.operations} sets how many, and {@code colonnade.seed} picks other ones.
 */
class ModelTest {
    private static final int STEPS = 500;

    @Property(edgeCases = EdgeCasesMode.NONE, afterFailure = AfterFailureMode.RANDOM_SEED)
    @AddLifecycleHook(Length.class)
    void theWorldAgreesWithTheModel(@ForAll long seed, @ForAll("steps") List<Step> steps) {
        try (Trial trial = new Trial(seed, 1, false)) {
            trial.run(steps);
        }
    }

    @Property(tries = 6, seed = "2", edgeCases = EdgeCasesMode.NONE)
    void everyThreadCountAgreesWithTheModel(@ForAll long seed, @ForAll("steps") List<Step> steps) {
        for (int threads : new int[] {1, 2, 3, 8}) {
            try (Trial trial = new Trial(seed, threads, true)) {
                trial.run(steps);
            }
        }
    }

    /** Every list has the full length, and a failing one shrinks by dropping steps. */
    @Provide
    Arbitrary<List<Step>> steps() {
        return Arbitraries.randomValue(random -> new Step(Operations.ALL.pick(random), random.nextLong()))
                .list()
                .ofMaxSize(STEPS)
                .withSizeDistribution((size, min, max, centre) -> random -> BigInteger.valueOf(STEPS));
    }

    static final class Length implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
                throws Throwable {
            int usual = Boolean.getBoolean("colonnade.slow") ? 16_000 : 5_000;
            context.attributes().setTries(Math.max(1, Integer.getInteger("colonnade.operations", usual) / STEPS));
            context.attributes().setSeed(System.getProperty("colonnade.seed", "1"));
            return property.execute();
        }
    }
}
