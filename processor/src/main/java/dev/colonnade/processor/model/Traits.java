package dev.colonnade.processor.model;

/** The questions that every {@link Role} must answer. A system may do only what all of its roles allow. */
public final class Traits {
    private Traits() {}

    /** What a role does to its target. */
    public enum Effect {
        NO_EFFECT,
        READS,
        WRITES,
        /** It writes in place, which makes its system a mutator. A mutator must return nothing. */
        MUTATES;

        public boolean writes() {
            return switch (this) {
                case NO_EFFECT, READS -> false;
                case WRITES, MUTATES -> true;
            };
        }
    }

    /** Which of the world's values a role reaches. */
    public enum Target {
        NO_TARGET,
        /** A component of the rows that the system is called for, in place. */
        OWN_ROW,
        /** The same as a record, which the loop builds from the arrays or takes apart into them. */
        OWN_ROW_COPY,
        /** A component of the row's parent, and the links that lead there. */
        PARENT_ROW,
        /** Components of any entity. If the system writes them per row, it reads them here as they were before. */
        ANY_ROW,
        /** What belongs to no row: a resource, a scratch, the events of one type, or an index. */
        SHARED,
        /** The links between parents and children. */
        LINKS,
        /** The system's own random numbers, which depend on the row and on how often the phase was called. */
        RANDOM,
        /** Every component and resource. */
        EVERYTHING;

        public boolean isOwnRow() {
            return switch (this) {
                case OWN_ROW, OWN_ROW_COPY -> true;
                case NO_TARGET, PARENT_ROW, ANY_ROW, SHARED, LINKS, RANDOM, EVERYTHING -> false;
            };
        }
    }

    /** What a role queues, or sees of a queue. A contract lists its changes in this order. */
    public enum Queueing {
        NO_QUEUE,
        SPAWNS,
        ADDS_OR_REMOVES,
        DESPAWNS,
        ANY_CHANGE,
        SEES_DESPAWNS,
        SEES_CHANGES,
        EMITS;

        public boolean queues() {
            return switch (this) {
                case NO_QUEUE, SEES_DESPAWNS, SEES_CHANGES -> false;
                case SPAWNS, ADDS_OR_REMOVES, DESPAWNS, ANY_CHANGE, EMITS -> true;
            };
        }
    }

    /** Whether a role lets its system's rows be split across threads. */
    public enum Threading {
        SPLITS,
        /** It shows live values, so it splits only if the system writes none of its rows. */
        SPLITS_IF_READING,
        ONE_THREAD
    }

    /** How closely a role lets its system run with its neighbours. Libraries hold fused loops, so FUSES is fixed. */
    public enum Grouping {
        /** In one loop, or in tiles. The gain comes from values that stay in registers, which rules out a cursor. */
        FUSES,
        /** Taking turns on each tile of rows, where the contracts allow it. */
        TILES,
        RUNS_ALONE
    }

    /** Which systems may have a role. */
    public enum Placement {
        ANY_SYSTEM,
        /** Not a lifecycle system, which gets copies of a row that may be gone, at a time that belongs to no phase. */
        PHASES_ONLY
    }
}
