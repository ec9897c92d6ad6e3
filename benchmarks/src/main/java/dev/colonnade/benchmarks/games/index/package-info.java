/** An index of grid cells follows the entities that move between them. */
@NullMarked
package dev.colonnade.benchmarks.games.index;

import org.jspecify.annotations.NullMarked;
