package dev.colonnade.benchmarks.loop;

import dev.colonnade.benchmarks.compare.colonnade.LetteredWorlds;
import dev.colonnade.benchmarks.model.Creature;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Simulation;

/** A loop, and the style in which it is written. */
public enum Loop {
    BOUNCE_BY_HAND,
    BOUNCE_THROUGH_MUT,
    BOUNCE_BY_VALUE,
    /** Needs {@code --add-modules jdk.incubator.vector}. */
    BOUNCE_WITH_VECTORS,
    MOTION_BY_HAND,
    LETTERS_IN_BULK,
    NESTED_BY_VALUE,
    /** By value, with the inner record made before the outer. */
    NESTED_INNER_FIRST,
    NESTED_THROUGH_MUT,
    FIVE_BY_HAND,
    FIVE_SYSTEMS,
    /** With {@code systems().measure(true)}. */
    FIVE_SYSTEMS_TIMED;

    Simulation start(int entities) {
        return switch (this) {
            case BOUNCE_BY_HAND -> Bounce.byHand(entities);
            case BOUNCE_THROUGH_MUT -> Bounce.throughMut(entities);
            case BOUNCE_BY_VALUE -> Bounce.byValue(entities);
            case BOUNCE_WITH_VECTORS -> vectorBounce(entities);
            case MOTION_BY_HAND -> new HandWritten(entities, Creature::at, creatures -> creatures.move(Field.DT));
            case LETTERS_IN_BULK -> LetteredWorlds.declaredInBulk(entities);
            case NESTED_BY_VALUE -> new NestedMotion(entities, SpaceSystem.DRIFT_BY_VALUE);
            case NESTED_INNER_FIRST -> new NestedMotion(entities, SpaceSystem.DRIFT_INNER_FIRST);
            case NESTED_THROUGH_MUT -> new NestedMotion(entities, SpaceSystem.DRIFT_IN_PLACE);
            case FIVE_BY_HAND -> FivePasses.byHand(entities);
            case FIVE_SYSTEMS -> FivePasses.generated(entities, 1, false);
            case FIVE_SYSTEMS_TIMED -> FivePasses.generated(entities, 1, true);
        };
    }

    /** By name, since it is compiled later and apart: javac always warns of an incubator module. */
    private static Simulation vectorBounce(int entities) {
        try {
            return (Simulation) Class.forName("dev.colonnade.benchmarks.vector.VectorBounce")
                    .getMethod("start", int.class)
                    .invoke(null, entities);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The Vector API benchmark did not start.", e);
        }
    }
}
