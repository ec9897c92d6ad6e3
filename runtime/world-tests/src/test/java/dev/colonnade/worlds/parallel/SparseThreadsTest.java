package dev.colonnade.worlds.parallel;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.colonnade.worlds.SparseVariant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tests of threads that involve a tag, with the tag made {@code @Sparse}. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SparseThreadsTest {
    private static SparseVariant variant;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        variant = new SparseVariant("parallel", Set.of("Mark"), Set.of("InjectedFailureTest", "ThreadsTest"), folder);
    }

    @AfterAll
    static void close() throws IOException {
        variant.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Work.mark", "Work.cull"})
    void aLargeLoopGivesTheResultOfOneThread(String system) {
        assertPasses("ThreadsTest", "aLargeLoopSplitsUnaskedAndGivesTheResultOfOneThread", system);
    }

    @Test
    void everyThreadCountGivesTheSameWorld() {
        assertPasses("ThreadsTest", "worldsTickSideBySideOnThreadsOfTheirOwn");
    }

    @Test
    @Tag("slow")
    void failuresOnManyThreadsLeaveAConsistentWorld() {
        assertPasses("InjectedFailureTest", "aThousandSeededRunsReportTheFirstFaultAndLeaveAConsistentWorld");
    }

    private static void assertPasses(String test, String method, Object... arguments) {
        assertThatCode(() -> variant.run(test, method, arguments)).doesNotThrowAnyException();
    }
}
