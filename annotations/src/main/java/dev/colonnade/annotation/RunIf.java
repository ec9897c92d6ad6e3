package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system only while a condition holds. The condition is a static {@code boolean} method that takes resources and
 * {@code Time}, and is asked when the system's turn comes.
 *
 * <pre>{@code
 * static boolean playing(Score score) { return score.points() < 100; }
 *
 * @System
 * @RunIf("playing")
 * static Health tire(Health health) { return new Health(health.points() - 1); }
 * }</pre>
 *
 * <p>On a class, it applies to each of its systems that run in a phase, together with any condition of their own.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface RunIf {
    /** The name of the method. The processor requires it. */
    String value() default "";

    /**
     * The class that declares the method, if it is not the class of the system.
     *
     * <pre>{@code
     * @System
     * @RunIf(value = "playing", in = Conditions.class)
     * static Health tire(Health health) { return new Health(health.points() - 1); }
     * }</pre>
     */
    Class<?> in() default void.class;
}
