package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a field the value that it takes when a save or a prefab lacks it. Without one, a missing field is an error.
 *
 * <pre>{@code
 * @Component record Shield(float charge, @Default("100") float capacity) {}
 * }</pre>
 *
 * <p>Write it on the record component, and also on the accessor if that is declared explicitly.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD, ElementType.FIELD})
public @interface Default {
    /**
     * The value as a save spells it, such as {@code "100"}, {@code "NaN"} or {@code "[1, 2]"}. A string, a character
     * and an enum constant go without inner quotes. If it is left out, the value is zero, false, null or no entity.
     */
    String value() default "";
}
