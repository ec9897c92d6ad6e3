/** The arena's static systems, and the services that they share. Nothing here knows Box2D. */
@NullMarked
package dev.colonnade.sample.arena.rules;

import org.jspecify.annotations.NullMarked;
