package dev.colonnade.system;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method as a system. Its signature declares what it reads, what it writes and how often it runs:
 *
 * <ul>
 *   <li>with {@code Columns} or {@code Rows} parameters, once per range of matching rows;
 *   <li>with an event parameter, once per event;
 *   <li>with a component in any other form, an {@code Entity}, or only {@code @With}, {@code @Without} or
 *       {@code @AnyOf}, once per matching entity;
 *   <li>with none of these, once per call of its phase.
 * </ul>
 *
 * <pre>{@code
 * @System
 * static Position move(Position p, Velocity v, Time time) {
 *     return new Position(p.x() + v.x() * time.dt(), p.y() + v.y() * time.dt());
 * }
 * }</pre>
 *
 * <p>A static system must be pure, and may run on any thread. An instance system may touch the outside world: it
 * runs on the caller's thread, in order, on the instance given to the world's builder.
 *
 * <p>For a class {@code Life} with systems, the processor generates {@code LifeLoops} in the same package.
 *
 * <p>Import this annotation by name. A wildcard import makes {@code System} ambiguous with
 * {@link java.lang.System}. In a file that imports it, print with {@code java.lang.System.out}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
@SuppressWarnings("JavaLangClash") // The domain's own word; its package keeps it out of wildcard imports.
public @interface System {
    /** Replaces the method's name as the name of the system, to settle a clash. */
    String name() default "";

    /** Whether pending spawns, despawns, additions and removals land before this system runs. */
    boolean flush() default false;

    /** Runs the system only in every n-th call of its phase, starting with the first. */
    int every() default 1;

    /**
     * Runs the system in its first call, and then whenever the world's clock passes a multiple of so many seconds. It
     * runs at most once in a call of its phase.
     *
     * <pre>{@code
     * @System(everySeconds = 0.5)
     * static Health regenerate(Health health) { return new Health(health.points() + 1); }
     * }</pre>
     */
    double everySeconds() default 0;
}
