package dev.colonnade.benchmarks.suite;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** JMH's JSON files in a directory, one per study and JDK. No ratio is ever taken between two files. */
final class Results {
    private static final Pattern FILE = Pattern.compile("(.+)\\.jdk(\\d{1,4})\\.json");

    private final SortedMap<Integer, Map<String, JsonNode>> byJdk = new TreeMap<>();
    private final Set<String> jvms = new TreeSet<>();

    Results(Path directory) throws IOException {
        ObjectMapper json = new ObjectMapper();
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file : files.toList()) {
                Matcher name = FILE.matcher(file.getFileName().toString());
                if (name.matches()) {
                    JsonNode runs = json.readTree(file.toFile());
                    byJdk.computeIfAbsent(Integer.parseInt(name.group(2)), jdk -> new HashMap<>())
                            .put(name.group(1), runs);
                    runs.forEach(run -> jvms.add(run.path("vmName").asText() + " "
                            + run.path("vmVersion").asText()));
                }
            }
        }
    }

    static Path file(Path directory, Study study, int jdk) {
        return directory.resolve(study.name() + ".jdk" + jdk + ".json");
    }

    List<Integer> jdks() {
        return List.copyOf(byJdk.keySet());
    }

    Set<String> jvms() {
        return jvms;
    }

    boolean has(Study study) {
        return byJdk.values().stream().anyMatch(studies -> studies.containsKey(study.name()));
    }

    /** Returns a case's score in the study's unit, if it ran. */
    Optional<Score> score(Study study, Case entry, int jdk) {
        List<JsonNode> runs = new ArrayList<>();
        Optional.ofNullable(byJdk.get(jdk))
                .map(studies -> studies.get(study.name()))
                .ifPresent(all -> all.forEach(runs::add));
        runs.removeIf(run -> !isOf(entry, run));
        String counter = study.unit() == Study.Unit.BYTES_PER_ENTITY ? "retainedBytes" : entry.counter();
        String metric = counter.isEmpty() ? "/primaryMetric" : "/secondaryMetrics/" + counter;
        double[] samples = samples(runs, metric, study.unit().divisor * entry.entities());
        double[] allocations = samples(runs, "/secondaryMetrics/gc.alloc.rate.norm", entry.entities());
        int forks = runs.stream()
                .mapToInt(run -> run.at(metric).path("rawData").size())
                .sum();
        return samples.length == 0 ? Optional.empty() : Optional.of(Score.of(samples, allocations, forks));
    }

    /** Returns the subject's score over the best reference's, if all of them ran. */
    Optional<Ratio> ratio(Study study, Target target, int jdk) {
        Ratio highest = null;
        Optional<Score> subject = score(study, target.subject(), jdk);
        for (Case reference : target.references()) {
            Optional<Score> score = score(study, reference, jdk);
            if (subject.isEmpty() || score.isEmpty()) {
                return Optional.empty();
            }
            // Cases that take turns within a fork share its slow spells, so no iteration needs to be left out.
            double value = target.subject().sharesForksWith(reference)
                    ? subject.get().mean() / score.get().mean()
                    : subject.get().value() / score.get().value();
            if (highest == null || value > highest.value()) {
                highest = new Ratio(value, reference);
            }
        }
        return Optional.ofNullable(highest);
    }

    private static boolean isOf(Case entry, JsonNode run) {
        return run.path("benchmark").asText().equals(entry.benchmark())
                && entry.params().entrySet().stream()
                        .allMatch(param ->
                                run.path("params").path(param.getKey()).asText().equals(param.getValue()));
    }

    private static double[] samples(List<JsonNode> runs, String metric, double divisor) {
        DoubleStream.Builder samples = DoubleStream.builder();
        for (JsonNode run : runs) {
            run.at(metric)
                    .path("rawData")
                    .forEach(fork -> fork.forEach(sample -> samples.add(sample.asDouble() / divisor)));
        }
        return samples.build().toArray();
    }

    record Ratio(double value, Case reference) {}
}
