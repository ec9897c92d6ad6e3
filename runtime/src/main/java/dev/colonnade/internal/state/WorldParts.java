package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Snapshot;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.event.EventsPart;
import dev.colonnade.internal.hierarchy.HierarchyPart;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.index.IndexesPart;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.lifecycle.LifecyclePart;
import dev.colonnade.internal.marks.MarksPart;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Features;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;

/** The one list of a world's {@link StatePart}s, and each duty done for all of them. */
public final class WorldParts {
    private final Engine engine;
    private final SaveSettings settings;
    private final Class<?> worldClass;
    private final List<StatePart<?>> parts = new ArrayList<>();
    private final Digest digest;

    public WorldParts(Engine engine, SaveSettings settings, Class<?> worldClass) {
        this(engine, settings, worldClass, false);
    }

    private WorldParts(Engine engine, SaveSettings settings, Class<?> worldClass, boolean unnoticed) {
        this.engine = engine;
        this.settings = settings;
        this.worldClass = worldClass;
        digest = new Digest(settings);
        Store store = engine.store();
        Features features = engine.features();
        // This is the order of installing, and of the checksum, which format 1 pins.
        // The lifecycle adds to the sum that the clock leaves open, and periods, events and marks to that of the
        // switches.
        parts.add(new ClockPart(engine));
        parts.add(new LifecyclePart(engine.lifecycle()));
        parts.add(new SwitchesPart(engine));
        parts.add(new PeriodsPart(engine));
        parts.add(new EventsPart(features.eventTypes(), features.events(), store.guard(), !unnoticed));
        parts.add(new MarksPart(features.changes(), store.tables()));
        parts.add(new IdsPart(store.index()));
        parts.add(new ResourcesPart(store));
        parts.add(new TablesPart(store));
        parts.add(new HierarchyPart(features.relations(), store.index()));
        parts.add(new PendingPart(features));
        Indexes indexes = features.indexes();
        if (indexes != null) {
            parts.add(new IndexesPart(indexes));
        }
    }

    /** Returns the parts of an empty world of this class, which another thread can fill and save. */
    WorldParts newTwin() {
        return new WorldParts(engine.newTwin(), settings, worldClass);
    }

    /** Returns this world's parts again, whose snapshots it takes no notice of. It restores them as another world's. */
    public WorldParts unnoticed() {
        return new WorldParts(engine, settings, worldClass, true);
    }

    public Engine engine() {
        return engine;
    }

    public SaveSettings settings() {
        return settings;
    }

    /** Returns an empty snapshot as the interface, so that verifying the caller does not load {@link WorldState}. */
    public Snapshot newSnapshot() {
        return newState();
    }

    private WorldState newState() {
        Object[] states = new Object[parts.size()];
        for (int i = 0; i < states.length; i++) {
            states[i] = part(i).newState();
        }
        return new WorldState(worldClass, states);
    }

    /** Returns a snapshot as state that fits the world. */
    public WorldState stateOf(Snapshot snapshot) {
        if (!(Require.value(snapshot, "The snapshot") instanceof WorldState state)) {
            throw new ColonnadeException("The snapshot was not made by a world's snapshot().");
        }
        if (state.worldClass != worldClass) {
            throw new ColonnadeException("A snapshot of a " + state.worldClass.getSimpleName() + " does not fit a "
                    + worldClass.getSimpleName() + ". Use save and load between kinds of world.");
        }
        return state;
    }

    public void capture(WorldState state) {
        state.whole = false;
        for (int i = 0; i < parts.size(); i++) {
            part(i).capture(state.parts[i]);
        }
        state.whole = true;
        state.tick = engine.clock().tick();
        state.entities = engine.store().index().alive();
    }

    /** Replaces all of the world's state. Loading and restoring both end here. */
    public void install(WorldState state) {
        if (!state.whole) {
            throw new ColonnadeException("The snapshot is incomplete, because refilling it failed. Refill it again.");
        }
        for (int i = 0; i < parts.size(); i++) {
            part(i).prepare(state.parts[i]);
        }
        try {
            for (int i = 0; i < parts.size(); i++) {
                part(i).install(state.parts[i]);
            }
        } catch (Throwable thrown) {
            engine.store().guard().damage(thrown);
            engine.journal().failed(thrown);
            throw thrown;
        }
        engine.journal().replaced();
    }

    public long checksum() {
        return checksum(false);
    }

    /** Returns the checksum as a log of some format holds it. */
    public long checksumInLog(int format) {
        return checksum(format > 1);
    }

    private long checksum(boolean forLog) {
        digest.reset(forLog);
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).hash(digest);
        }
        return digest.value();
    }

    /** Returns a save that is ready to be written, or throws if the world cannot be saved. */
    public SaveOutput write() {
        Store store = engine.store();
        int version = store.version();
        int queued = store.pending().size();
        SaveOutput save = new SaveOutput(store.catalog(), settings, () -> {
            if (store.version() != version || store.pending().size() != queued) {
                throw new ColonnadeException(
                        "The world was changed while it was being saved, by a codec or by another thread.");
            }
        });
        parts.forEach(part -> part.write(save));
        return save;
    }

    /** Reads the save whose root the input has just opened, and leaves the world alone. */
    public WorldState read(JsonInput in, SavedNode root, int version) {
        SaveInput save =
                new SaveInput(in, dataReader(version), engine.features().systems());
        WorldState state = newState();
        for (int i = 0; i < parts.size(); i++) {
            part(i).read(state.parts[i], save);
        }
        save.read(root);
        return state;
    }

    /** Returns what applies a log's records of input to the world. */
    public LogInput logInput() {
        LogInput log = new LogInput(dataReader(settings.version()), engine.clock());
        parts.forEach(part -> part.replay(log));
        return log;
    }

    private DataReader dataReader(int version) {
        return new DataReader(engine.store().catalog(), settings, version);
    }

    @SuppressWarnings("unchecked") // Worlds of one class list the same parts in the same order.
    private StatePart<Object> part(int position) {
        return (StatePart<Object>) parts.get(position);
    }
}
