package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.processor.Build.Compiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The source generated for one small world, kept for review. {@code -Dgolden.renew} rewrites it. */
class GoldenTest {
    private static final Path FOLDER = Path.of("src/test/resources/golden");
    private static final Program WORLD = Program.of(Program.cases("golden.txt").get("world"));
    private static final Map<String, String> GOLDEN = new TreeMap<>();

    @BeforeAll
    static void readOrRenew() throws IOException {
        if (Boolean.getBoolean("golden.renew")) {
            Map<String, String> generated =
                    Build.javac().compile(WORLD).assertClean().generated();
            for (Path file : goldenFiles()) {
                Files.delete(file);
            }
            for (Map.Entry<String, String> file : generated.entrySet()) {
                Files.writeString(FOLDER.resolve(Path.of(file.getKey()).getFileName()), file.getValue());
            }
        }
        goldenFiles().forEach(file -> GOLDEN.put("game/" + file.getFileName(), Program.read(file)));
    }

    @Test
    void generatedSourceIsAsReviewedAndHasNoWarnings() {
        assertGolden(
                Build.javac()
                        .options("-Xlint:all", "-Xdoclint:all,-missing", "-Werror")
                        .compile(WORLD),
                Compiler.JAVAC::version);
    }

    /** Turkish changes the case of i, and the numbering system changes digits. */
    @ParameterizedTest
    @EnumSource
    void compilerFileOrderAndLocaleChangeNoByte(Compiler compiler) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
        try {
            Outcome outcome = Build.with(compiler).compile(WORLD.reversed());
            assertGolden(outcome, compiler::version);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void noLineIsLongerThan120() {
        assertThat(GOLDEN.values().stream().flatMap(String::lines)).isNotEmpty().allMatch(line -> line.length() <= 120);
    }

    private static void assertGolden(Outcome outcome, UnaryOperator<String> expected) {
        Map<String, String> generated = outcome.assertClean().generated();
        String advice = "If the change is meant, run with -Dgolden.renew and review the difference";
        assertThat(generated.keySet()).as(advice).isEqualTo(GOLDEN.keySet());
        generated.forEach((path, text) ->
                assertThat(text).as("%s. %s", path, advice).isEqualTo(expected.apply(GOLDEN.get(path))));
    }

    private static List<Path> goldenFiles() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.toList();
        }
    }
}
