package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class as mutable working state that systems rebuild each tick, such as a spatial grid. Access to it is
 * scheduled like access to any other data, but it is never saved.
 *
 * <pre>{@code
 * @Scratch static final class Occupied {
 *     final BitSet tiles = new BitSet();
 * }
 *
 * @System
 * static void forget(@Writes Occupied occupied) { occupied.tiles.clear(); }
 *
 * @System
 * static void occupy(Position position, @Writes Occupied occupied) { occupied.tiles.set((int) position.x()); }
 * }</pre>
 *
 * <p>The instance is the one given to the world's builder. A system that changes it marks the parameter
 * {@link Writes}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface Scratch {
    /** Replaces the class's simple name in generated names, to settle a clash. */
    String name() default "";
}
