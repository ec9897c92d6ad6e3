package dev.colonnade.internal.base;

import dev.colonnade.SystemInfo;
import dev.colonnade.internal.Match;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A system's contract and its place in the schedule, as the processor derived them. Types go by their names.
 *
 * <p>It is plain data: {@code SystemType} fills it while the world is described, and nothing changes it afterwards.
 */
public final class SystemSpec {
    /** Its place in the world, by which generated code knows it. */
    public final int index;

    public final String phase;
    public final String name;
    public final SystemInfo.Shape shape;
    public final SystemInfo.Source source;

    /** How many of the world's archetypes its generated code calls directly. */
    public final int unrolled;

    public final Match match = new Match();

    /** The earlier systems of the phase that it must wait for, with the cause of each. */
    public final Map<String, String> after = new LinkedHashMap<>();

    public String[] reads = {};
    public String[] writes = {};
    public String[] changes = {};

    /** The components that it writes per row and also reads by lookup or query. */
    public String[] frozen = {};

    /** The events that it reads. If it runs per event, that one comes first. */
    public String[] events = {};

    /** The components of its {@code @Changed}. */
    public String[] changed = {};

    /** The components that it takes from a row's parent, in the order of its parameters. */
    public String[] parents = {};

    /** The indexed components that it writes per row. */
    public String[] reindexed = {};

    /** The components whose arrays it may write. */
    public String[] writtenColumns = {};

    /** The component that a lifecycle system watches, or null unless it is an {@code @OnAdd} or an {@code @OnRemove}. */
    public @Nullable String trigger;

    public boolean onAdd;

    /** What runs a lifecycle system that has no {@link #trigger}, or null. */
    public @Nullable Listens listens;

    /** The components that such a system takes from its row, optional ones included. */
    public String[] taken = {};

    /** Its period by the clock, or 0. */
    public double everySeconds;

    public int every = 1;

    /** Whether it has a {@code @RunIf}. */
    public boolean conditional;

    /** How many systems, from this one on, also have one loop together; or 0. */
    public int fused;

    public boolean instance;
    public boolean flush;
    public boolean sortsRows;
    public boolean random;
    public boolean splits;
    public boolean despawns;
    public boolean writesHierarchy;

    /** Whether it is handed arrays, which its signature cannot guard. */
    public boolean reachesColumns;

    /** Made on first use, since each class loaded adds to start-up time. */
    private volatile long nameHash;

    public SystemSpec(
            int index, String phase, String name, SystemInfo.Shape shape, SystemInfo.Source source, int unrolled) {
        this.index = index;
        this.phase = phase;
        this.name = name;
        this.shape = shape;
        this.source = source;
        this.unrolled = unrolled;
    }

    public long nameHash() {
        long hash = nameHash;
        if (hash == 0) {
            hash = Hashes.name(name);
            nameHash = hash;
        }
        return hash;
    }

    /** Returns whether it has {@code @Changed} and can see who an entity's parent is. */
    public boolean watchesParents() {
        // Contracts list the links under this name, also those in released jars.
        return changed.length > 0
                && (writesHierarchy
                        || parents.length > 0
                        || Arrays.asList(reads).contains("hierarchy"));
    }

    /** Returns whether the number of its phase's calls so far decides what it does to the simulation. */
    public boolean dependsOnCallCount() {
        return (random || every > 1) && !instance;
    }

    /** Returns whether it runs in answer to changes, rather than in a phase. */
    public boolean isLifecycle() {
        return trigger != null || listens != null;
    }

    /** The annotations of listeners. */
    public enum Listens {
        MATCH,
        UNMATCH,
        RESTORE
    }

    /** Returns whether it runs on the caller's thread while no other system does. */
    public boolean runsAlone() {
        return instance || sortsRows;
    }
}
