package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.processor.Build.Compiler;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Inlines helpers from a library's class files, and then changes the library under the game. */
class InlineLibraryTest {
    private static final Program RICH =
            Program.of(Program.read(Path.of("src/test/resources/cases/inline-library.txt")));

    private static final Program SMALL = Program.of("""
            class Main {
                static boolean inlined;
                static int seen;
                static void see(int n) {
                    seen = n;
                    inlined = new Throwable().getStackTrace()[1].getClassName().endsWith("Loops");
                }
                static void run() {
                    try (SimWorld world = SimWorld.builder().build()) {
                        world.entity(world.spawn()).add(new lib.Count(0));
                        world.tick(1);
                    }
                    throw new IllegalStateException(seen + (inlined ? " inlined" : " called"));
                }
            }
            // game/Sim.java
            @World(systems = Life.class) interface Sim {}
            // game/Life.java
            @Inline class Life {
                @System static lib.Count step(lib.Count count) { return new lib.Count(lib.Outer.of(count.n())); }
                @System static void see(lib.CountRef count) { Main.see(count.n()); }
            }
            // lib/Count.java
            @Component public record Count(int n) {}
            // lib/Outer.java
            @Inline public class Outer { public static int of(int n) { return Inner.of(n) + 1; } }
            // lib/Inner.java
            @Inline public class Inner { public static int of(int n) { return n + 10 + Limits.BONUS; } }
            // lib/Limits.java
            class Limits { static final int BONUS = 100; }
            """);

    @TempDir
    static Path folder;

    private static Outcome richLibrary;
    private static Outcome richGame;
    private static Outcome smallLibrary;
    private static Outcome smallGame;

    @BeforeAll
    static void build() {
        richLibrary = Build.javac().compile(RICH.under("lib/")).assertClean();
        richGame = against(richLibrary, folder.resolve("rich"), RICH);
        smallLibrary = Build.javac().compile(SMALL.under("lib/")).assertClean();
        smallGame = against(smallLibrary, folder.resolve("small"), SMALL);
    }

    @Test
    void recordedBodiesGiveTheMethodsResults() throws Throwable {
        together(richLibrary, richGame).run("game.Main");
    }

    @ParameterizedTest
    @CsvSource({"move", "literals", "texts", "constants"})
    void aRecordedHelperLeavesNoCall(String system) {
        assertThat(note(richGame, "Life." + system)).contains("It is inlined").doesNotContain("calls");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            privateField  | calls Tools.counted   | Tools.count, which is private
            packageField  | calls Tools.shared    | Tools.total, which its package keeps to itself
            packageClass  | calls Tools.delegated | Hidden.of, which its package keeps to itself
            privateMethod | calls Tools.guarded   | has a try statement
            """)
    void whatTheLibraryKeepsToItselfLeavesACall(String system, String call, String reason) {
        assertThat(note(richGame, "Life." + system)).contains("It is inlined", call, reason, "Tools.java:");
    }

    @Test
    void aLoopFromClassFilesIsTheOneFromSource() {
        assertThat(Build.javac().compile(RICH).assertClean().generated()).containsAllEntriesOf(richGame.generated());
    }

    @Test
    void anUnchangedLibraryStaysInlined() {
        assertThat(play(smallLibrary, smallGame)).isEqualTo("111 inlined");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            + 1;                       | + 2;                                       | 112 called
            + 10 +                     | + 20 +                                     | 121 called
            = 100                      | = 200                                      | 211 called
            Count(int n) {}            | Count(int n) { public Count { n &= ~1; } } | 110 called
            Count(int n) {}            | Count(int n) { public int n() { return Math.max(n, 1000); } } | 1111 called
            @Inline public class Inner | public class Inner                         | 111 called
            { return                   | {~~return                                  | 111 inlined
            """)
    void aNewerLibraryGivesItsOwnResults(String old, String edit, String expected) {
        Program newer = SMALL.under("lib/").replace(old, edit.replace("~~", "\n\n"));
        assertThat(play(Build.javac().compile(newer).assertClean(), smallGame)).isEqualTo(expected);
    }

    /** A class of constants may come from a dependency that only the library's own build has. */
    @Test
    void aRecordNamesTheClassesOfItsConstantsButDoesNotNeedThem(@TempDir Path classes) {
        assertThat(smallLibrary.generated().get("lib/Inner_Inline.java")).contains("constantsFrom = Limits.class");
        Map<String, byte[]> rest = new HashMap<>(smallLibrary.classes());
        rest.remove("lib/Limits.class");
        Outcome library = new Outcome(List.of(), Map.of(), rest);
        Outcome game = against(library, classes, SMALL);
        assertThat(note(game, "Life.step")).doesNotContain("calls");
        assertThat(play(library, game)).isEqualTo("111 inlined");
    }

    @Test
    void aRecordOfAnotherVersionIsIgnored(@TempDir Path classes) {
        String record = Objects.requireNonNull(smallLibrary.generated().get("lib/Outer_Inline.java"));
        String future = record.replaceFirst("\"\\d+ r0 ", "\"9999 unknown words ");
        assertThat(future).isNotEqualTo(record);
        Outcome library = together(
                smallLibrary,
                Build.javac()
                        .processors()
                        .classPath(folder.resolve("small"))
                        .compile(new Program(Map.of("lib/Outer_Inline.java", future)))
                        .assertClean());
        Outcome game = against(library, classes, SMALL);
        assertThat(note(game, "Life.step")).contains("It is inlined", "calls Outer.of");
        assertThat(play(library, game)).isEqualTo("111 inlined");
    }

    @Test
    void theEclipseCompilerGivesTheOrdinaryLoopAndANote() {
        Outcome game = Build.with(Compiler.ECJ)
                .classPath(folder.resolve("small"))
                .compile(SMALL.under("game/"))
                .assertClean();
        assertThat(note(game, "Life.step")).contains("It is an ordinary call", "does not show method bodies");
        assertThat(play(smallLibrary, game)).isEqualTo("111 called");
    }

    @Test
    void aLibraryFromTheEclipseCompilerIsCalled(@TempDir Path classes) {
        Outcome library = Build.with(Compiler.ECJ).compile(SMALL.under("lib/")).assertClean();
        Outcome game = against(library, classes, SMALL);
        assertThat(note(game, "Life.step")).contains("It is inlined", "calls Outer.of");
        assertThat(play(library, game)).isEqualTo("111 inlined");
        assertThat(play(library, smallGame)).isEqualTo("111 called");
    }

    /** Returns the note on a system. */
    static String note(Outcome outcome, String system) {
        List<String> notes = outcome.notes().stream()
                .map(Outcome.Message::text)
                .filter(text -> text.startsWith(system + ": "))
                .toList();
        assertThat(notes)
                .as("the notes on %s among %s", system, outcome.notes())
                .hasSize(1);
        return notes.get(0);
    }

    private static Outcome against(Outcome library, Path classes, Program program) {
        return Build.javac()
                .options("-Acolonnade.explain", "-Xlint:all")
                .classPath(library.writeTo(classes))
                .compile(program.under("game/"))
                .assertClean();
    }

    /** Returns the small game's number, and whether its loop was inlined. It throws them, since a run returns nothing. */
    private static String play(Outcome library, Outcome game) {
        return String.valueOf(
                catchThrowable(() -> together(library, game).run("game.Main")).getMessage());
    }

    private static Outcome together(Outcome first, Outcome second) {
        Map<String, byte[]> classes = new HashMap<>(first.classes());
        classes.putAll(second.classes());
        return new Outcome(List.of(), Map.of(), classes);
    }
}
