/** Systems with {@code @Inline}, against the same systems called and against hand-written loops. */
@NullMarked
package dev.colonnade.benchmarks.inline;

import org.jspecify.annotations.NullMarked;
