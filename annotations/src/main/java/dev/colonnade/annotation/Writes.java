package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares that a system writes a {@code Columns} or {@link Scratch} parameter. Such a system returns
 * {@code void}.
 *
 * <pre>{@code
 * @System
 * static void wipe(@Writes HealthColumns health, Rows rows) {
 *     Arrays.fill(health.points(), rows.from(), rows.to(), 0);
 * }
 * }</pre>
 *
 * <p>Without this annotation the parameter counts as read only, and the system may run at the same time as other
 * readers. It may also stand on a member of a {@link Params} record.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT, ElementType.METHOD, ElementType.FIELD})
public @interface Writes {}
