package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.processor.Build.Compiler;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Extends a world whose class overrides the runtime's callbacks itself. {@code released/OldWorld.java} is what the first
 * release generated from {@code Old}, and is never renewed.
 */
class ReleasedParentTest {
    private static final Program PROGRAM = Program.of("""
            class Main {
                static void run() {
                    for (int threads : new int[] {1, 2}) {
                        try (TopWorld world = TopWorld.builder(new mid.Second()).threads(threads).build()) {
                            Entity counter = world.spawn(new mid.Counter(new lib.Count(0)));
                            world.tick(1);
                            int digits = world.entity(counter).getCount().n();
                            assert digits == 123 : "The systems ran as " + digits;
                        }
                    }
                }
            }
            // game/Third.java
            class Third {
                static boolean always() { return true; }
                @System @RunIf("always") static void step(lib.CountMut count) { count.n(count.n() * 10 + 3); }
            }
            // game/Top.java
            @Component record Red() {}
            @Component record Round() {}
            @Archetype record Brick(lib.Count count, Red red) {}
            @Archetype record Ball(lib.Count count, Round round) {}
            @Archetype record Cherry(lib.Count count, Red red, Round round) {}
            @World(systems = Third.class, archetypes = {Brick.class, Ball.class, Cherry.class}) interface Top extends mid.Middle {}
            // mid/Counter.java
            @Archetype public record Counter(lib.Count count) {}
            // mid/Second.java
            public class Second { @System void step(lib.CountMut count) { count.n(count.n() * 10 + 2); } }
            // mid/Middle.java
            @World(systems = Second.class, archetypes = Counter.class) public interface Middle extends lib.Old {}
            // lib/Count.java
            @Component public record Count(int n) {}
            // lib/First.java
            public class First { @System static Count step(Count count) { return new Count(count.n() * 10 + 1); } }
            // lib/Old.java
            @World(systems = First.class) public interface Old {}
            """);

    @TempDir
    Path classPath;

    /** Every class compiled so far, later ones replacing earlier. */
    private final Map<String, byte[]> classes = new HashMap<>();

    @ParameterizedTest
    @EnumSource
    void aChildAndAGrandchildRunAfterIt(Compiler compiler) throws Throwable {
        compileReleasedLibrary();
        compile(compiler, Program.of(List.of(PROGRAM.under("mid/"), PROGRAM.under("game/"))));
        run();
    }

    @ParameterizedTest
    @EnumSource
    void aGrandchildRunsOverItsCompiledChild(Compiler compiler) throws Throwable {
        compileReleasedLibrary();
        compile(compiler, PROGRAM.under("mid/"));
        compile(compiler, PROGRAM.under("game/"));
        run();
    }

    @Test
    void rebuildingItFromSourceGivesEachWorldItsWiring() throws Throwable {
        compileReleasedLibrary();
        Outcome all = compile(Compiler.JAVAC, PROGRAM);
        assertThat(all.classes()).containsKeys("mid/MiddleWorld$Wiring.class", "game/TopWorld$Wiring.class");
        run();
    }

    private void compileReleasedLibrary() {
        compile(Compiler.JAVAC, PROGRAM.under("lib/"));
        String released = Program.read(Path.of("src/test/resources/released/OldWorld.java"));
        keep(Build.javac()
                .processors()
                .classPath(classPath)
                .compile(new Program(Map.of("lib/OldWorld.java", released))));
    }

    private Outcome compile(Compiler compiler, Program program) {
        return keep(Build.with(compiler).classPath(classPath).compile(program));
    }

    private Outcome keep(Outcome outcome) {
        outcome.assertClean().writeTo(classPath);
        classes.putAll(outcome.classes());
        return outcome;
    }

    private void run() throws Throwable {
        new Outcome(List.of(), Map.of(), classes).run("game.Main");
    }
}
