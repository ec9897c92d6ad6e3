/** A tag comes and goes on entities of forty fields. */
@NullMarked
package dev.colonnade.benchmarks.games.fat;

import org.jspecify.annotations.NullMarked;
