package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What a reader finds in a {@code Loops} class. In {@code cases/contracts.txt}, a comment gives each loop's Javadoc. */
class LoopTextTest {
    private static final String SOURCE = Program.cases("contracts.txt").get("world");
    private static final String LOOPS = Objects.requireNonNull(Build.javac()
            .options("-Xdoclint:all,-missing")
            .compile(Program.of(SOURCE))
            .assertClean()
            .generated()
            .get("game/LifeLoops.java"));

    @TestFactory
    Stream<DynamicTest> eachLoopStatesItsContract() {
        String text = LOOPS.replaceAll("\\s*\n\\s*(\\* )?", " ");
        List<String> expected = Pattern.compile("// (Runs .*)")
                .matcher(SOURCE)
                .results()
                .map(comment -> comment.group(1))
                .toList();
        assertThat(expected).hasSameSizeAs(loops());
        return expected.stream()
                .map(javadoc -> dynamicTest(javadoc, () -> assertThat(text).contains("/** " + javadoc + " */")));
    }

    @Test
    void thePaddingComesAfterEachLoop() {
        assertThat(loops())
                .isNotEmpty()
                .allSatisfy(loop ->
                        assertThat(loop.indexOf("Inlining.prevent")).isGreaterThan(loop.lastIndexOf("catch (")));
    }

    private static List<String> loops() {
        return Stream.of(LOOPS.split("public static ", -1))
                .filter(method -> method.startsWith("void "))
                .toList();
    }
}
