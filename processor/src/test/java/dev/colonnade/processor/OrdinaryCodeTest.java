package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.colonnade.processor.Build.Compiler;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each program in {@code cases/ordinary.txt} compiles without a warning and runs, the same on both compilers. */
class OrdinaryCodeTest {
    private static final Map<String, String> CASES = Program.cases("ordinary.txt");
    private static final List<String> TITLES = List.copyOf(CASES.keySet());
    private static final Program ALL = Program.of(IntStream.range(0, TITLES.size())
            .mapToObj(i -> Program.of(CASES.get(TITLES.get(i))).numbered(i))
            .toList());
    private static final Outcome BY_JAVAC =
            Build.javac().options("-Xlint:all", "-Werror").compile(ALL);

    @TestFactory
    Stream<DynamicTest> runsFromJavac() {
        return runEach(BY_JAVAC.assertClean());
    }

    @TestFactory
    Stream<DynamicTest> runsFromTheEclipseCompiler() {
        Outcome outcome = Build.with(Compiler.ECJ).compile(ALL.reversed());
        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.messages())
                .filteredOn(message -> message.source().isEmpty())
                .isEmpty();
        assertThat(outcome.generated().keySet()).isEqualTo(BY_JAVAC.generated().keySet());
        outcome.generated()
                .forEach((path, text) -> assertThat(text)
                        .isEqualTo(Compiler.ECJ.version(BY_JAVAC.generated().get(path))));
        return runEach(outcome);
    }

    /** No annotation silences this lint, so it is the one warning that generated code can cause. */
    @Test
    void severalTopLevelTypesInOneFileWarnOnlyAsAuxiliaryClasses() {
        Outcome outcome =
                Build.javac().options("-Xlint:all").compile(Program.of("@Component record Position(float x) {}"));
        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.messages())
                .isNotEmpty()
                .allMatch(message -> message.text().startsWith("auxiliary class"));
    }

    /** The Eclipse compiler does not show a processor the annotations of such an accessor. */
    @Test
    void aRecordsFieldCanMakeItsAccessorASystem() throws Throwable {
        Build.javac().compile(Program.of("""
                class Main {
                    @Component record Health(int points) {}
                    @Archetype record Orc(Health health) {}
                    record Reaper(@System @Despawns @With(Health.class) @RunIf("due") boolean reaps) {
                        static boolean due(Time time) { return time.tick() > 0; }
                    }
                    @World(systems = Reaper.class, archetypes = Orc.class) interface Sim {}
                    static void run() {
                        SimWorld world = SimWorld.builder(new Reaper(true)).build();
                        world.spawn(new Orc(new Health(1)));
                        world.tick(1);
                        assert world.size() == 1;
                        world.tick(1);
                        assert world.size() == 0;
                    }
                }
                """)).assertClean().run("game.Main");
    }

    @Test
    void onlyStaticStateThatCanChangeIsWarnedOf() {
        Program program = Program.of("""
                class Life {
                    static int steps; // COL801 Life.steps
                    private static volatile String last; // COL801 Make it final
                    static final Random DICE = new Random(); // COL801 Take an Rng
                    @SuppressWarnings({"unused", "COL801"}) static int allowed;
                    static final float[] SINES = {0, 1};
                    int perInstance;
                    @System static void step() {}
                }
                @SuppressWarnings("COL801") class Outer { static class Inner { static int n; @System void step() {} } }
                class NoSystems { static int n; }
                """);
        Outcome outcome = Build.javac().compile(program);
        assertThat(outcome.errors()).isEmpty();
        Expected.assertMarked(program, outcome.messages());
    }

    private static Stream<DynamicTest> runEach(Outcome outcome) {
        return IntStream.range(0, TITLES.size()).mapToObj(i -> {
            boolean inDefaultPackage = CASES.get(TITLES.get(i)).startsWith("// Main.java");
            return dynamicTest(TITLES.get(i), () -> outcome.run(inDefaultPackage ? "Main" : "game" + i + ".Main"));
        });
    }
}
