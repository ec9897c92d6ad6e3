package dev.colonnade.sample;

import dev.colonnade.ColonnadeException;
import dev.colonnade.EcsWorld;
import dev.colonnade.ReplayReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What {@code --replay} does, in either game. */
final class Replay {
    private Replay() {}

    /** Replays a log, or this many ticks of it, says how that ended, and returns how far the clock has advanced. */
    static long run(EcsWorld world, Path log, @Nullable Long ticks, PrintWriter out) throws IOException {
        long first = world.time().tick();
        long until = ticks == null ? Long.MAX_VALUE : first + Math.min(ticks, Long.MAX_VALUE - first);
        ReplayReport report;
        try (InputStream in = Files.newInputStream(log)) {
            report = world.replay(in, until);
        } catch (ColonnadeException e) {
            throw new ColonnadeException("Cannot replay " + log + ": " + e.getMessage(), e);
        }
        out.println(
                switch (report.ending()) {
                    case COMPLETE -> "The replay matches the whole recording.";
                    case STOPPED -> "The replay matches the recording up to tick " + report.tick() + ".";
                    case CUT -> "The log is cut off after line " + report.line() + ". The replay matches up to there.";
                    case FAILED ->
                        "A system failed in the recording at tick " + report.tick()
                                + ". The replay matches up to there.";
                });
        return Math.max(0, report.tick() - first);
    }
}
