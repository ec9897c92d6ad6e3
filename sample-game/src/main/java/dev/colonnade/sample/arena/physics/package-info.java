/** Keeps a Box2D body for each solid entity, and reports what the bodies do. */
@NullMarked
package dev.colonnade.sample.arena.physics;

import org.jspecify.annotations.NullMarked;
