package dev.colonnade.internal.replay;

import dev.colonnade.ColonnadeException;
import dev.colonnade.ReplayReport;
import dev.colonnade.ReplayReport.Ending;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.json.AtomicFile;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.state.Replacement;
import dev.colonnade.internal.state.WorldParts;
import dev.colonnade.internal.state.WorldState;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs a log's records on a world, standing in for its instance systems and hooks, and compares the checksums. */
public final class Replayer extends StandIn {
    private final WorldParts world;
    private final Engine engine;
    private final JsonInput in;
    private final HeldSpawns spawns;

    /** The call that failed, if the log has ended with one. */
    private @Nullable Rerun rerun;

    /** The tick of the latest checksum that matched, or -1. */
    private long agreed = -1;

    private @Nullable String reason;
    private int line;
    private int format;

    /** Whether the last record has been read, after which nothing can count as a cut. */
    private boolean complete;

    /** How many records after the header have been played or passed over, or -1 before the header. */
    private long records = -1;

    Replayer(WorldParts world, JsonInput in) {
        super(world.logInput());
        this.world = world;
        engine = world.engine();
        this.in = in;
        spawns = new HeldSpawns(engine.store(), engine.features().relations().forest());
    }

    public static ReplayReport replay(WorldParts world, Path path, long untilTick) {
        try (InputStream stream = Files.newInputStream(path)) {
            return replay(world, JsonInput.of(path.toString(), stream), untilTick);
        } catch (IOException e) {
            throw AtomicFile.failure("replay", path, e);
        }
    }

    public static ReplayReport replay(WorldParts world, InputStream stream, long untilTick) {
        try {
            return replay(world, JsonInput.of("The log", stream), untilTick);
        } catch (IOException e) {
            throw AtomicFile.failure("replay", "the stream", e);
        }
    }

    private static ReplayReport replay(WorldParts world, JsonInput in, long untilTick) {
        Engine engine = world.engine();
        if (engine.ownJournal() instanceof Recorder || engine.ownJournal() instanceof Replayer) {
            throw new ColonnadeException("Cannot replay while the world is recording. Close the recording first.");
        }
        Replayer replayer = new Replayer(world, in);
        Ending ending = Replacement.replay(
                engine, () -> replayer.standIn(() -> engine.clock().tick() < untilTick));
        if (replayer.rerun != null) {
            replayer.rerun.arm();
        }
        return new Report(ending, engine.clock().tick(), replayer.line, replayer.rerun);
    }

    /** Passes over the header and some records, for a world that is in the state which they lead to. */
    void pass(long count) {
        in.requireValue();
        format = in.tree(null, null, 0).get("format").asInt();
        for (records = 0; records < count; records++) {
            in.requireValue();
            in.pass();
        }
    }

    long records() {
        return records;
    }

    /** Returns why the log's call failed, or null. */
    @Nullable
    String reason() {
        return reason;
    }

    /** Plays records while a condition holds. After {@code STOPPED} it may be called again. */
    Ending standIn(BooleanSupplier goesOn) {
        engine.setJournal(this);
        try {
            return runAndSettle(goesOn);
        } finally {
            engine.setJournal(null);
            // A refused record may have left calls due, which would reach the instance systems at the next update.
            engine.updates().forgetCalls();
        }
    }

    private Ending runAndSettle(BooleanSupplier goesOn) {
        Ending ending;
        try {
            ending = run(goesOn);
        } finally {
            if (rerun == null) {
                spawns.spawnAll();
            }
        }
        try {
            // A log may end between a spawn and the lifecycle systems that it sets off.
            engine.updates().afterSpawn();
        } catch (ColonnadeException e) {
            // Format 1 does not say which call failed, so these may be the systems that did.
            if (ending != Ending.FAILED) {
                throw e;
            }
        }
        return ending;
    }

    private Ending run(BooleanSupplier goesOn) {
        try {
            if (records < 0) {
                if (!in.nextValue()) {
                    return Ending.CUT;
                }
                header(in.tree(null, null, 0));
                records = 0;
            }
            while (goesOn.getAsBoolean()) {
                if (!in.nextValue()) {
                    return Ending.CUT;
                }
                SavedNode record = next();
                if (record.has("end")) {
                    return end(record);
                }
                play(record);
                records++;
            }
            return Ending.STOPPED;
        } catch (Origin.Fault e) {
            if (in.isCut() && !complete) {
                return Ending.CUT;
            }
            throw e;
        }
    }

    private void header(SavedNode header) {
        if (Header.check(header, "log", world.settings()) != world.settings().version()) {
            throw header.get("version")
                    .fault("The log is of version " + header.get("version").asInt() + " and the world of "
                            + world.settings().version() + ". A log replays only on the version that wrote it.");
        }
        header.allow("colonnade", "format", "version", "tick", "checksum");
        format = header.get("format").asInt();
        line = header.line;
        long tick = header.get("tick").asLong();
        if (tick != engine.clock().tick() || !matches(header.get("checksum"))) {
            throw input.difference(
                    header,
                    "the log begins at tick " + tick
                            + " in another state. Start from a save that was made just before record(). If this one was, the game's records have changed since.");
        }
    }

    /** Reads a record. The world in a {@code load} is streamed and installed, rather than kept. */
    private SavedNode next() {
        SavedNode record = in.openObject(null, null);
        WorldState state = null;
        for (String key = in.nextKey(); key != null; key = in.nextKey()) {
            if (key.equals("load")) {
                spawns.spawnAll();
                SavedNode save = in.openObject(record, key);
                record.adopt(save);
                state = world.read(in, save, world.settings().version());
            } else {
                record.adopt(in.tree(record, key, 0));
            }
        }
        line = record.line;
        if (state != null) {
            record.allow("load");
            world.install(state);
        }
        return record;
    }

    private void play(SavedNode record) {
        if (record.has("create")) {
            spawns.hold(record, input);
            return;
        }
        spawns.spawnAll();
        LoggedCall call = LoggedCall.read(engine, record);
        if (call != null) {
            withInputs(call);
            compare(record);
        } else if (!record.has("load")) {
            input.apply(record);
        }
    }

    private Ending end(SavedNode record) {
        record.allow("end", "checksum", "reason", "during");
        String how = record.get("end").asString();
        if (!how.equals("closed") && !how.equals("failed")) {
            throw record.get("end").expected("\"closed\" or \"failed\"");
        }
        SavedNode given = record.find("reason");
        reason = given != null && given.kind == SavedNode.Kind.STRING ? given.asString() : null;
        if (how.equals("failed") && record.has("during")) {
            stopBefore(record.get("during"));
        } else {
            spawns.spawnAll();
        }
        compare(record);
        complete = true;
        in.requireEnd();
        return how.equals("closed") ? Ending.COMPLETE : Ending.FAILED;
    }

    private void stopBefore(SavedNode failed) {
        LoggedCall call = LoggedCall.readFailed(engine, failed);
        spawns.spawnAllBut(call.spawns());
        rerun = new Rerun(engine, input, call, spawns);
    }

    private void withInputs(LoggedCall call) {
        expect(call.record, "by", "run", "records");
        try {
            call.run();
            playCallbacks();
        } catch (ColonnadeException e) {
            throw fault != null ? fault : input.difference(call.record, "the call failed. " + e.getMessage(), e);
        }
        if (!unplayed.isEmpty()) {
            SavedNode entry = unplayed.values().iterator().next();
            throw input.difference(
                    entry,
                    "the log has input from " + SavedNode.quote(entry.get("by").asString())
                            + ", which was not due to run.");
        }
    }

    private void compare(SavedNode record) {
        SavedNode logged = record.find("checksum");
        if (logged != null && !matches(logged)) {
            throw input.difference(
                    logged,
                    "its checksum is " + Recorder.hex(world.checksumInLog(format)) + ", and last agreed at tick "
                            + agreed
                            + ". Look for writes to column arrays from outside a system, objects changed in place, and static systems that are not pure.");
        }
    }

    private boolean matches(SavedNode logged) {
        if (!logged.asString().matches("[0-9a-fA-F]{16}")) {
            throw logged.expected("16 hexadecimal digits");
        }
        // TeaVM has no Long.parseUnsignedLong.
        boolean same = new BigInteger(logged.asString(), 16).longValue() == world.checksumInLog(format);
        agreed = same ? engine.clock().tick() : agreed;
        return same;
    }

    private static final class Report implements ReplayReport {
        private final Ending ending;
        private final long tick;
        private final int line;
        private final @Nullable Rerun rerun;

        Report(Ending ending, long tick, int line, @Nullable Rerun rerun) {
            this.rerun = rerun;
            this.ending = ending;
            this.tick = tick;
            this.line = line;
        }

        @Override
        public Ending ending() {
            return ending;
        }

        @Override
        public long tick() {
            return tick;
        }

        @Override
        public int line() {
            return line;
        }

        @Override
        public void repeat() {
            if (rerun == null) {
                ReplayReport.super.repeat();
            } else {
                rerun.repeat();
            }
        }

        @Override
        public String toString() {
            return "ReplayReport[" + ending + " at tick " + tick + ", line " + line + "]";
        }
    }
}
