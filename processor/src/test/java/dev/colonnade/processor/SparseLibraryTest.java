package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.processor.Build.Compiler;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sparse component and a sorting system that a build knows only from class files. */
class SparseLibraryTest {
    private static final Program PROGRAM =
            Program.of(Program.cases("library.txt").get("sparse"));
    private static final Program LIBRARY = PROGRAM.under("lib/");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"JAVAC, ECJ", "ECJ, JAVAC"})
    void aWorldUsesThemFromALibraryOfAnotherCompiler(Compiler ofLibrary, Compiler ofGame) throws Throwable {
        Outcome library = Build.with(ofLibrary).compile(LIBRARY).assertClean();

        run(library, Build.with(ofGame).classPath(library.writeTo(folder)).compile(PROGRAM.under("game/")));
    }

    @Test
    void aWorldRefusesToStartIfTheAnnotationCameAfterItWasBuilt() {
        Outcome before = Build.javac().compile(LIBRARY.replace("@Sparse ", "")).assertClean();
        Outcome game = Build.javac().classPath(before.writeTo(folder)).compile(PROGRAM.under("game/"));
        Outcome after = Build.javac().compile(LIBRARY).assertClean();

        assertThatThrownBy(() -> run(after, game))
                .isExactlyInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll("another version of", "Rebuild");
    }

    @Test
    void anArchetypeCannotHoldTheLibrarysComponent() {
        Program program = Program.of("@Archetype record Torch(lib.Burning burning) {} // COL120 Burning is @Sparse");
        Build.javac().compile(LIBRARY).writeTo(folder);

        Expected.assertMarked(
                program, Build.javac().classPath(folder).compile(program).messages());
    }

    private static void run(Outcome library, Outcome game) throws Throwable {
        Map<String, byte[]> classes = new HashMap<>(library.classes());
        classes.putAll(game.assertClean().classes());
        new Outcome(List.of(), Map.of(), classes).run("game.Main");
    }
}
