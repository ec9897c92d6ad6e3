package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a field of a record out of saves, checksums and {@code toMap()}. Snapshots keep it, by reference.
 *
 * <pre>{@code
 * @Component record Look(String file, @Transient Object texture) {}
 * }</pre>
 *
 * <p>Write it on the record component. The compiler copies it to the accessor, which is where the processor finds
 * it in a class file. An accessor that is declared explicitly gets no copy, so annotate that too.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD, ElementType.FIELD, ElementType.TYPE})
public @interface Transient {}
