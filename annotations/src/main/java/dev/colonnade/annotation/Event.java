package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a row of an event table. For {@code Died}, the processor generates {@code DiedTable} in the
 * same package.
 *
 * <pre>{@code
 * @Event record Died(Entity who) {}
 *
 * @System
 * static Optional<Died> die(Entity self, Health health) {
 *     return health.points() <= 0 ? Optional.of(new Died(self)) : Optional.empty();
 * }
 * }</pre>
 *
 * <p>A system writes events through an {@code Emitter<Died>} or by returning {@code Optional<Died>}. It reads them
 * one at a time by taking a {@code Died}, or all together by taking {@code Events<Died>}. Each reading system sees
 * each event exactly once, wherever it stands in the order and in whichever phase. A disabled reader skips them,
 * and one whose phase is not called loses the oldest once its backlog is full.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface Event {
    /** Replaces the record's simple name in generated names, to settle a clash. */
    String name() default "";
}
