package dev.colonnade.benchmarks.inline.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A clean build by a javac process of its own, from its start to its exit. Such a process has nothing to warm up. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 2)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class BuildBenchmark {
    /** Each has ten systems. */
    private static final int CLASSES = 20;

    @Param
    public Build build;

    private Path directory;
    private Project project;

    @Setup(Level.Iteration)
    public void write() throws IOException {
        directory = Files.createTempDirectory("colonnade-build");
        project = new Project(directory, build, CLASSES);
    }

    @Benchmark
    public String compile() throws IOException, InterruptedException {
        return project.compile();
    }

    @TearDown(Level.Iteration)
    public void delete() throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
