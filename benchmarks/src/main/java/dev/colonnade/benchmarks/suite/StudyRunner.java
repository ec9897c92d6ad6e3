package dev.colonnade.benchmarks.suite;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs studies through JMH, and keeps its JSON and its log. */
final class StudyRunner {
    /** Touched beforehand, since first-touch page faults would outweigh a spawn. */
    private static final String[] HEAP = {"-Xms1g", "-Xmx4g", "-XX:+AlwaysPreTouch"};

    private final Path directory;
    private final Pace pace;
    private final int forks;
    private final PrintWriter progress;

    StudyRunner(Path directory, Pace pace, int forks, PrintWriter progress) {
        this.directory = directory;
        this.pace = pace;
        this.forks = forks;
        this.progress = progress;
    }

    void run(List<Study> studies) throws IOException {
        Files.createDirectories(directory);
        int total = forks
                * studies.stream().mapToInt(study -> study.forked().size()).sum();
        int started = 0;
        for (Study study : studies) {
            List<RunResult> results = new ArrayList<>();
            // One fork of each case in turn, so that a slow spell of the machine falls on all of them.
            for (int fork = 0; fork < forks; fork++) {
                for (Case entry : study.forked()) {
                    progress.printf("[%d/%d] %s: %s%n", ++started, total, study.name(), entry.label());
                    progress.flush();
                    results.add(fork(entry));
                }
            }
            Path file = Results.file(directory, study, Runtime.version().feature());
            ResultFormatFactory.getInstance(ResultFormatType.JSON, file.toString())
                    .writeOut(results);
        }
    }

    /** Returns the options that pick the case, and fail the run if it throws. */
    static ChainedOptionsBuilder select(Case entry) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(entry.benchmark()) + "$")
                .shouldFailOnError(true);
        entry.params().forEach((name, value) -> options.param(name, value));
        return options;
    }

    private RunResult fork(Case entry) throws IOException {
        Path log = directory.resolve("jmh.log");
        Class<?> benchmark = classOf(entry);
        ChainedOptionsBuilder options = select(entry)
                .forks(forksPerTurn(benchmark))
                .jvmArgs(HEAP)
                .addProfiler(GCProfiler.class)
                .output(log.toString());
        pace.applyTo(options, benchmark);
        try {
            return new Runner(options.build()).runSingle();
        } catch (RunnerException e) {
            throw new IOException(
                    entry.benchmark() + " " + entry.params() + " failed: " + e.getMessage() + ". See " + log + ".", e);
        }
    }

    /** A benchmark that gets only one sample from a JVM may ask for several. */
    private static int forksPerTurn(Class<?> benchmark) {
        Fork stated = benchmark.getAnnotation(Fork.class);
        return stated == null ? 1 : Math.max(1, stated.value());
    }

    private static Class<?> classOf(Case entry) {
        try {
            return Class.forName(
                    entry.benchmark().substring(0, entry.benchmark().lastIndexOf('.')));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
