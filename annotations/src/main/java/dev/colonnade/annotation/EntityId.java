package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a system's {@code long} parameter the {@code id()} of the row's entity.
 *
 * <p>An {@code Entity} parameter is an object, which the JIT removes only where it inlines the system. This never
 * allocates. It may also stand on a member of a {@link Params} record.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT, ElementType.METHOD, ElementType.FIELD})
public @interface EntityId {}
