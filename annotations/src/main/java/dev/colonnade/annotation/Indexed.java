package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets entities be found by the value of a {@link Component}'s field. For {@code Team(@Indexed int id)}, the processor
 * generates {@code TeamIndex}, whose {@code byId(3)} lists the entities of that team.
 *
 * <pre>{@code
 * @Component record Team(@Indexed int id) {}
 *
 * @System
 * void count(TeamIndex teams) { show(teams.byId(3).size() + " in team 3"); }
 * }</pre>
 *
 * <p>An object is compared by {@code equals}, and must not change while it is in the field. As with {@link Transient},
 * an accessor that is declared explicitly needs the annotation too.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD, ElementType.FIELD, ElementType.TYPE})
public @interface Indexed {}
