package dev.colonnade.internal.replay;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Recording;
import dev.colonnade.internal.base.Failures;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.DataWriter;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.event.EventsPart;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.schedule.CallJournal;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.state.WorldParts;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a log: one JSON record per line.
 *
 * <p>A record that runs systems is held back until it is over, since what instance systems and hooks feed in meanwhile
 * belongs to it: a log that is cut anywhere then holds only calls that can be replayed. One that fails goes inside the
 * last record.
 */
public final class Recorder extends CallJournal implements Recording {
    /** Stands for the hooks where an input names its system. No system can have this name. */
    static final String HOOKS = "(hooks)";

    /** The same for the callbacks that static systems set off. */
    static final String CALLBACKS = "(callbacks)";

    private final WorldParts world;
    private final Engine engine;
    private final Store store;
    private final LogSink sink;

    /** Whether it is the world's journal, as a witness's is not. */
    private final boolean isJournal;

    /** 0 if ticks get none. */
    private final int ticksPerChecksum;

    private final DataWriter data;
    private final EventLog<?>[] events;
    private final boolean[] enabled;

    /** The record that is held back, its inputs so far, and how often each system has run in it. */
    private @Nullable Map<String, Object> open;

    private final List<Object> inputs = new ArrayList<>();
    private final Map<String, Integer> runs = new HashMap<>();
    private boolean openMatters;

    /** The records of the instance system or the hooks that are running. */
    private @Nullable List<Object> block;

    private String blockBy = HOOKS;

    /** The hook that is running, and the block's size and each log's when it began. */
    private @Nullable String hook;

    private int blockBeforeHook;
    private final int[] eventsBeforeHook;

    /** The last record, while the world's removal systems decide whether it holds. */
    private @Nullable Map<String, Object> closing;

    /** How many of the latest spawns have calls due, and so belong to the call that settles them. */
    private int unsettled;

    private final int[] eventsBefore;
    private int blockLogged;
    private int pendingLogged;
    private boolean active = true;

    /** Why the log ended early, and at which tick, until that is reported. */
    private @Nullable Throwable failure;

    private long failedAt;

    private Recorder(WorldParts world, LogSink sink, int ticksPerChecksum, long start, boolean isJournal) {
        this.isJournal = isJournal;
        this.world = world;
        engine = world.engine();
        this.sink = sink;
        this.ticksPerChecksum = ticksPerChecksum;
        store = engine.store();
        data = new DataWriter(store.catalog(), world.settings());
        events = engine.features().events();
        enabled = new boolean[engine.systems().length];
        eventsBefore = new int[events.length];
        eventsBeforeHook = new int[events.length];
        takeStateAsLogged();
        Map<String, Object> header = Header.of("log", Header.FORMAT, world.settings());
        header.put("tick", engine.clock().tick());
        header.put("checksum", hex(start));
        guarded(() -> {
            sink.write(header);
            sink.flush();
        });
    }

    public static Recording start(WorldParts world, Path path, int ticksPerChecksum) {
        return start(world, () -> LogSink.open(path), ticksPerChecksum);
    }

    public static Recording start(WorldParts world, OutputStream out, int ticksPerChecksum) {
        return start(world, () -> LogSink.over(out), ticksPerChecksum);
    }

    /** Starts a log with no checksums but that of the present state. */
    static Recorder forWitness(WorldParts world, OutputStream out, long checksum) {
        return new Recorder(world, LogSink.over(out), 0, checksum, false);
    }

    /** Every refusal comes before the sink is opened, which empties its file. */
    private static Recording start(WorldParts world, Supplier<LogSink> sink, int ticksPerChecksum) {
        if (ticksPerChecksum < 1) {
            throw new ColonnadeException("ticksPerChecksum must be 1 or more, but is " + ticksPerChecksum + ".");
        }
        Engine engine = world.engine();
        if (engine.ownJournal() instanceof Recorder earlier) {
            earlier.report();
            throw new ColonnadeException("The world is recording already. Close that recording first.");
        }
        Replayability.require(world);
        long start = world.checksumInLog(Header.FORMAT);
        Recorder recorder = new Recorder(world, sink.get(), ticksPerChecksum, start, true);
        recorder.report();
        engine.setJournal(recorder);
        return recorder;
    }

    static String hex(long checksum) {
        return String.format(Locale.ROOT, "%016x", checksum);
    }

    @Override
    public boolean isRecording() {
        return true;
    }

    @Override
    public void spawned(EntityTable table) {
        unsettled = engine.updates().callsAreDue() ? unsettled + 1 : 0;
        logLazily(() -> {
            long id = table.ids()[table.size() - 1];
            Map<String, Object> record = data.entity("create", id, table, table.size() - 1);
            // Only the members of a scene have one by now.
            long parent = engine.features().relations().forest().parent(id);
            if (parent != 0) {
                record.put("parent", EntityText.format(parent));
            }
            return record;
        });
    }

    @Override
    public void wrote(long slot, int component) {
        EntityTable table = store.tableAt(slot);
        int row = EntityIndex.row(slot);
        logLazily(() -> DataWriter.about("write", table.ids()[row], data.named(store.columnsAt(slot, component), row)));
    }

    @Override
    public void wroteResource(Columns<?> resource) {
        logLazily(() -> Plain.object("set", data.named(resource, 0)));
    }

    @Override
    public void sent(EventLog<?> log) {
        // In a block it is found later, in its place among those that were emitted.
        if (block == null) {
            logEvent(log, log.buffer().size() - 1);
        }
    }

    @Override
    public void log(Supplier<Map<String, Object>> record) {
        logLazily(record);
    }

    @Override
    public void beforeUpdate() {
        hold(Plain.object("update", true), store.pending().size() > 0);
        pendingLogged = 0;
    }

    @Override
    public void afterUpdate() {
        guarded(this::release);
    }

    @Override
    public void beforeSettle() {
        hold(Plain.object("settle", true), true);
    }

    @Override
    public void afterSettle() {
        guarded(this::release);
        unsettled = 0;
        pendingLogged = store.pending().size();
    }

    @Override
    public void beforeCall(Phase phase, float dt) {
        Map<String, Object> call = Plain.object("call", phase.name());
        call.put("dt", dt);
        hold(call, true);
    }

    @Override
    public boolean beforeInstance(SystemSpec system) {
        return beginBlock(system.name);
    }

    @Override
    public void afterInstance(SystemSpec system) {
        for (String written : system.writes) {
            int resource = store.catalog().resources().find(written);
            if (resource >= 0) {
                wroteResource(store.resources()[resource]);
            }
        }
        endBlock(false);
    }

    @Override
    public boolean beforeHooks() {
        return beginBlock(HOOKS);
    }

    @Override
    public boolean beforeHook(String name) {
        guarded(this::catchUp);
        hook = name;
        blockBeforeHook = block == null ? 0 : block.size();
        noteSizes(eventsBeforeHook);
        return true;
    }

    @Override
    public void afterHooks() {
        endBlock(false);
    }

    @Override
    public void beforeCallbacks() {
        beginBlock(CALLBACKS);
    }

    @Override
    public void afterCallbacks() {
        endBlock(false);
    }

    @Override
    public void afterCall(Phase phase) {
        guarded(() -> {
            try {
                if (open != null
                        && phase.index() == Phase.TICK
                        && ticksPerChecksum > 0
                        && engine.clock().tick() % ticksPerChecksum == 0) {
                    open.put("checksum", hex(world.checksumInLog(Header.FORMAT)));
                }
            } finally {
                // The call has happened, even if a codec refuses its checksum.
                release();
            }
            sink.flush();
        });
        report();
    }

    @Override
    public void failed(Throwable thrown) {
        try {
            guarded(() -> finish(failedEnd(thrown)));
        } catch (OutOfMemoryError e) {
            stop(e);
        }
    }

    private Map<String, Object> failedEnd(Throwable thrown) {
        Map<String, Object> end = Plain.object("end", "failed");
        String reason = String.valueOf(thrown);
        end.put("reason", reason.substring(0, Math.min(reason.length(), 1000)));
        if (block != null) {
            endBlock(true);
        }
        if (open != null) {
            if (open.containsKey("settle")) {
                open.put("spawns", unsettled);
            }
            if (!inputs.isEmpty()) {
                open.put("inputs", inputs);
            }
            end.put("during", open);
        }
        return end;
    }

    @Override
    public void replaced() {
        guarded(() -> {
            release();
            // A replay loads this state, and cannot know what was seen before the rollback.
            for (EventLog<?> log : events) {
                log.skipSeen();
            }
            sink.writeState(world.write());
        });
        takeStateAsLogged();
    }

    @Override
    public boolean isActive() {
        return active;
    }

    @Override
    public void close() {
        if (active && !store.guard().isDamaged()) {
            store.guard().requireUsable();
        }
        guarded(() -> finish(closedEnd()));
        report();
    }

    @Override
    public void beforeClose() {
        guarded(() -> {
            closing = closedEnd();
            hold(Plain.object("close", true), false);
        });
    }

    @Override
    public void afterClose() {
        guarded(() -> finish(Objects.requireNonNull(closing)));
        report();
    }

    private Map<String, Object> closedEnd() {
        Map<String, Object> end = Plain.object("end", "closed");
        // From inside a system, the call that is running is left out, so the log ends before this state.
        if (block == null) {
            catchUp();
            if (!store.guard().isFilling() && !store.guard().isDamaged()) {
                end.put("checksum", hex(world.checksumInLog(Header.FORMAT)));
            }
        }
        return end;
    }

    private void takeStateAsLogged() {
        pendingLogged = store.pending().size();
        for (ScheduledSystem system : engine.systems()) {
            enabled[system.spec().index] = system.isSwitchedOn();
        }
    }

    /** Builds the record inside {@link #guarded}, since a codec may throw. */
    private void logLazily(Supplier<Map<String, Object>> record) {
        guarded(() -> {
            catchUp();
            append(record.get());
        });
    }

    private void logEvent(EventLog<?> log, int row) {
        logLazily(() -> EventsPart.logRecord(data, log, row));
    }

    private void append(Map<String, Object> record) {
        if (block == null) {
            sink.write(record);
        } else {
            block.add(record);
        }
    }

    /** Logs what was queued or switched since the last record. */
    private void catchUp() {
        ChangeQueue queue = store.outside();
        if (block == null) {
            release();
            while (pendingLogged < queue.size()) {
                append(data.change(queue, pendingLogged++));
            }
        } else {
            while (blockLogged < queue.size()) {
                append(data.change(queue, blockLogged++));
            }
        }
        for (ScheduledSystem system : engine.systems()) {
            if (enabled[system.spec().index] != system.isSwitchedOn()) {
                enabled[system.spec().index] = system.isSwitchedOn();
                append(Plain.object(system.isSwitchedOn() ? "enable" : "disable", system.spec().name));
            }
        }
    }

    private void hold(Map<String, Object> record, boolean matters) {
        guarded(this::catchUp);
        open = record;
        openMatters = matters;
    }

    private void release() {
        if (open != null && !inputs.isEmpty()) {
            open.put("inputs", inputs);
        }
        if (open != null && (openMatters || !inputs.isEmpty())) {
            sink.write(open);
        }
        open = null;
        inputs.clear();
        runs.clear();
    }

    private boolean beginBlock(String by) {
        blockBy = by;
        block = new ArrayList<>();
        blockLogged = store.outside().size();
        hook = null;
        noteSizes(eventsBefore);
        return true;
    }

    private void noteSizes(int[] sizes) {
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = events[i].buffer().size();
        }
    }

    /** Returns the input of the hooks that came before the running one. */
    private List<Object> inputBeforeHook(List<Object> records) {
        List<Object> before = new ArrayList<>(records.subList(0, blockBeforeHook));
        for (int i = 0; i < eventsBefore.length; i++) {
            for (int row = eventsBefore[i]; row < eventsBeforeHook[i]; row++) {
                before.add(EventsPart.logRecord(data, events[i], row));
            }
        }
        return before;
    }

    private void endBlock(boolean failed) {
        guarded(this::catchUp);
        for (int i = 0; i < eventsBefore.length; i++) {
            for (int row = eventsBefore[i]; row < events[i].buffer().size(); row++) {
                logEvent(events[i], row);
            }
        }
        int run = runs.merge(blockBy, 1, Integer::sum) - 1;
        if (block != null && (failed || !block.isEmpty())) {
            Map<String, Object> input = Plain.object("by", blockBy);
            input.put("run", run);
            input.put("records", block);
            if (failed) {
                input.put("failed", true);
            }
            if (failed && hook != null) {
                input.put("hook", hook);
                input.put("before", inputBeforeHook(block));
            }
            inputs.add(input);
        }
        block = null;
    }

    private void finish(Map<String, Object> end) {
        if (!active) {
            return;
        }
        sink.write(end);
        sink.close();
        active = false;
        leave();
    }

    private void leave() {
        if (isJournal) {
            engine.setJournal(null);
        }
    }

    /** Writes all input so far to the stream. The world is at rest. */
    void flush() {
        guarded(() -> {
            catchUp();
            sink.flush();
        });
    }

    /** A failure to log ends the recording, but must not leave the world half-way through a change: it is kept for later. */
    private void guarded(Runnable step) {
        if (!active) {
            return;
        }
        try {
            step.run();
        } catch (Throwable thrown) {
            stop(thrown);
        }
    }

    private void stop(Throwable thrown) {
        if (active) {
            active = false;
            failure = thrown;
            failedAt = engine.clock().tick();
            sink.abandon(thrown);
        }
    }

    void report() {
        Throwable cause = failure;
        if (cause != null) {
            failure = null;
            leave();
            if (Failures.forCaller(cause) instanceof OutOfMemoryError error) {
                throw error;
            }
            String reason = cause instanceof ColonnadeException ? cause.getMessage() : cause.toString();
            throw new ColonnadeException("The recording ended at tick " + failedAt + ". " + reason, cause);
        }
    }
}
