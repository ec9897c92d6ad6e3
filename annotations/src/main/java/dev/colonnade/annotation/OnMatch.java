package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system when an entity starts to match its components and filters, rather than in a phase.
 *
 * <pre>{@code
 * @System
 * @OnMatch
 * void appear(Entity entity, Sprite sprite) { actors.put(entity, new Actor(sprite)); }
 * }</pre>
 *
 * <p>It goes by the net effect of a landing, and runs on the entity's own row, which it may write. An instance system
 * also runs for the entities that a restore or a load makes match, and may then write only {@link Transient} fields.
 *
 * @see OnUnmatch
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface OnMatch {}
