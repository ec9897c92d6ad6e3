package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Corners of Java in which a translation could quietly mean something else, or keep an object that it need not. */
class InlineMeaningTest {
    private static final String[] OPTIONS = {"-Acolonnade.explain", "--add-modules", "jdk.incubator.vector"};

    private static final String GAME = """
            @Component record P(float x, int n) {}
            @Archetype record A(P p) {}
            @World(systems = Rules.class, archetypes = A.class) interface Game {}
            class Inlined { static void run() { Log.play(true); } }
            class Called { static void run() { Log.play(false); } }
            class Log {
                static final List<String> LINES = new ArrayList<>();
                static void play(boolean inline) {
                    try (GameWorld world = GameWorld.builder().inline(inline).build()) {
                        world.spawn(new A(new P(1.5f, 2)));
                        world.tick(1);
                    } catch (SystemException e) {
                        LINES.add(e.getCause() + " in " + Arrays.stream(e.getCause().getStackTrace())
                                .filter(frame -> frame.getClassName().endsWith(".Rules")).findFirst().get().getMethodName());
                    }
                    assert LINES.toString().equals("%s") : LINES;
                }
            }
            @Inline class Rules {
                static void log(Object line) { Log.LINES.add(String.valueOf(line)); }
                %s
            }
            """;

    /** A case's first line is what its systems log in one tick. */
    @TestFactory
    Stream<DynamicTest> aLoopMeansWhatItsMethodDoes() {
        Map<String, String> cases = Program.cases("inline-meaning.txt");
        List<String> titles = List.copyOf(cases.keySet());
        List<Program> programs = new ArrayList<>();
        for (String text : cases.values()) {
            String expected = text.substring("// ".length(), text.indexOf('\n'));
            programs.add(Program.of(GAME.formatted(expected, text)).numbered(programs.size()));
        }
        Outcome outcome = Build.javac().options(OPTIONS).compile(Program.of(programs));

        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.notes())
                .filteredOn(note -> note.text().startsWith("Rules."))
                .hasSizeGreaterThanOrEqualTo(titles.size())
                .allMatch(note -> note.text().contains("It is inlined"));
        return IntStream.range(0, titles.size())
                .mapToObj(number -> DynamicTest.dynamicTest(titles.get(number), () -> {
                    outcome.run("game" + number + ".Called");
                    outcome.run("game" + number + ".Inlined");
                }));
    }

    @Test
    void aCheckedRecordIsMadeOnlyWhereItIsPassedOn() {
        assertThat(note("""
                        record Share(float of) { Share { if (of < 0) throw new IllegalArgumentException(); } }
                        @System static void step(PMut p) {
                            Share share = new Share(p.x());
                            if (share.of() > 1) throw new IllegalStateException("Too large: " + share);
                            p.x(share.of() / 2);
                        }
                        """)).contains("as a vector loop").doesNotContain("makes an object");
    }

    @Test
    void aColumnThatMayBeAbsentIsNeverLoadedByVectors() {
        assertThat(note("""
                        @Component record One(float a) {}
                        @Component record Two(float a) {}
                        @Component record Three(float a) {}
                        @System static void step(PMut p, Optional<One> one, Optional<Two> two, Optional<Three> three) {
                            p.x(one.map(One::a).orElse(1f) + two.map(Two::a).orElse(1f) + three.map(Three::a).orElse(1f));
                        }
                        """)).contains("no vector loop: it reads more optional components");
    }

    /** The crash needs C2 on JDK 17 and AVX-512, so this looks for its cause. */
    @Test
    void noVectorLoopHasTheBitwiseNotThatCanCrashTheJit() {
        String rules =
                "@System static void step(PMut p) { if (!(p.x() > 1) & p.n() > 0) p.n(~p.n() & (-1 ^ p.n() * 3)); }";

        Outcome outcome = Build.javac().options(OPTIONS).compile(Program.of(GAME.formatted("", rules)));

        assertThat(outcome.generated().get("game/RulesLoops.java"))
                .contains("class Vectors")
                .doesNotContain(".not()", "XOR");
    }

    @Test
    void aLoopThatWouldBeTooLongKeepsSomeHelpersAsCalls() {
        StringBuilder helpers = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (int i = 0; i < 60; i++) {
            helpers.append("static float h%d(float x) { %s return x; }\n"
                    .formatted(i, "if (x > 1) x = x * x - 3; ".repeat(8)));
            calls.append("x = h%d(x); ".formatted(i));
        }

        assertThat(note(helpers + "@System static void step(PMut p) { float x = p.x(); " + calls + "p.x(x); }"))
                .contains("It is inlined", "too long for the JIT to compile");
    }

    private static String note(String rules) {
        Outcome outcome = Build.javac().options(OPTIONS).compile(Program.of(GAME.formatted("", rules)));
        assertThat(outcome.errors()).isEmpty();
        return outcome.notes().stream()
                .map(Outcome.Message::text)
                .filter(text -> text.startsWith("Rules.step"))
                .findFirst()
                .orElseThrow();
    }
}
