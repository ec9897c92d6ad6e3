package dev.colonnade.internal;

import dev.colonnade.SystemInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A system's contract and its place in the schedule, as the processor derived them. Types go by their names. */
public final class SystemType {
    final String phase;
    final String name;
    final SystemInfo.Shape shape;
    final SystemInfo.Source source;
    final int unrolled;
    final Match match = new Match();
    final Map<String, String> after = new LinkedHashMap<>();
    String[] reads = {};
    String[] writes = {};
    String[] changes = {};
    String[] frozen = {};
    String[] events = {};
    String[] changed = {};
    String[] parents = {};
    String[] reindexed = {};

    /** The component that a lifecycle system watches, or null for a system of a phase. */
    @Nullable
    String trigger;

    boolean onAdd;
    int every = 1;
    boolean conditional;

    /** How many systems, from this one on, also have one loop together; or 0. */
    int fused;

    String[] writtenColumns = {};
    boolean instance;
    boolean flush;
    boolean random;
    boolean splits;
    boolean despawns;
    boolean writesHierarchy;
    boolean reachesColumns;

    SystemType(String phase, String name, SystemInfo.Shape shape, SystemInfo.Source source, int unrolled) {
        this.phase = phase;
        this.name = name;
        this.shape = shape;
        this.source = source;
        this.unrolled = unrolled;
    }

    public SystemType with(String... components) {
        match.with(components);
        return this;
    }

    public SystemType without(String... components) {
        match.without(components);
        return this;
    }

    public SystemType anyOf(String... components) {
        match.anyOf(components);
        return this;
    }

    public SystemType reads(String... types) {
        reads = types;
        return this;
    }

    public SystemType writes(String... types) {
        writes = types;
        return this;
    }

    public SystemType changes(String... descriptions) {
        changes = descriptions;
        return this;
    }

    /** Names the components that it writes per row and also reads by lookup or query. */
    public SystemType freezes(String... components) {
        frozen = components;
        return this;
    }

    /** Names the events that it reads. If it runs per event, that one comes first. */
    public SystemType receives(String... eventNames) {
        events = eventNames;
        return this;
    }

    /** Names an earlier system of the phase that it must wait for. */
    public SystemType after(String system, String cause) {
        after.put(system, cause);
        return this;
    }

    public SystemType onAdd(String component) {
        onAdd = true;
        trigger = component;
        return this;
    }

    public SystemType onRemove(String component) {
        trigger = component;
        return this;
    }

    public SystemType changed(String... components) {
        changed = components;
        return this;
    }

    /** Names the components that it takes from a row's parent, in the order of its parameters. */
    public SystemType parents(String... components) {
        parents = components;
        return this;
    }

    /** Names the indexed components that it writes per row. */
    public SystemType reindexes(String... components) {
        reindexed = components;
        return this;
    }

    public SystemType every(int calls) {
        every = calls;
        return this;
    }

    /** Says that {@link BaseWorld#allows} decides whether it runs. */
    public SystemType conditional() {
        conditional = true;
        return this;
    }

    /** Says that {@link BaseWorld#runFused} runs this many systems, from this one on, in one loop. */
    public SystemType fuses(int systems) {
        fused = systems;
        return this;
    }

    /** Says that it takes a {@code MutableHierarchy}. */
    public SystemType links() {
        writesHierarchy = true;
        return this;
    }

    public SystemType instance() {
        instance = true;
        return this;
    }

    /** Says that it takes an {@code Rng}. */
    public SystemType random() {
        random = true;
        return this;
    }

    public SystemType flush() {
        flush = true;
        return this;
    }

    public SystemType splits() {
        splits = true;
        return this;
    }

    public SystemType despawns() {
        despawns = true;
        return this;
    }

    /** Says that it is handed arrays, which its signature cannot guard, and names the components that it may write. */
    public SystemType reachesColumns(String... written) {
        reachesColumns = true;
        writtenColumns = written;
        return this;
    }
}
