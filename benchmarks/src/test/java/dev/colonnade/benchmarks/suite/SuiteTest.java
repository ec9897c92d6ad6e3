package dev.colonnade.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuiteTest {
    private final StringWriter errors = new StringWriter();

    @TempDir
    Path directory;

    @Test
    void reportsWinsAndLossesAgainstTheBestPeerOfTheSameFile() throws Exception {
        write("by-id", 17, 24, Map.of("Colonnade", 2, "Fleks", 8));
        write("by-id", 25, 24, Map.of("Colonnade", 6, "artemis-odb", 3));
        Files.writeString(directory.resolve("hardware.txt"), "An abacus");

        assertThat(run("--report")).isZero();

        assertThat(directory.resolve("report.md"))
                .content(StandardCharsets.UTF_8)
                .contains("Hardware: An abacus. JVMs: VM 17; VM 25.")
                .contains(
                        "| Get and set by id | the best peer | ≤ 1/1.5 | 1/4.0 (Fleks) | **2.00×, missed** (artemis-odb) |")
                .contains("| Colonnade | 2.00 | 4.00 ± 2 | 2 | 24.00 | 6.00 | 12.0 ± 6 | 2 | 24.00 |")
                .doesNotContain("Motion");
        assertThat(directory.resolve("summary.md"))
                .content(StandardCharsets.UTF_8)
                .hasLineCount(4)
                .endsWith("| Read and write through `ById` | 4.0× faster (Fleks) | 2.0× slower (artemis-odb) |\n");
        assertThat(chart()).containsSubsequence("Read and write through ById", "4.0× faster", "2.0× slower");
    }

    @Test
    void addsPanelsToTheChartOfAnEarlierRun() throws Exception {
        write("by-id", 17, 24, Map.of("Colonnade", 2, "Fleks", 8));
        Files.writeString(directory.resolve("hardware.txt"), "An abacus");
        assertThat(run("--report")).isZero();
        assertThat(chart()).doesNotContain("games");

        write("smallgame-40", 17, 0, Map.of("Colonnade", 5, "artemis-odb", 4));
        write("events", 17, 0, Map.of("Colonnade", 101));
        assertThat(run("--report")).isZero();

        assertThat(chart())
                .containsSubsequence(
                        "Read and write through ById",
                        "4.0× faster",
                        "Work that games have",
                        "60 @Inline systems, 40 entities",
                        "1.3× slower",
                        "hand-written loops",
                        "Emit events",
                        "the same");
    }

    @Test
    void reportsGarbageAsAMissWhereATargetAllowsNone() throws IOException {
        write("events", 17, 48, Map.of());
        write("events", 25, 0, Map.of());
        write("index-none", 17, 48, Map.of());
        Files.writeString(directory.resolve("hardware.txt"), "An abacus");

        assertThat(run("--report")).isZero();

        assertThat(directory.resolve("report.md"))
                .content(StandardCharsets.UTF_8)
                .contains("| Emit and apply hits: garbage per entity |  | ≤ 0.10 B | **48.00 B, missed** | 0.00 B |")
                .containsOnlyOnce("garbage per entity");
    }

    @Test
    void takesTheRatioOfTheMeansOfCountersThatShareTheirForks() throws IOException {
        Study study = named("explorer");
        List<Map<String, Object>> runs = study.forked().stream()
                .map(entry -> Map.<String, Object>of(
                        "benchmark", entry.benchmark(),
                        "params", entry.params(),
                        "secondaryMetrics",
                                Map.of(
                                        "plainNanos", metric(1000, 1000),
                                        "exploredNanos", metric(1000, 1100),
                                        "frameNanos", metric(1, 99),
                                        "gc.alloc.rate.norm", metric(0, 0))))
                .toList();
        new ObjectMapper().writeValue(Results.file(directory, study, 17).toFile(), runs);
        Files.writeString(directory.resolve("hardware.txt"), "An abacus");

        assertThat(run("--report")).isZero();

        assertThat(runs).hasSize(4);
        assertThat(directory.resolve("report.md"))
                .content(StandardCharsets.UTF_8)
                .contains("| The explorer with no page | a plain tick | ≤ 1.01× | **1.05×, missed** |")
                .contains("| History and the map | a plain tick | ≤ 1.10× | 1.05× |")
                .contains("| History and the map: `frame()` alone | a plain tick |  | 1/20 |");
    }

    @Test
    @Tag("slow")
    void runsAStudyInForksAndReportsIt() {
        assertThat(run("--quick", "threads-small")).as("%s", errors).isZero();

        assertThat(directory.resolve("report.md"))
                .content(StandardCharsets.UTF_8)
                .contains("| Five light systems, 1,000 | `threads(1)` |")
                .doesNotContain("not run", "NaN");
    }

    @Test
    void namesWhatIsWrongWithItsArguments() {
        assertThat(List.of(run("motoin"), run("--forks", "0"), run("--report"))).containsOnly(2);

        assertThat(errors.toString())
                .contains("no section or study 'motoin'", "--forks must be 1 or more", "holds no finished run");
    }

    private String chart() throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(directory.resolve("chart.svg").toFile())
                .getDocumentElement()
                .getTextContent();
    }

    private int run(String... args) {
        return Suite.commandLine()
                .setOut(new PrintWriter(new StringWriter()))
                .setErr(new PrintWriter(errors))
                .execute(Stream.concat(Stream.of("--out", directory.toString()), Stream.of(args))
                        .toArray(String[]::new));
    }

    /** Writes two forks of each case: one at its time per entity, which is 100 ns unless given, and one at thrice that. */
    private void write(String name, int jdk, int bytes, Map<String, Integer> nanos) throws IOException {
        Study study = named(name);
        List<Map<String, Object>> runs = new ArrayList<>();
        for (Case entry : study.cases()) {
            for (int slowdown : List.of(3, 1)) {
                runs.add(Map.of(
                        "benchmark", entry.benchmark(),
                        "params", entry.params(),
                        "vmName", "VM",
                        "vmVersion", jdk,
                        "primaryMetric", metric(slowdown * nanos.getOrDefault(entry.label(), 100) * entry.entities()),
                        "secondaryMetrics", Map.of("gc.alloc.rate.norm", metric(bytes * entry.entities()))));
            }
        }
        new ObjectMapper().writeValue(Results.file(directory, study, jdk).toFile(), runs);
    }

    private static Study named(String name) {
        return Section.study(name).orElseThrow();
    }

    private static Map<String, Object> metric(Integer... samples) {
        return Map.of("rawData", List.of(List.of(samples)));
    }
}
