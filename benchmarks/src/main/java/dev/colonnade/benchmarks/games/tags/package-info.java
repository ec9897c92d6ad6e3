/** Systems filter on ten independent tags, three of which keep changing. */
@NullMarked
package dev.colonnade.benchmarks.games.tags;

import org.jspecify.annotations.NullMarked;
