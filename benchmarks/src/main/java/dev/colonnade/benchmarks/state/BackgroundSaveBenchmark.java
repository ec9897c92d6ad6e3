package dev.colonnade.benchmarks.state;

import dev.colonnade.EcsWorld;
import dev.colonnade.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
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

/** How long {@code saveInBackground} holds its caller, against a new snapshot. The writing is not timed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4)
@Measurement(iterations = 8)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class BackgroundSaveBenchmark {
    @Param("1000000")
    public int entities;

    private EcsWorld world;
    private Path file;
    private @Nullable CompletableFuture<Void> saving;

    @Setup
    public void start() throws IOException {
        world = Herd.of(entities);
        file = Files.createTempFile("herd", ".json");
    }

    @Benchmark
    public Snapshot snapshot() {
        return world.snapshot();
    }

    @Benchmark
    public void saveInBackground() {
        saving = world.saveInBackground(file);
    }

    @TearDown(Level.Iteration)
    public void finishSaving() {
        if (saving != null) {
            saving.join();
        }
    }

    @TearDown
    public void close() throws IOException {
        world.close();
        Files.delete(file);
    }
}
