package dev.colonnade.worlds.failures;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.colonnade.worlds.SparseVariant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link OutOfMemoryTest} with the components that come and go made {@code @Sparse}. */
@Tag("slow")
class SparseOutOfMemoryTest {
    private static SparseVariant variant;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        variant = new SparseVariant("failures", Set.of("Burning", "Rope"), Set.of("OutOfMemoryTest"), folder);
    }

    @AfterAll
    static void close() throws IOException {
        variant.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"update", "tick", "load", "update with ropes", "draft with ropes", "restore with ropes"})
    void oneAllocationFails(String call) {
        assertThatCode(() -> variant.run("OutOfMemoryTest", "oneAllocationFails", call))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(strings = {"update", "restore", "draft with ropes", "tick with ropes", "scene with ropes"})
    void everyAllocationFailsFromOneOn(String call) {
        assertThatCode(() -> variant.run("OutOfMemoryTest", "everyAllocationFailsFromOneOn", call))
                .doesNotThrowAnyException();
    }
}
