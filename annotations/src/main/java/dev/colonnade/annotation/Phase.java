package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A named group of systems that runs apart from {@code tick}, declared in {@link World#phases}.
 *
 * <pre>{@code
 * @World(phases = @Phase(name = "glide", systems = Motion.class))
 * interface Preview {}
 * }</pre>
 *
 * <p>This gives the world a method {@code glide(dt)}. Pending changes land at the start and at the end of each call.
 * Only {@code tick} advances the clock.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Phase {
    /** The name of the phase, and of the world's method that runs it. */
    String name();

    /** The classes whose systems make up the phase. They run as listed, each in source order. */
    Class<?>[] systems();
}
