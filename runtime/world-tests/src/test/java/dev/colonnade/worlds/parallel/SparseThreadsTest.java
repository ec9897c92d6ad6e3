package dev.colonnade.worlds.parallel;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.colonnade.worlds.SparseVariant;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests of threads that involve a tag, with the tag made {@code @Sparse}. */
class SparseThreadsTest {
    @Test
    @Tag("slow")
    void failuresOnManyThreadsLeaveAConsistentWorld(@TempDir Path folder) throws Exception {
        try (SparseVariant variant =
                new SparseVariant("parallel", Set.of("Mark"), Set.of("InjectedFailureTest"), folder)) {
            assertThatCode(() -> variant.run(
                            "InjectedFailureTest", "aThousandSeededRunsReportTheFirstFaultAndLeaveAConsistentWorld"))
                    .doesNotThrowAnyException();
        }
    }
}
