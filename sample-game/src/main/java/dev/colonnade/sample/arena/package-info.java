/** The arena, a twin-stick shooter on Box2D whose player can turn back time. */
@NullMarked
package dev.colonnade.sample.arena;

import org.jspecify.annotations.NullMarked;
