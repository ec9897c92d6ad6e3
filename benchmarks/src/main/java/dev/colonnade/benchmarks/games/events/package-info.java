/** Every entity emits a hit on another, and the hits are applied. */
@NullMarked
package dev.colonnade.benchmarks.games.events;

import org.jspecify.annotations.NullMarked;
