package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.colonnade.processor.RandomSystems.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Random {@code @Inline} systems give the same bits, calls and exceptions as methods, scalar loops and vector loops.
 *
 * <p>These system properties select a longer round:
 *
 * <ul>
 *   <li>{@code bodies.count} is the least number of bodies. They are compiled and dropped in batches.
 *   <li>{@code bodies.seed} is the first batch's seed. Each later batch takes the next number.
 *   <li>{@code bodies.repeats} is how often each phase first runs on a thousand rows, so that the JIT compiles its
 *       loops before they are compared.
 * </ul>
 *
 * <p>The build's JVM stops at C1. To test what C2 makes of the vector loops, override that and have each loop compiled
 * early and wait for its code:
 *
 * <pre>{@code
 * export _JAVA_OPTIONS='-XX:TieredStopAtLevel=4 -XX:CompileCommand=BackgroundCompilation,game.*::*,false
 *     -XX:CompileCommand=CompileThresholdScaling,game.*::*,0.1'
 * mvn -Pquick -pl processor -am test -Dtest=RandomBodiesTest -Dsurefire.failIfNoSpecifiedTests=false -Dbodies.repeats=100
 * }</pre>
 */
class RandomBodiesTest {
    private static final int BATCH = 50;
    private static final int COUNT = Integer.getInteger("bodies.count", BATCH);
    private static final long SEED = Long.getLong("bodies.seed", 2);
    private static final int REPEATS = Integer.getInteger("bodies.repeats", 1);
    private static final String SHARED = Program.cases("bodies.txt").get("shared");
    private static final Pattern ACCOUNT = Pattern.compile(
            "<p>It is inlined(, as a vector loop)?(?:(?!\\*/).)*+\\*/[^(]* step\\d(Fused)?\\(", Pattern.DOTALL);

    private int bodies;
    private int inlined;
    private int vectors;
    private int fused;
    private int unverifiable;
    private int runs;
    private int failedRuns;

    @TestFactory
    Stream<DynamicTest> loopsMatchTheirMethods() {
        return Stream.concat(
                IntStream.range(0, (COUNT + BATCH - 1) / BATCH)
                        .mapToObj(i -> dynamicTest("seed " + (SEED + i), () -> checkBatch(SEED + i))),
                Stream.of(dynamicTest("the round was a fair one", this::checkShares)));
    }

    private void checkBatch(long seed) throws ReflectiveOperationException {
        Random random = new Random(seed);
        List<Sample> samples = new ArrayList<>();
        while (samples.stream().mapToInt(Sample::systems).sum() < BATCH) {
            samples.add(RandomSystems.sample(random, samples.size()));
        }
        String advice = "Repeat this with -Dbodies.seed=" + seed + ".";
        Outcome outcome = compile(samples, advice);
        samples.forEach(sample -> count(sample, outcome));
        List<String> failures = new ArrayList<>();
        try (BodyComparison comparison = new BodyComparison(outcome, random, REPEATS)) {
            for (Sample sample : samples) {
                try {
                    comparison.check(sample.phase());
                } catch (AssertionError e) {
                    // javac 17 miscompiles a few switch expressions, which leaves no method to compare with.
                    if (e.getMessage().contains("method: java.lang.VerifyError")) {
                        unverifiable += sample.systems();
                    } else {
                        failures.add(sample.name() + ": " + e.getMessage() + "\n" + listing(sample));
                    }
                }
            }
            runs += comparison.runs();
            failedRuns += comparison.failedRuns();
        }
        if (!failures.isEmpty()) {
            throw new AssertionError(advice + "\n" + String.join("\n", failures));
        }
    }

    private static Outcome compile(List<Sample> samples, String advice) {
        String phases = samples.stream()
                .map(sample -> "@Phase(name = \"" + sample.phase() + "\", systems = " + sample.name() + ".class)")
                .collect(Collectors.joining(",\n"));
        Program program = Program.of(SHARED
                + samples.stream().map(Sample::source).collect(Collectors.joining())
                + "// game/Sim.java\n@World(archetypes = {Parts.Plain.class, Parts.Rich.class}, phases = {" + phases
                + "})\npublic interface Sim {}\n");
        Outcome outcome = Build.javac()
                .options("--add-modules", "jdk.incubator.vector", "-Xlint:all")
                .compile(program);
        // Random code earns warnings of its own, such as for a needless cast.
        List<Outcome.Message> faults = outcome.messages().stream()
                .filter(message -> message.kind() == Diagnostic.Kind.ERROR
                        || !(program.files().containsKey(message.path())
                                || message.text().startsWith("using incubating module")))
                .toList();
        if (!faults.isEmpty()) {
            throw new AssertionError(advice + "\n"
                    + faults.stream().map(message -> message + "\n").collect(Collectors.joining())
                    + samples.stream()
                            .filter(sample -> faults.stream()
                                    .anyMatch(fault -> fault.path().matches(".*\\D" + sample.number() + "\\D*")))
                            .map(RandomBodiesTest::listing)
                            .collect(Collectors.joining()));
        }
        return outcome;
    }

    /** Returns a sample's files with the line numbers that stack traces give. */
    private static String listing(Sample sample) {
        StringBuilder text = new StringBuilder();
        Program.of(sample.source()).files().forEach((path, source) -> {
            List<String> lines = source.lines().toList();
            text.append("// ").append(path).append('\n');
            for (int i = 1; i < lines.size(); i++) {
                text.append("/* ")
                        .append(i + 1)
                        .append(" */ ")
                        .append(lines.get(i))
                        .append('\n');
            }
        });
        return text.toString();
    }

    private void count(Sample sample, Outcome outcome) {
        bodies += sample.systems();
        Matcher account = ACCOUNT.matcher(outcome.generated().get("game/" + sample.name() + "Loops.java"));
        while (account.find()) {
            if (account.group(2) != null) {
                fused++;
            } else {
                inlined++;
                vectors += account.group(1) == null ? 0 : 1;
            }
        }
    }

    private void checkShares() {
        String summary =
                "%d bodies, %d that javac miscompiled, %d inlined, %d with vectors, %d fused loops, %d runs, %d of which threw"
                        .formatted(bodies, unverifiable, inlined, vectors, fused, runs, failedRuns);
        if (COUNT > BATCH) {
            System.out.println(summary);
        }
        assertThat(unverifiable).as(summary).isLessThanOrEqualTo(bodies / 10);
        assertThat(inlined).as(summary).isGreaterThanOrEqualTo(bodies * 9 / 10);
        assertThat(vectors).as(summary).isGreaterThanOrEqualTo(bodies / 4);
        assertThat(fused).as(summary).isGreaterThanOrEqualTo(bodies / 50);
        assertThat(failedRuns).as(summary).isBetween(runs / 20, runs * 2 / 3);
    }
}
