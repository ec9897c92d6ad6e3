package dev.colonnade.processor.model;

import static dev.colonnade.processor.model.Traits.Effect.MUTATES;
import static dev.colonnade.processor.model.Traits.Effect.NO_EFFECT;
import static dev.colonnade.processor.model.Traits.Effect.READS;
import static dev.colonnade.processor.model.Traits.Effect.WRITES;
import static dev.colonnade.processor.model.Traits.Grouping.FUSES;
import static dev.colonnade.processor.model.Traits.Grouping.RUNS_ALONE;
import static dev.colonnade.processor.model.Traits.Grouping.TILES;
import static dev.colonnade.processor.model.Traits.Placement.ANY_SYSTEM;
import static dev.colonnade.processor.model.Traits.Placement.PHASES_ONLY;
import static dev.colonnade.processor.model.Traits.Queueing.ADDS_OR_REMOVES;
import static dev.colonnade.processor.model.Traits.Queueing.ANY_CHANGE;
import static dev.colonnade.processor.model.Traits.Queueing.DESPAWNS;
import static dev.colonnade.processor.model.Traits.Queueing.EMITS;
import static dev.colonnade.processor.model.Traits.Queueing.NO_QUEUE;
import static dev.colonnade.processor.model.Traits.Queueing.SEES_CHANGES;
import static dev.colonnade.processor.model.Traits.Queueing.SEES_DESPAWNS;
import static dev.colonnade.processor.model.Traits.Queueing.SPAWNS;
import static dev.colonnade.processor.model.Traits.Target.ANY_ROW;
import static dev.colonnade.processor.model.Traits.Target.EVERYTHING;
import static dev.colonnade.processor.model.Traits.Target.LINKS;
import static dev.colonnade.processor.model.Traits.Target.NO_TARGET;
import static dev.colonnade.processor.model.Traits.Target.OWN_ROW;
import static dev.colonnade.processor.model.Traits.Target.OWN_ROW_COPY;
import static dev.colonnade.processor.model.Traits.Target.PARENT_ROW;
import static dev.colonnade.processor.model.Traits.Target.RANDOM;
import static dev.colonnade.processor.model.Traits.Target.SHARED;
import static dev.colonnade.processor.model.Traits.Threading.ONE_THREAD;
import static dev.colonnade.processor.model.Traits.Threading.SPLITS;
import static dev.colonnade.processor.model.Traits.Threading.SPLITS_IF_READING;

/**
 * What a parameter or a result declares. Validation and planning go by its {@link Traits}, and no switch over roles has
 * a default, so the compiler points out each duty of a new one.
 *
 * <p>Libraries hold fingerprints of these names, so a constant is never renamed.
 */
public enum Role {
    VALUE(Source.ENTITIES, READS, OWN_ROW_COPY, NO_QUEUE, SPLITS, FUSES, ANY_SYSTEM),
    REF(Source.ENTITIES, READS, OWN_ROW, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM),
    MUT(Source.ENTITIES, MUTATES, OWN_ROW, NO_QUEUE, SPLITS, TILES, PHASES_ONLY),
    ENTITY(Source.ENTITIES, NO_EFFECT, NO_TARGET, NO_QUEUE, SPLITS, FUSES, ANY_SYSTEM),
    PARENT(Source.ENTITIES, READS, PARENT_ROW, NO_QUEUE, ONE_THREAD, RUNS_ALONE, PHASES_ONLY),
    COLUMNS(Source.COLUMNS, READS, OWN_ROW, NO_QUEUE, SPLITS, TILES, PHASES_ONLY),
    WRITTEN_COLUMNS(Source.COLUMNS, MUTATES, OWN_ROW, NO_QUEUE, SPLITS, TILES, PHASES_ONLY),
    ROWS(Source.COLUMNS, NO_EFFECT, NO_TARGET, NO_QUEUE, SPLITS, TILES, PHASES_ONLY),
    EVENT(Source.EVENTS, READS, SHARED, NO_QUEUE, SPLITS, TILES, PHASES_ONLY),
    RESOURCE(Source.ONCE, READS, SHARED, NO_QUEUE, SPLITS, FUSES, ANY_SYSTEM),
    RESOURCE_MUT(Source.ONCE, MUTATES, SHARED, NO_QUEUE, ONE_THREAD, TILES, ANY_SYSTEM),
    SCRATCH(Source.ONCE, READS, SHARED, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM),
    WRITTEN_SCRATCH(Source.ONCE, MUTATES, SHARED, NO_QUEUE, ONE_THREAD, TILES, ANY_SYSTEM),
    TIME(Source.ONCE, NO_EFFECT, NO_TARGET, NO_QUEUE, SPLITS, FUSES, ANY_SYSTEM),
    RNG(Source.ONCE, NO_EFFECT, RANDOM, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM),
    SCHEMA(Source.ONCE, READS, EVERYTHING, NO_QUEUE, SPLITS_IF_READING, RUNS_ALONE, ANY_SYSTEM),
    QUERY(Source.ONCE, READS, ANY_ROW, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM),
    LOOKUP(Source.ONCE, READS, ANY_ROW, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM),
    INDEX(Source.ONCE, READS, SHARED, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM),
    HIERARCHY(Source.ONCE, READS, LINKS, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM),
    MUTABLE_HIERARCHY(Source.ONCE, WRITES, LINKS, NO_QUEUE, ONE_THREAD, TILES, ANY_SYSTEM),
    MUTABLE_LOOKUP(Source.ONCE, WRITES, ANY_ROW, NO_QUEUE, ONE_THREAD, TILES, ANY_SYSTEM),
    SPAWNER(Source.ONCE, NO_EFFECT, NO_TARGET, SPAWNS, ONE_THREAD, TILES, ANY_SYSTEM),
    DESPAWNER(Source.ONCE, NO_EFFECT, NO_TARGET, DESPAWNS, SPLITS, TILES, ANY_SYSTEM),
    CHANGES(Source.ONCE, NO_EFFECT, NO_TARGET, ADDS_OR_REMOVES, SPLITS, TILES, ANY_SYSTEM),
    COMMANDS(Source.ONCE, NO_EFFECT, NO_TARGET, ANY_CHANGE, ONE_THREAD, TILES, ANY_SYSTEM),
    PENDING(Source.ONCE, READS, ANY_ROW, SEES_CHANGES, ONE_THREAD, TILES, ANY_SYSTEM),
    PENDING_DESPAWNS(Source.ONCE, NO_EFFECT, NO_TARGET, SEES_DESPAWNS, ONE_THREAD, TILES, PHASES_ONLY),
    EMITTER(Source.ONCE, WRITES, SHARED, EMITS, SPLITS, TILES, ANY_SYSTEM),
    EVENTS(Source.ONCE, READS, SHARED, NO_QUEUE, SPLITS, TILES, PHASES_ONLY),
    RETURNS_COMPONENT(Source.ENTITIES, WRITES, OWN_ROW_COPY, NO_QUEUE, SPLITS, FUSES, PHASES_ONLY),
    RETURNS_RESOURCE(Source.ONCE, WRITES, SHARED, NO_QUEUE, SPLITS, TILES, ANY_SYSTEM),
    RETURNS_EVENT(Source.ONCE, WRITES, SHARED, EMITS, SPLITS, TILES, ANY_SYSTEM),
    RETURNS_BOOLEAN(Source.ONCE, NO_EFFECT, NO_TARGET, DESPAWNS, SPLITS, TILES, ANY_SYSTEM),
    RETURNS_SORT_KEY(Source.ONCE, NO_EFFECT, NO_TARGET, NO_QUEUE, ONE_THREAD, RUNS_ALONE, ANY_SYSTEM);

    private final Source source;
    private final Traits.Effect effect;
    private final Traits.Target target;
    private final Traits.Queueing queueing;
    private final Traits.Threading threading;
    private final Traits.Grouping grouping;
    private final Traits.Placement placement;

    Role(
            Source source,
            Traits.Effect effect,
            Traits.Target target,
            Traits.Queueing queueing,
            Traits.Threading threading,
            Traits.Grouping grouping,
            Traits.Placement placement) {
        this.source = source;
        this.effect = effect;
        this.target = target;
        this.queueing = queueing;
        this.threading = threading;
        this.grouping = grouping;
        this.placement = placement;
    }

    /** Returns the source of rows that it asks for, or {@link Source#ONCE} if it goes with any. */
    public Source source() {
        return source;
    }

    public Traits.Effect effect() {
        return effect;
    }

    public Traits.Target target() {
        return target;
    }

    public Traits.Queueing queueing() {
        return queueing;
    }

    public Traits.Threading threading() {
        return threading;
    }

    public Traits.Grouping grouping() {
        return grouping;
    }

    public Traits.Placement placement() {
        return placement;
    }
}
