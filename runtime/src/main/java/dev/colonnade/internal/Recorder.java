package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Recording;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a log: one JSON record per line.
 *
 * <p>A record that runs systems is held back until it is over, since what instance systems and hooks feed in meanwhile
 * belongs to it: a log that is cut anywhere then holds only calls that can be replayed.
 */
final class Recorder extends Journal implements Recording {
    /** Stands for the hooks where an input names its system. No system can have this name. */
    static final String HOOKS = "(hooks)";

    private final Engine engine;
    private final Store store;
    private final LogSink sink;
    private final int ticksPerChecksum;
    private final DataWriter data;
    private final Checksum checksum;
    private final boolean[] enabled;

    /** The record that is held back, its inputs so far, and how often each system has run in it. */
    private @Nullable Map<String, Object> open;

    private final List<Object> inputs = new ArrayList<>();
    private final Map<String, Integer> runs = new HashMap<>();
    private boolean openMatters;

    /** The records of the instance system or the hooks that are running. */
    private @Nullable List<Object> block;

    private final int[] eventsBefore;
    private int blockLogged;
    private int pendingLogged;
    private boolean active = true;
    private @Nullable ColonnadeException failure;

    private Recorder(Engine engine, LogSink sink, int ticksPerChecksum, long start) {
        this.engine = engine;
        this.sink = sink;
        this.ticksPerChecksum = ticksPerChecksum;
        store = engine.store;
        data = new DataWriter(engine);
        checksum = new Checksum(engine);
        enabled = new boolean[engine.systems.length];
        eventsBefore = new int[engine.events.length];
        takeStateAsLogged();
        Map<String, Object> header = Header.of("log", engine.saves);
        header.put("tick", engine.clock.tick);
        header.put("checksum", hex(start));
        guarded(() -> {
            sink.write(header);
            sink.flush();
        });
    }

    static Recording start(Engine engine, Path path, int ticksPerChecksum) {
        return start(engine, () -> LogSink.open(path), ticksPerChecksum);
    }

    static Recording start(Engine engine, OutputStream out, int ticksPerChecksum) {
        return start(engine, () -> LogSink.over(out), ticksPerChecksum);
    }

    /** Every refusal comes before the sink is opened, which empties its file. */
    private static Recording start(Engine engine, Supplier<LogSink> sink, int ticksPerChecksum) {
        if (ticksPerChecksum < 1) {
            throw new ColonnadeException("ticksPerChecksum must be 1 or more, but is " + ticksPerChecksum + ".");
        }
        if (engine.store.journal instanceof Recorder earlier) {
            earlier.report();
            throw new ColonnadeException("The world is recording already. Close that recording first.");
        }
        for (SystemRun system : engine.systems) {
            if (system.type.instance) {
                requireReplayable(engine, system);
            }
        }
        new DataWriter(engine).requireCodecs();
        long start = new Checksum(engine).compute();
        Recorder recorder = new Recorder(engine, sink.get(), ticksPerChecksum, start);
        recorder.report();
        engine.store.journal = recorder;
        return recorder;
    }

    private static void requireReplayable(Engine engine, SystemRun system) {
        for (String written : system.type.writes) {
            String refusal = "Cannot record: the instance system " + system.name() + " writes " + written;
            if (engine.type.components.find(written) >= 0) {
                throw new ColonnadeException(
                        refusal + ", and replay does not run it. Let it emit an event that a static system applies.");
            }
            for (SystemRun other : engine.systems) {
                if (engine.type.scratches.find(written) >= 0
                        && !other.type.instance
                        && (other.report().reads().contains(written)
                                || other.report().writes().contains(written))) {
                    throw new ColonnadeException(refusal + ", which " + other.name()
                            + " uses, and a scratch cannot be logged. Pass the data in an event or a resource.");
                }
            }
        }
    }

    static String hex(long checksum) {
        return String.format(Locale.ROOT, "%016x", checksum);
    }

    @Override
    void spawned(Table table) {
        log(() -> data.entity("create", table.ids[table.size - 1], table, table.size - 1));
    }

    @Override
    void wrote(long slot, int component) {
        Table table = store.tableAt(slot);
        int row = EntityIndex.row(slot);
        log(() -> DataWriter.about("write", table.ids[row], data.named(table.columns(component), row)));
    }

    @Override
    void wroteResource(RecordColumns<?> resource) {
        log(() -> Plain.object("set", data.named(resource, 0)));
    }

    @Override
    void sent(EventLog<?> events) {
        // In a block it is found later, in its place among those that were emitted.
        if (block == null) {
            logEvent(events, events.buffer.size - 1);
        }
    }

    @Override
    void attached(long child, long parent) {
        log(() -> DataWriter.link(child, parent));
    }

    @Override
    void markedChanged(int component) {
        // The world cannot tell which cells were written, so the log gets them all.
        for (Table table : store.tables.ordered) {
            for (int row = 0; table.has(component) && row < table.size; row++) {
                wrote(store.index.locate(table.ids[row]), component);
            }
        }
        log(() -> Plain.object("changed", engine.type.components.get(component).name));
    }

    @Override
    void beforeUpdate() {
        hold(Plain.object("update", true), store.pending.size > 0);
        pendingLogged = 0;
    }

    @Override
    void beforeSettle() {
        hold(Plain.object("settle", true), true);
    }

    @Override
    void afterSettle() {
        pendingLogged = store.pending.size;
    }

    @Override
    void beforeCall(Phase phase, float dt) {
        Map<String, Object> call = Plain.object("call", phase.name);
        call.put("dt", dt);
        hold(call, true);
    }

    @Override
    boolean beforeInstance(SystemRun system) {
        return beginBlock();
    }

    @Override
    void afterInstance(SystemRun system) {
        for (String written : system.type.writes) {
            int resource = engine.type.resources.find(written);
            if (resource >= 0) {
                wroteResource(store.resources[resource]);
            }
        }
        endBlock(system.name());
    }

    @Override
    boolean beforeHooks() {
        return beginBlock();
    }

    @Override
    void afterHooks() {
        endBlock(HOOKS);
    }

    @Override
    void afterCall(Phase phase) {
        guarded(() -> {
            if (open != null && phase.index == WorldType.TICK && engine.clock.tick % ticksPerChecksum == 0) {
                open.put("checksum", hex(checksum.compute()));
            }
            release();
            sink.flush();
        });
        report();
    }

    @Override
    void failed(Throwable thrown) {
        Map<String, Object> end = Plain.object("end", "failed");
        String reason = String.valueOf(thrown);
        end.put("reason", reason.substring(0, Math.min(reason.length(), 1000)));
        guarded(() -> finish(end));
    }

    @Override
    void replaced() {
        guarded(() -> {
            release();
            sink.writeState(new SaveWriter(engine));
        });
        takeStateAsLogged();
    }

    @Override
    public boolean isActive() {
        return active;
    }

    @Override
    public void close() {
        guarded(() -> {
            Map<String, Object> end = Plain.object("end", "closed");
            // From inside a system, the call that is running is left out, so the log ends before this state.
            if (block == null) {
                catchUp();
                if (store.gate.fills == 0) {
                    end.put("checksum", hex(checksum.compute()));
                }
            }
            finish(end);
        });
        report();
    }

    private void takeStateAsLogged() {
        pendingLogged = store.pending.size;
        for (SystemRun system : engine.systems) {
            enabled[system.index] = system.wanted;
        }
    }

    private void log(Supplier<Map<String, Object>> record) {
        guarded(() -> {
            catchUp();
            append(record.get());
        });
    }

    private void logEvent(EventLog<?> events, int row) {
        log(() -> Plain.object("send", data.named(events.buffer.columns, row)));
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
        ChangeQueue queue = store.outside;
        if (block == null) {
            release();
            while (pendingLogged < queue.size) {
                append(data.change(queue, pendingLogged++));
            }
        } else {
            while (blockLogged < queue.size) {
                append(data.change(queue, blockLogged++));
            }
        }
        for (SystemRun system : engine.systems) {
            if (enabled[system.index] != system.wanted) {
                enabled[system.index] = system.wanted;
                append(Plain.object(system.wanted ? "enable" : "disable", system.name()));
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

    private boolean beginBlock() {
        block = new ArrayList<>();
        blockLogged = store.outside.size;
        for (int i = 0; i < eventsBefore.length; i++) {
            eventsBefore[i] = engine.events[i].buffer.size;
        }
        return true;
    }

    private void endBlock(String by) {
        guarded(this::catchUp);
        for (int i = 0; i < eventsBefore.length; i++) {
            for (int row = eventsBefore[i]; row < engine.events[i].buffer.size; row++) {
                logEvent(engine.events[i], row);
            }
        }
        int run = runs.merge(by, 1, Integer::sum) - 1;
        if (block != null && !block.isEmpty()) {
            Map<String, Object> input = Plain.object("by", by);
            input.put("run", run);
            input.put("records", block);
            inputs.add(input);
        }
        block = null;
    }

    private void finish(Map<String, Object> end) {
        sink.write(end);
        sink.close();
        active = false;
        store.journal = null;
    }

    /** A failure to log ends the recording, but must not leave the world half-way through a change: it is kept for later. */
    private void guarded(Runnable step) {
        if (!active) {
            return;
        }
        try {
            step.run();
        } catch (RuntimeException e) {
            active = false;
            failure = new ColonnadeException(
                    "The recording ended at tick " + engine.clock.tick + ". " + e.getMessage(), e);
            sink.abandon(failure);
        }
    }

    private void report() {
        ColonnadeException unreported = failure;
        if (unreported != null) {
            failure = null;
            store.journal = null;
            throw unreported;
        }
    }
}
