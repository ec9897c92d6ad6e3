package dev.colonnade.internal.replay;

import dev.colonnade.ColonnadeException;
import dev.colonnade.ReplayReport;
import dev.colonnade.ReplayReport.Ending;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.json.AtomicFile;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.schedule.CallJournal;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.state.WorldParts;
import dev.colonnade.internal.state.WorldState;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a log's records on a world, standing in for its instance systems and hooks, and compares the checksums. */
public final class Replayer extends CallJournal {
    private final WorldParts world;
    private final Engine engine;
    private final JsonInput in;
    private final LogInput input;

    /** The inputs of the running record that are not played yet, by system and run. */
    private final Map<String, SavedNode> unplayed = new LinkedHashMap<>();

    private final Map<String, Integer> runs = new HashMap<>();

    /** What was wrong with an input, which the engine would blame on a system. */
    private @Nullable ColonnadeException fault;

    /** The tick of the latest checksum that matched, or -1. */
    private long agreed = -1;

    private int line;
    private int format;

    /** Whether the last record has been read, after which nothing can count as a cut. */
    private boolean complete;

    private Replayer(WorldParts world, JsonInput in) {
        this.world = world;
        engine = world.engine();
        this.in = in;
        input = world.logInput();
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
        if (engine.hasJournal()) {
            throw new ColonnadeException("Cannot replay while the world is recording. Close the recording first.");
        }
        Replayer replayer = new Replayer(world, in);
        engine.setJournal(replayer);
        try {
            Ending ending = replayer.run(untilTick);
            // A log may be cut between a spawn and the lifecycle systems that it sets off.
            engine.settle();
            return new Report(ending, engine.clock().tick(), replayer.line);
        } finally {
            engine.setJournal(null);
            // A refused record may have left calls due, which would reach the instance systems at the next update.
            engine.forgetCalls();
        }
    }

    private Ending run(long untilTick) {
        try {
            if (!in.nextValue()) {
                return Ending.CUT;
            }
            header(in.tree(null, null, 0));
            while (engine.clock().tick() < untilTick) {
                if (!in.nextValue()) {
                    return Ending.CUT;
                }
                SavedNode record = next();
                if (record.has("end")) {
                    return end(record);
                }
                play(record);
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
                            + " in another state. Start from a save that was made just before record().");
        }
    }

    /** Reads a record. The world in a {@code load} is streamed and installed, rather than kept. */
    private SavedNode next() {
        SavedNode record = in.openObject(null, null);
        WorldState state = null;
        for (String key = in.nextKey(); key != null; key = in.nextKey()) {
            if (key.equals("load")) {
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
        if (record.has("call")) {
            record.allow("call", "dt", "checksum", "inputs");
            Phase phase = phase(record.get("call"));
            float dt = record.get("dt").asFloat();
            if (!(dt >= 0 && dt < Float.POSITIVE_INFINITY)) {
                throw record.get("dt").expected("a finite dt of 0 or more");
            }
            withInputs(record, () -> engine.call(phase, dt));
            compare(record);
        } else if (record.has("update")) {
            record.allow("update", "inputs");
            withInputs(record, engine::update);
        } else if (record.has("settle")) {
            record.allow("settle", "inputs");
            withInputs(record, engine::settle);
        } else if (record.has("create")) {
            create(record);
        } else if (!record.has("load")) {
            input.apply(record);
        }
    }

    private Ending end(SavedNode record) {
        record.allow("end", "checksum", "reason");
        String how = record.get("end").asString();
        if (!how.equals("closed") && !how.equals("failed")) {
            throw record.get("end").expected("\"closed\" or \"failed\"");
        }
        compare(record);
        complete = true;
        in.requireEnd();
        return how.equals("closed") ? Ending.COMPLETE : Ending.FAILED;
    }

    /** Only the log's top level has these, since a spawn inside a phase is queued. */
    private void create(SavedNode record) {
        record.allow("create", "components");
        input.requireNext(record.get("create"), engine.store().index());
        engine.store().spawnNow(input.data().components().rows(record.get("components")));
    }

    private Phase phase(SavedNode name) {
        for (Phase phase : engine.phases()) {
            if (phase.isCallable() && phase.name().equals(name.asString())) {
                return phase;
            }
        }
        throw name.expected("a phase of this world");
    }

    private void withInputs(SavedNode record, Runnable call) {
        for (SavedNode entry : record.orEmpty("inputs", SavedNode.Kind.ARRAY).items()) {
            entry.allow("by", "run", "records");
            if (unplayed.put(entry.get("by").asString() + " " + entry.get("run").asInt(), entry) != null) {
                throw entry.fault("This run of the system has two inputs.");
            }
        }
        try {
            call.run();
        } catch (ColonnadeException e) {
            throw fault != null ? fault : input.difference(record, "the call failed. " + e.getMessage(), e);
        }
        runs.clear();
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
        boolean same = Long.parseUnsignedLong(logged.asString(), 16) == world.checksumInLog(format);
        agreed = same ? engine.clock().tick() : agreed;
        return same;
    }

    @Override
    public boolean beforeInstance(SystemSpec system) {
        return standIn(system.name);
    }

    @Override
    public boolean beforeHooks() {
        return standIn(Recorder.HOOKS);
    }

    private boolean standIn(String by) {
        SavedNode entry = unplayed.remove(by + " " + (runs.merge(by, 1, Integer::sum) - 1));
        if (entry != null) {
            try {
                entry.get("records").items().forEach(input::apply);
            } catch (ColonnadeException e) {
                fault = e;
                throw e;
            }
        }
        return false;
    }

    private static final class Report implements ReplayReport {
        private final Ending ending;
        private final long tick;
        private final int line;

        Report(Ending ending, long tick, int line) {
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
        public String toString() {
            return "ReplayReport[" + ending + " at tick " + tick + ", line " + line + "]";
        }
    }
}
