/** Draws the arena's sprites, floor and letters, and lays out a frame. Nothing here knows libGDX. */
@NullMarked
package dev.colonnade.sample.arena.art;

import org.jspecify.annotations.NullMarked;
