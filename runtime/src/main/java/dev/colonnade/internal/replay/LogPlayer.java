package dev.colonnade.internal.replay;

import dev.colonnade.ReplayReport.Ending;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.state.WorldParts;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Replays a log one tick at a time, in a world whose listeners are never told. The caller closes the stream. */
public final class LogPlayer {
    private final Engine engine;
    private final Replayer replayer;
    private Ending ending = Ending.STOPPED;

    /** Starts after some of the log's records, in the state that they lead to. With none, that state is checked. */
    public LogPlayer(WorldParts world, String name, InputStream log, long records) throws IOException {
        engine = world.engine();
        replayer = new Replayer(world, JsonInput.of(name, log));
        if (records > 0) {
            replayer.pass(records);
        }
    }

    /** Plays up to the end of the next tick and returns true, or else to the end of the log. */
    public boolean nextTick() {
        if (ending == Ending.STOPPED) {
            long before = engine.ticksRun();
            engine.enter("replay");
            try {
                ending = replayer.standIn(() -> engine.ticksRun() == before);
            } finally {
                engine.store().guard().release();
            }
        }
        return ending == Ending.STOPPED;
    }

    /** Returns how the log ended, or {@code STOPPED} until it has. */
    public Ending ending() {
        return ending;
    }

    /** Returns what the log says of the call that failed, or null. */
    public @Nullable String reason() {
        return replayer.reason();
    }

    /** Returns how many records lie before the next one. */
    public long records() {
        return Math.max(0, replayer.records());
    }
}
