package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a system's {@code long} result a key by which the rows of each matching table are sorted, lowest first, when
 * the system ends. Rows with equal keys keep their order, and ids stay.
 *
 * <pre>{@code
 * @System(every = 30)
 * @SortsRows
 * static long byStrip(Position position) { return (long) (position.x() / 16); }
 * }</pre>
 *
 * <p>Sorting by place keeps neighbours together in memory. It need not happen every tick: see {@code every}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface SortsRows {}
