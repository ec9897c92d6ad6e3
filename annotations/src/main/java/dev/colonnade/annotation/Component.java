package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as data that an entity can have. A record with no fields is a tag.
 *
 * <pre>{@code
 * @Component record Position(float x, float y) {}
 * }</pre>
 *
 * <p>Each field is stored in an array of its own. A field may be a primitive, an {@code Entity}, an enum, a nested
 * record, which is flattened into further arrays, or any other reference. Enums and other references may be null;
 * a component, a nested record or an {@code Entity} may not.
 *
 * <p>For {@code Position}, the processor generates in the same package {@code PositionColumns} (the arrays),
 * {@code PositionRef} (reads a row without allocating) and {@code PositionMut} (writes a row in place). Reading
 * the record rebuilds it through its constructor; the setters of {@code PositionMut} bypass that constructor.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface Component {
    /** Replaces the record's simple name in generated names, to settle a clash. */
    String name() default "";
}
