package dev.colonnade.internal.replay;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.DataWriter;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.state.WorldParts;
import dev.colonnade.internal.storage.Catalog;
import java.util.Arrays;

/** Says whether a log can hold all of a world's input. */
public final class Replayability {
    private Replayability() {}

    /** Refuses a world that cannot be recorded, and names the cause. */
    public static void require(WorldParts world) {
        Engine engine = world.engine();
        for (SystemSpec system : engine.features().systems()) {
            if (system.instance) {
                requireReplayable(engine, system);
            }
        }
        new DataWriter(engine.store().catalog(), world.settings()).requireCodecs();
    }

    private static void requireReplayable(Engine engine, SystemSpec system) {
        Catalog catalog = engine.store().catalog();
        for (String written : system.writes) {
            String refusal = "Cannot record: the instance system " + system.name + " writes " + written;
            // A listener writes few rows, so its writes are logged.
            if (catalog.components().find(written) >= 0 && system.listens == null) {
                throw new ColonnadeException(
                        refusal + ", and replay does not run it. Let it emit an event that a static system applies.");
            }
            for (SystemSpec other : engine.features().systems()) {
                if (catalog.scratches().find(written) >= 0
                        && !other.instance
                        && (Arrays.asList(other.reads).contains(written)
                                || Arrays.asList(other.writes).contains(written))) {
                    throw new ColonnadeException(refusal + ", which " + other.name
                            + " uses, and a scratch cannot be logged. Pass the data in an event or a resource.");
                }
            }
        }
    }
}
