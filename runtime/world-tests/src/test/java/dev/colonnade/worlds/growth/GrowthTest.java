package dev.colonnade.worlds.growth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.ToLongBiFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ten times the job takes about ten times the steps. A quadratic one would take up to a hundred times as many. */
@Tag("slow")
class GrowthTest {
    private static final ClassLoader LOADER = new CountingLoader();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "change queued spawns",
                "flip one by one",
                "read rows by position",
                "read runs",
                "spawn during a walk",
                "sort and follow parents",
                "hash and restore"
            })
    void workGrowsNoFasterThanTheJob(String job) throws ReflectiveOperationException {
        long small = jobs(Jobs.class).applyAsLong(job, 2_000);
        long large = jobs(Jobs.class).applyAsLong(job, 20_000);

        assertThat((double) large / small).isBetween(5.0, 15.0);
    }

    /** The count of a query with a sparse filter is not kept up, but takes 64 rows at a time. */
    @ParameterizedTest
    @ValueSource(strings = {"spawn until a count", "heal the first"})
    void aCountAfterEachChangeTakesFewerStepsThanThereAreRows(String job) throws ReflectiveOperationException {
        int rows = 4_000;
        int changes = rows / 2;

        assertThat(jobs(Jobs.class).applyAsLong(job, rows) / changes).isBetween(1L, rows / 2L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chain: attach each again",
                "chain: move the lower half",
                "chain: refuse cycles",
                "chain: foresee a despawn",
                "chain: drop a spawn",
                "chain: hash what is left",
                "tables: read by position",
                "tables: jump",
                "tables: reserve",
                "tables: despawn past a listener",
                "tables: write a transient field on add",
                "checked: write every other row",
                "checked: spawn",
                "sparse: take the first after each spawn"
            })
    void norDoesItInTheWorstCase(String job) throws ReflectiveOperationException {
        long small = jobs(WorstCases.class).applyAsLong(job, 2_000);
        long large = jobs(WorstCases.class).applyAsLong(job, 20_000);

        assertThat((double) large / small).isBetween(5.0, 15.0);
    }

    @Test
    void aWalkThatStopsEarlyLooksAtFewRows() throws ReflectiveOperationException {
        long small = jobs(WorstCases.class).applyAsLong("sparse: take one step", 5_000);
        long large = jobs(WorstCases.class).applyAsLong("sparse: take one step", 50_000);

        assertThat((double) large / small).isBetween(5.0, 15.0);
    }

    @SuppressWarnings("unchecked") // It is the same class, from another loader.
    private static ToLongBiFunction<String, Integer> jobs(Class<?> type) throws ReflectiveOperationException {
        return (ToLongBiFunction<String, Integer>)
                LOADER.loadClass(type.getName()).getConstructor().newInstance();
    }
}
