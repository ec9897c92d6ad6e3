package dev.colonnade.benchmarks.state;

import dev.colonnade.EcsWorld;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Save and load through streams in memory, so that no disk is timed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class SaveBenchmark {
    private static final int REHEARSALS = 12;
    private static final int REHEARSAL_ENTITIES = 25_000;

    @Param({"100000", "1000000"})
    public int entities;

    private EcsWorld world;
    private byte[] saved;

    @Setup
    public void start() {
        // The same for each size. A small world timed in colder code would flatter the large one.
        prepare(Math.min(entities, REHEARSAL_ENTITIES));
        for (int i = 0; i < REHEARSALS; i++) {
            save();
            load();
        }
        world.close();
        prepare(entities);
    }

    EcsWorld create(int count) {
        return Herd.of(count);
    }

    private void prepare(int count) {
        world = create(count);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(out);
        saved = out.toByteArray();
    }

    @Benchmark
    public void save() {
        world.save(OutputStream.nullOutputStream());
    }

    @Benchmark
    public void load() {
        world.load(new ByteArrayInputStream(saved));
    }

    @TearDown
    public void close() {
        world.close();
    }
}
