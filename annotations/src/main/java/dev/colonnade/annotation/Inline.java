package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has the processor translate a static system's body into its loop, where records, {@code Entity} and {@code Optional}
 * become local variables. If the build has {@code --add-modules jdk.incubator.vector}, a second loop does many rows at a
 * time. The result is the same as that of calling the method.
 *
 * <p>On a class it covers each static system. On a record or a class of helpers it lets such systems see through its
 * methods, constructors and constants, also from a library jar. It covers nested types too.
 *
 * <pre>{@code
 * @Inline
 * record Vec2(float x, float y) {
 *     Vec2 plus(Vec2 other) { return new Vec2(x + other.x, y + other.y); }
 * }
 *
 * @Component record Place(Vec2 at) {}
 * @Component record Speed(Vec2 along) {}
 *
 * @Inline @System
 * static Place fly(Place place, Speed speed) { return new Place(place.at().plus(speed.along())); }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Inline {}
