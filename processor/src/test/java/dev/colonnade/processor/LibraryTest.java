package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.processor.Build.Compiler;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bundles, listeners and conditions that a build knows only from class files. */
class LibraryTest {
    private static final Program PROGRAM =
            Program.of(Program.cases("library.txt").get("world"));

    @TempDir
    static Path library;

    private static Outcome whole;

    @BeforeAll
    static void buildWhole() {
        whole = Build.javac().compile(PROGRAM).assertClean();
        Map<String, byte[]> classes = new HashMap<>(whole.classes());
        classes.keySet().removeIf(path -> !path.startsWith("lib/"));
        new Outcome(List.of(), Map.of(), classes).writeTo(library);
    }

    @Test
    void javacGeneratesTheSameFromALibraryOfTheEclipseCompiler(@TempDir Path folder) throws Throwable {
        Outcome lib = Build.with(Compiler.ECJ).compile(PROGRAM.under("lib/")).assertClean();
        Outcome game = Build.javac().classPath(lib.writeTo(folder)).compile(PROGRAM.under("game/"));
        assertSameAndRuns(lib, game);
    }

    @Test
    void theEclipseCompilerGeneratesTheSameFromALibraryOfJavac() throws Throwable {
        assertSameAndRuns(
                Compiler.ECJ, whole, Build.with(Compiler.ECJ).classPath(library).compile(PROGRAM.under("game/")));
    }

    @Test
    void bundlesFuseAsTheirMembersWould() {
        assertThat(whole.generated().get("game/AgeingLoops.java")).contains("public static void growFused(");
    }

    /** Neither of the first two changes the constructor that the loop links to. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lib/Reach  | Log seen     | @Writes Log seen             | Reach
            lib/Reach  | Lookup<Hp>   | Lookup<Burning>              | Reach
            lib/Combat | Reach reach, | Reach reach, Despawner dead, | Combat
            """)
    void aBundleThatChangedAfterItsUserFailsAtBuild(String file, String old, String edit, String changed) {
        Outcome edited =
                Build.javac().classPath(library).compile(PROGRAM.under(file).replace(old, edit));

        assertThatThrownBy(() -> over(whole, edited).run("game.Main"))
                .isExactlyInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll("Loops was generated against another version of " + changed, "Rebuild");
    }

    @Test
    void aBundleWhoseMethodChangedNeedsNoRebuild() throws Throwable {
        Outcome edited = Build.javac()
                .classPath(library)
                .compile(PROGRAM.under("lib/Combat").replace("- points", "+ -points"));

        over(whole, edited).run("game.Main");
    }

    @Test
    void aWorldRefusesLoopsThatAreOlderThanTheirBundle() {
        Program program = Program.of(List.of(
                PROGRAM.under("lib/Reach").replace("Log seen", "Log seen, Despawner dead"),
                Program.of(
                        "@World(systems = lib.Fire.class) interface Sim {} // COL113 FireLoops is missing or stale")));

        Expected.assertMarked(
                program, Build.javac().classPath(library).compile(program).messages());
    }

    @Test
    void aBundleThatWasNotProcessedIsReportedOnce(@TempDir Path folder) {
        Program program = Program.of("""
                class Life { // COL113 lib.Clock was compiled without
                    @System static void one(lib.Clock clock) {}
                    @System static void other(lib.Clock clock) {}
                }
                // lib/Clock.java
                @Params public record Clock(Time time) {}
                """);
        Build.javac().processors().compile(program.under("lib/")).writeTo(folder);

        Expected.assertMarked(
                program,
                Build.javac().classPath(folder).compile(program.under("game/")).messages());
    }

    private static void assertSameAndRuns(Outcome lib, Outcome game) throws Throwable {
        assertSameAndRuns(Compiler.JAVAC, lib, game);
    }

    private static void assertSameAndRuns(Compiler compiler, Outcome lib, Outcome game) throws Throwable {
        assertThat(game.assertClean().generated()).containsKeys("game/SimWorld.java", "game/LifeLoops.java");
        game.generated()
                .forEach((path, text) -> assertThat(text)
                        .isEqualTo(compiler.version(whole.generated().get(path))));
        over(lib, game).run("game.Main");
    }

    private static Outcome over(Outcome earlier, Outcome part) {
        Map<String, byte[]> mixed = new HashMap<>(earlier.classes());
        mixed.putAll(part.assertClean().classes());
        return new Outcome(List.of(), Map.of(), mixed);
    }
}
