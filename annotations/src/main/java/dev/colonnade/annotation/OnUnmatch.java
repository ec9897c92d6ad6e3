package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system when an entity stops matching its components and filters, with the last values from when it matched.
 * That includes a despawn, {@code clear()} and {@code close()}, and for an instance system a restore or a load.
 *
 * <pre>{@code
 * @System
 * @OnUnmatch
 * @With(Sprite.class)
 * void disappear(Entity entity) { actors.remove(entity); }
 * }</pre>
 *
 * <p>For one filter, its calls and those of an {@link OnMatch} system alternate exactly.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface OnUnmatch {}
