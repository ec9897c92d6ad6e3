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
import org.junit.jupiter.params.provider.EnumSource;

/** Recompiles single files over an earlier build, as an IDE does. */
class StaleWorldTest {
    private static final Program PROGRAM = Program.of("""
            class Main {
                static void run() { expect(2); }
                static void expect(float expected) {
                    try (SimWorld world = CheckedWorld.builder().build()) {
                        Entity rock = world.spawn();
                        world.entity(rock).add(new lib.Position(1, 2));
                        world.tick(1);
                        float x = world.entity(rock).getPosition().x();
                        assert x == expected : "x is " + x;
                    }
                }
            }
            // game/Faster.java
            class Faster { static void run() { Main.expect(3); } }
            // game/Sim.java
            @World(systems = lib.Life.class, archetypes = lib.Rock.class, views = lib.Seen.class) interface Sim {}
            // game/Checked.java
            @World interface Checked extends Sim {}
            // lib/Position.java
            @Component public record Position(float x, float y) {}
            // lib/Heavy.java
            @Component public record Heavy() {}
            // lib/Rock.java
            @Archetype public record Rock(Position position, Heavy heavy) {}
            // lib/Seen.java
            @View public record Seen(Position position) {}
            // lib/Life.java
            public class Life {
                @System static Position move(Position position) { return new Position(position.x() + 1, 0); }
                @System static void brake(Optional<PositionMut> position, Lookup<Heavy> heavy) {}
            }
            """);

    @TempDir
    static Path classes;

    private static Outcome whole;

    @BeforeAll
    static void buildWhole() {
        whole = Build.javac().compile(PROGRAM).assertClean();
        whole.writeTo(classes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lib/Position | float x, float y    | float y, float x                     | LifeLoops | Position
            lib/Position | @Component          | @Component @Tracked                  | SimWorld  | Position
            lib/Rock     | , Heavy heavy       | ''                                   | SimWorld  | Rock
            lib/Seen     | @View               | @View @With(Heavy.class)             | SimWorld  | Seen
            lib/Life     | class Life {        | class Life { @System static void a() {} | SimWorld  | Life
            lib/Life     | @System static void | @System(flush = true) static void    | SimWorld  | Life
            lib/Life     | @System static Pos  | @System @With(Heavy.class) static Pos | SimWorld  | Life
            game/Sim     | ', views = lib.Seen.class' | ''                            | CheckedWorld | Sim
            """)
    void aChangedDeclarationFailsAtBuild(String file, String old, String edit, String stale, String changed) {
        Outcome mixed = recompiled(PROGRAM.under(file).replace(old, edit));
        assertThatThrownBy(() -> mixed.run("game.Main"))
                .isExactlyInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll(stale + " was generated against another version of " + changed, "Rebuild");
    }

    @Test
    void aChangedBodyNeedsNoRebuild() throws Throwable {
        whole.run("game.Main");
        Outcome edited = Build.javac()
                .classPath(classes)
                .compile(PROGRAM.under("lib/Life").replace("x() + 1", "x() + 2"));
        assertThat(edited.classes()).containsOnlyKeys("lib/Life.class", "lib/LifeLoops.class");
        over(edited).run("game.Faster");
    }

    @ParameterizedTest
    @EnumSource
    void aWorldGeneratedFromClassFilesIsTheSameAndRuns(Compiler compiler, @TempDir Path library) throws Throwable {
        Build.javac().compile(PROGRAM.under("lib/")).writeTo(library);
        Outcome game = Build.with(compiler)
                .classPath(library)
                .compile(PROGRAM.under("game/"))
                .assertClean();
        assertThat(whole.generated()).containsAllEntriesOf(game.generated());
        assertThat(game.generated()).containsKey("game/SimWorld.java");
        over(game).run("game.Main");
    }

    @Test
    void theEclipseCompilerRefusesToGenerateOverAnEarlierBuild() {
        Outcome game = Build.with(Compiler.ECJ).classPath(classes).compile(PROGRAM.under("game/Sim"));
        assertThat(game.errors()).singleElement().matches(error -> error.text().matches(".COL902.*already exists.*"));
    }

    @Test
    void aLibraryForAnotherInternalInterfaceFailsAtBuild() {
        Program loops = new Program(whole.generated())
                .under("lib/LifeLoops")
                .replace("internalInterface= */ 1,", "internalInterface= */ 0,");
        Outcome mixed = over(Build.javac().processors().classPath(classes).compile(loops));
        assertThatThrownBy(() -> mixed.run("game.Main"))
                .isExactlyInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll("LifeLoops was generated for version 0", "Rebuild");
    }

    @Test
    void aMissingGeneratedClassFailsAtBuild() {
        Map<String, byte[]> rest = new HashMap<>(whole.classes());
        rest.remove("lib/LifeLoops.class");
        assertThatThrownBy(() -> new Outcome(List.of(), Map.of(), rest).run("game.Main"))
                .isExactlyInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll("LifeLoops", "Rebuild");
    }

    private static Outcome recompiled(Program files) {
        return over(Build.javac().classPath(classes).compile(files));
    }

    private static Outcome over(Outcome part) {
        Map<String, byte[]> mixed = new HashMap<>(whole.classes());
        mixed.putAll(part.assertClean().classes());
        return new Outcome(List.of(), Map.of(), mixed);
    }
}
