package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as the row of a query. Each field is an {@code Entity}, a {@link Component} that a matching
 * entity must have, or an {@code Optional} of one that it may have. {@link With}, {@link Without} and
 * {@link AnyOf} narrow the rows.
 *
 * <pre>{@code
 * @View record Drawable(Entity entity, Position position, Optional<Tint> tint) {}
 * }</pre>
 *
 * <p>For {@code Drawable}, the processor generates in the same package {@code DrawableQuery} and
 * {@code DrawableCursor}, which visits the rows without allocating.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface View {
    /** Replaces the record's simple name in generated names, to settle a clash. */
    String name() default "";
}
