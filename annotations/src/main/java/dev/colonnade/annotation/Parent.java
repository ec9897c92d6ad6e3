package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a system a component of the entity's parent, and makes it visit parents before their children, so that the value
 * is already updated.
 *
 * <pre>{@code
 * @System
 * static Position follow(Offset offset, @Parent Position parent) {
 *     return new Position(parent.x() + offset.x(), parent.y() + offset.y());
 * }
 * }</pre>
 *
 * <p>As a plain component, it skips the entities that have no parent with that component. As an {@code Optional}, it is
 * empty for them. It may also stand on a member of a {@link Params} record.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT, ElementType.METHOD, ElementType.FIELD})
public @interface Parent {}
