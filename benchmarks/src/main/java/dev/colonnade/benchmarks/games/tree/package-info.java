/** Transforms pass from parents to children. */
@NullMarked
package dev.colonnade.benchmarks.games.tree;

import org.jspecify.annotations.NullMarked;
