package dev.colonnade.internal.replay;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.schedule.CallJournal;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.state.WorldParts;
import dev.colonnade.internal.storage.EntityTable;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Logs a world's input for a tool, beside any recording of the game's own. It never fails a call of the world: its log
 * just ends. That also happens at a load, a restore or a replay, since logging a whole state would stall the game.
 */
public final class Witness extends CallJournal {
    private final WorldParts world;
    private final Engine engine;
    private final CallJournal nobody = new CallJournal();
    private final boolean logs;
    private final Runnable onReplaced;
    private CallJournal own = nobody;

    /** A {@link Recorder} while a log is open. */
    private CallJournal second = nobody;

    private long lastTick;
    private long earliestReplaced = Long.MAX_VALUE;
    private @Nullable String failure;
    private @Nullable Throwable callFailure;

    private Witness(WorldParts world, boolean logs, Runnable onReplaced) {
        this.onReplaced = onReplaced;
        this.world = world;
        this.logs = logs;
        engine = world.engine();
    }

    /** Joins a world that is at rest. One that is not to log only tells when a load or a restore has replaced the state. */
    public static Witness join(WorldParts world, boolean logs, Runnable onReplaced) {
        Witness witness = new Witness(world, logs, onReplaced);
        world.engine().setWitness(witness::around);
        return witness;
    }

    public void leave() {
        second = nobody;
        engine.setWitness(null);
    }

    private CallJournal around(CallJournal journal) {
        if (journal instanceof StandIn || own instanceof StandIn) {
            noteReplacement();
        }
        own = journal;
        return journal instanceof StandIn ? journal : this;
    }

    /** Returns whether a replay, or the failed call that one has left, has the world. No log can start then. */
    public boolean isShutOut() {
        return own instanceof StandIn;
    }

    /** Drops the open log, and starts another in the present state, which has this {@link #checksum}. */
    public void start(OutputStream log, long checksum) {
        second = Recorder.forWitness(world, log, checksum);
        lastTick = engine.clock().tick();
    }

    /** Drops the open log. */
    public void stop() {
        second = nobody;
    }

    public long checksum() {
        return world.checksumInLog(Header.FORMAT);
    }

    /** Writes all input so far to the log, and returns whether it is still open. */
    public boolean flush() {
        if (second instanceof Recorder recorder) {
            recorder.flush();
            takeFailure(recorder::report);
        }
        return isLogging();
    }

    /** Returns the record that would end a flushed log in the state that has a checksum. */
    public static byte[] ending(long checksum) {
        return ("{\"end\":\"closed\",\"checksum\":\"" + Recorder.hex(checksum) + "\"}\n")
                .getBytes(StandardCharsets.UTF_8);
    }

    public boolean isLogging() {
        return second instanceof Recorder recorder && recorder.isActive();
    }

    /** Returns the clock's count after the last tick that the latest log holds. */
    public long lastTick() {
        return lastTick;
    }

    /** Returns why a log last broke off, or null. */
    public @Nullable String failure() {
        return failure;
    }

    /** Returns what the world's latest failed call threw, or null. */
    public @Nullable Throwable callFailure() {
        return callFailure;
    }

    /** Returns the earliest tick that the state was replaced with since the last call, or {@code Long.MAX_VALUE}. */
    public long pollReplaced() {
        long tick = earliestReplaced;
        earliestReplaced = Long.MAX_VALUE;
        return tick;
    }

    private void noteReplacement() {
        second = nobody;
        earliestReplaced = Math.min(earliestReplaced, engine.clock().tick());
    }

    private void takeFailure(Runnable step) {
        try {
            step.run();
        } catch (ColonnadeException | OutOfMemoryError e) {
            failure = e.getMessage();
        }
    }

    @Override
    public boolean isRecording() {
        return logs || own.isRecording();
    }

    @Override
    public void spawned(EntityTable table) {
        second.spawned(table);
        own.spawned(table);
    }

    @Override
    public void wrote(long slot, int component) {
        second.wrote(slot, component);
        own.wrote(slot, component);
    }

    @Override
    public void wroteResource(Columns<?> resource) {
        second.wroteResource(resource);
        own.wroteResource(resource);
    }

    @Override
    public void log(Supplier<Map<String, Object>> record) {
        second.log(record);
        own.log(record);
    }

    @Override
    public void sent(EventLog<?> log) {
        second.sent(log);
        own.sent(log);
    }

    @Override
    public void beforeSettle() {
        second.beforeSettle();
        own.beforeSettle();
    }

    @Override
    public void afterSettle() {
        second.afterSettle();
        own.afterSettle();
    }

    @Override
    public void beforeUpdate() {
        second.beforeUpdate();
        own.beforeUpdate();
    }

    @Override
    public void afterUpdate() {
        second.afterUpdate();
        own.afterUpdate();
    }

    @Override
    public void beforeCall(Phase phase, float dt) {
        second.beforeCall(phase, dt);
        own.beforeCall(phase, dt);
    }

    @Override
    public boolean beforeInstance(SystemSpec system) {
        second.beforeInstance(system);
        return own.beforeInstance(system);
    }

    @Override
    public void afterInstance(SystemSpec system) {
        second.afterInstance(system);
        own.afterInstance(system);
    }

    @Override
    public boolean beforeHooks() {
        second.beforeHooks();
        return own.beforeHooks();
    }

    @Override
    public boolean beforeHook(String name) {
        second.beforeHook(name);
        return own.beforeHook(name);
    }

    @Override
    public void afterHooks() {
        second.afterHooks();
        own.afterHooks();
    }

    @Override
    public void beforeCallbacks() {
        second.beforeCallbacks();
        own.beforeCallbacks();
    }

    @Override
    public void afterCallbacks() {
        second.afterCallbacks();
        own.afterCallbacks();
    }

    @Override
    public void afterCall(Phase phase) {
        takeFailure(() -> second.afterCall(phase));
        if (isLogging()) {
            lastTick = engine.clock().tick();
        }
        own.afterCall(phase);
    }

    @Override
    public void failed(Throwable thrown) {
        callFailure = thrown;
        second.failed(thrown);
        own.failed(thrown);
    }

    @Override
    public void replaced() {
        noteReplacement();
        own.replaced();
        onReplaced.run();
    }

    @Override
    public void beforeClose() {
        second = nobody;
        own.beforeClose();
    }

    @Override
    public void afterClose() {
        own.afterClose();
    }
}
