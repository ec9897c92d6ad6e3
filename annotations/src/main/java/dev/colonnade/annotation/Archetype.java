package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record of {@link Component}s as a kind of entity. A value of the record spawns one.
 *
 * <pre>{@code
 * @Archetype record Creature(Position position, Health health) {}
 * }</pre>
 *
 * <p>For {@code Creature}, the processor generates the typed storage {@code CreatureTable} in the same package. An
 * archetype does not limit its entities: any component can be added to any of them, and a combination that no
 * archetype declares gets a table at run time.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface Archetype {
    /** Replaces the record's simple name in generated names, to settle a clash. */
    String name() default "";
}
