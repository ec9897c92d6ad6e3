package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the names that a component, resource, event, field, enum constant or subtype of a sealed interface has in
 * older saves and prefabs. A name that is in use today wins over a former one.
 *
 * <pre>{@code
 * @Component @Formerly("Barrier") record Shield(@Formerly("energy") float charge) {}
 * }</pre>
 *
 * <p>On a field, write it on the record component, and also on the accessor if that is declared explicitly.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.METHOD, ElementType.FIELD})
public @interface Formerly {
    /** The former names. */
    String[] value();
}
