package dev.colonnade.processor;

import static dev.colonnade.processor.InlineLibraryTest.note;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives {@code @Inline} awkward names, mistakes and another processor, and reads what it says about them. */
class InlineSourceTest {
    private static final String[] EXPLAINED = {"-Acolonnade.explain", "--add-modules", "jdk.incubator.vector"};

    /** Each case's systems are inlined, and its {@code Main} checks their results. */
    @TestFactory
    Stream<DynamicTest> namesDoNotCollide() {
        Map<String, String> cases = Program.cases("inline-names.txt");
        List<String> titles = List.copyOf(cases.keySet());
        List<Program> programs = new ArrayList<>();
        cases.values().forEach(text -> programs.add(Program.of(text).numbered(programs.size())));
        Outcome outcome = Build.javac().options(EXPLAINED).compile(Program.of(programs));
        assertThat(apartFromIncubation(outcome)).isEmpty();
        return IntStream.range(0, titles.size())
                .mapToObj(number -> DynamicTest.dynamicTest(titles.get(number), () -> {
                    boolean hasPackage = programs.get(number).files().containsKey("game" + number + "/Main.java");
                    assertThat(outcome.notes())
                            .filteredOn(note -> programs.get(number).files().containsKey(note.path()))
                            .isNotEmpty()
                            .allMatch(note -> note.text().contains("It is inlined"));
                    outcome.run(hasPackage ? "game" + number + ".Main" : "Main");
                }));
    }

    @Test
    void aMistakeInABodyIsLeftToJavac() {
        List<String> bodies = List.of(
                "return new Count(missing);",
                "return new Count(Missing.of(1));",
                "return new Count(count.missing());",
                "Missing local = null; return count;",
                "return new Count(\"one\");",
                "return new Count(1.5f * count.n());",
                "int n = true; return new Count(n);",
                "if (count.n()) return count; return count;",
                "return 1;",
                "return;",
                "return new Count(1, 2);",
                "return new Count(Math.abs());",
                "int n = 1; int n = 2; return new Count(n);",
                "break;",
                "final int n = 1; n = 2; return new Count(n);",
                "switch (count.n()) { case 1: case 1: } return count;");
        assertOnlyJavacComplains(bodies);
    }

    /** javac looks for these only once all else is right. */
    @Test
    void aMistakeInABodysFlowIsLeftToJavac() {
        assertOnlyJavacComplains(List.of(
                "if (count.n() > 0) return count;",
                "",
                "int n; if (count.n() > 0) n = 1; return new Count(n);",
                "return count; ; int late = 1; return count;",
                "if (count.n() > 0) throw new Exception(); return count;",
                "Thread.sleep(1); return count;"));
    }

    private static void assertOnlyJavacComplains(List<String> bodies) {
        List<Program> programs = new ArrayList<>();
        for (String body : bodies) {
            for (String members : List.of("@Inline @System static Count step(Count count) { %s } // here", """
                    @Inline @System static Count step(Count count) { return Tools.of(count); }
                    @Inline static class Tools { static Count of(Count count) { %s } } // here""")) {
                programs.add(Program.of("class Main {\n@Component record Count(int n) {}\n"
                                + members.replace("%s", body) + "\n}")
                        .numbered(programs.size()));
            }
        }
        // Without the option, javac stops at the first class whose flow is wrong.
        Outcome outcome = Build.javac().options("-XDshould-stop.ifError=FLOW").compile(Program.of(programs));
        assertThat(outcome.messages())
                .allMatch(message -> !message.isOurs() && message.source().endsWith("// here"));
        for (int number = 0; number < programs.size(); number++) {
            assertThat(outcome.about(number))
                    .as("%s among %s", bodies.get(number / 2), outcome.messages())
                    .isNotEmpty();
        }
    }

    @Test
    void aMisplacedAnnotationIsRefused() {
        Outcome outcome = Build.javac().compile(Program.of("""
                @Component record Count(int n) {}
                class Life { @Inline @System void step(Count count) {} }
                class Tools { @Inline static int twice(int n) { return 2 * n; } }
                """));
        assertThat(outcome.messages())
                .satisfiesExactlyInAnyOrder(
                        error -> {
                            assertThat(error.source()).startsWith("class Life");
                            assertThat(error.text())
                                    .contains("[COL114]", "@Inline does nothing on Life.step", "Make it static");
                        },
                        error -> {
                            assertThat(error.source()).startsWith("class Tools");
                            assertThat(error.text())
                                    .contains("[COL114]", "Tools.twice", "put the annotation on Tools itself");
                        });
    }

    @Test
    void notesNameTheLineThatWasInTheWay() {
        Program program = Program.of("""
                @Component record Height(float y) {}
                class Tools { static float of(float y) { return y; } }
                @Inline class Life {
                    @System static Height vector(Height height) { return new Height(height.y() * 2); }
                    @System static Height call(Height height) {
                        float y = height.y() + 1;
                        return new Height(Tools.of(y));
                    }
                    @System static Height guarded(Height height) {
                        float y = height.y() + 1;
                        try { return new Height(y); } finally { Tools.of(y); }
                    }
                    @System void instance(Height height) {}
                }
                class Plain { @System static void unmarked(Height height) {} }
                """);
        Outcome outcome = Build.javac().options(EXPLAINED).compile(program);
        assertThat(apartFromIncubation(outcome)).isEmpty();
        assertThat(note(outcome, "Life.vector")).contains("as a vector loop and a scalar loop");
        assertThat(note(outcome, "Life.call")).contains("It has no vector loop: Main.java:8 ", "Tools.of");
        assertThat(note(outcome, "Life.guarded")).contains("It is an ordinary call: Main.java:12 has a try");
        assertThat(note(outcome, "Life.instance")).contains("it is not static");
        assertThat(note(outcome, "Plain.unmarked")).contains("it has no @Inline");

        assertThat(Build.javac().compile(program).assertClean().notes())
                .as("Unasked, only an @Inline that came to nothing gets a note.")
                .singleElement()
                .matches(note ->
                        note.text().startsWith("Life.guarded") && note.source().contains("guarded("));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lombokKeepsItsEffects(boolean lombokFirst) throws Throwable {
        Outcome outcome = Build.javac()
                .withLombok(lombokFirst)
                .options("-Acolonnade.explain")
                .compile(Program.of("""
                        import lombok.NonNull; import lombok.SneakyThrows; import lombok.Cleanup; import lombok.val;
                        class Main {
                            @Component record Job(int kind) {}
                            @Component record Name(@NonNull String text) {}
                            @Inline record Label(@NonNull String text) {}
                            static class Door implements AutoCloseable {
                                static int closed;
                                @Override public void close() { closed++; }
                            }
                            @Inline static class Tools {
                                static int checked(@NonNull String text) { return 1; }
                                @SneakyThrows static int sneaky() { throw new java.io.IOException("sneaky"); }
                                static int cleaned() { @Cleanup Door door = new Door(); return 5; }
                            }
                            @lombok.Value @Inline static class Price { int n; static int of(Price price) { return price.n; } }
                            @lombok.experimental.FieldDefaults(level = lombok.AccessLevel.PRIVATE) static class Shop { int n = 2; }
                            @lombok.experimental.UtilityClass @Inline static class Taxes { int RATE = 3; int on(int n) { return n * RATE; } }
                            static class Extensions { public static int length(String text) { return 100; } }
                            @lombok.experimental.ExtensionMethod(Extensions.class) @Inline static class Extended { static int of(String text) { return text.length(); } }
                            static final Price PRICE = new Price(1);
                            static final Shop SHOP = new Shop();

                            @Inline static class Life {
                                @System static Job shop(Job job) { return job.kind() == 6 ? new Job(job.kind() + SHOP.n) : job; }
                                @System static Job pay(Job job) {
                                    return job.kind() == 8 ? new Job(Taxes.on(Price.of(PRICE)) + Extended.of("")) : job;
                                }
                                @System static Job work(Job job) {
                                    if (job.kind() == 0) return new Job(Tools.checked(null));
                                    if (job.kind() == 1) return new Job(Tools.sneaky());
                                    if (job.kind() == 2) return new Job(new Label(null).text() == null ? 1 : 0);
                                    if (job.kind() == 3) return new Job(new Name(null).text() == null ? 1 : 0);
                                    return new Job(job.kind() == 4 ? Tools.cleaned() : job.kind());
                                }
                                @System static Job twice(Job job) { val kind = job.kind(); return new Job(kind * 2); }
                            }
                            @World(systems = Life.class) interface Sim {}

                            static String play(int kind) {
                                try (SimWorld world = SimWorld.builder().build()) {
                                    SimEntity entity = world.entity(world.spawn()).add(new Job(kind));
                                    world.tick(1);
                                    return "kind " + entity.getJob().kind();
                                } catch (ColonnadeException e) {
                                    return e.getCause().getMessage();
                                }
                            }
                            static void run() {
                                for (int kind : new int[] {0, 2, 3}) {
                                    assert play(kind).startsWith("text is marked non-null") : kind + ": " + play(kind);
                                }
                                assert play(1).equals("sneaky") : play(1);
                                assert play(4).equals("kind 10") && Door.closed == 1 : "closed " + Door.closed;
                                assert play(6).equals("kind 206") : play(6);
                            }
                        }
                        """));
        outcome.assertClean().run("game.Main");
        assertThat(note(outcome, "Life.pay")).contains("It is inlined").doesNotContain("calls Taxes");
    }

    private static List<Outcome.Message> apartFromIncubation(Outcome outcome) {
        return outcome.messages().stream()
                .filter(message -> !message.text().contains("incubating"))
                .toList();
    }
}
