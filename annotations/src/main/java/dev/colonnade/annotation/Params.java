package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Bundles parameters of systems in a record, whose methods are then logic that systems share.
 *
 * <pre>{@code
 * @Params
 * record Combat(MutableLookup<Health> health, Despawner dead) {
 *     void damage(Entity target, int points) {
 *         if (!health.has(target)) return;
 *         int left = health.get(target).points() - points;
 *         health.set(target, new Health(left));
 *         if (left <= 0) dead.despawn(target);
 *     }
 * }
 *
 * @System
 * static void burn(Entity self, Burning burning, Combat combat) { combat.damage(self, 1); }
 * }</pre>
 *
 * <p>A member is anything that a system can take, other bundles included, apart from the components of its own row. A
 * system that takes the bundle has the contract of its members, as if it had listed them.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface Params {}
