/** Sprites sway a little, and are then walked in order of depth. */
@NullMarked
package dev.colonnade.benchmarks.games.sorted;

import org.jspecify.annotations.NullMarked;
