package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.colonnade.processor.Build.Compiler;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Random schemas compile without a warning, and run as a plain model does. {@code -Dschemas=N} sets how many when slow. */
class RandomSchemaTest {
    private static final int PER_BUILD = 5;

    @TestFactory
    Stream<DynamicTest> aFewSchemas() {
        return build(0);
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> manySchemas() {
        return IntStream.range(1, Integer.getInteger("schemas", 30) / PER_BUILD)
                .boxed()
                .flatMap(build -> build(build * PER_BUILD));
    }

    @Test
    void theModelNoticesAWrongWrite() {
        Outcome outcome =
                Build.javac().compile(RandomSchema.of(0).replace("int k = Objects.hash(", "int k = 1 + Objects.hash("));
        assertThatThrownBy(() -> outcome.assertClean().run("game.Main")).hasMessageContaining(" is not ");
    }

    private static Stream<DynamicTest> build(int firstSeed) {
        Program all = Program.of(IntStream.range(firstSeed, firstSeed + PER_BUILD)
                .mapToObj(seed -> RandomSchema.of(seed).numbered(seed))
                .toList());
        Outcome outcome =
                Build.javac().options("-Xlint:all,-auxiliaryclass").compile(all).assertClean();
        Outcome byEcj = Build.with(Compiler.ECJ).compile(all);
        assertThat(byEcj.errors()).isEmpty();
        outcome.generated()
                .forEach((path, text) -> assertThat(byEcj.generated().get(path)).isEqualTo(Compiler.ECJ.version(text)));
        return IntStream.range(firstSeed, firstSeed + PER_BUILD)
                .mapToObj(seed -> dynamicTest("seed " + seed, () -> outcome.run("game" + seed + ".Main")));
    }
}
