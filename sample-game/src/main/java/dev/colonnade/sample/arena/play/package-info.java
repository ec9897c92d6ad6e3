/** What a rewind must not undo, and so lies outside the world: the past itself, the sand and the player. */
@NullMarked
package dev.colonnade.sample.arena.play;

import org.jspecify.annotations.NullMarked;
