/** What {@code @Inline} adds to the time of a build. */
@NullMarked
package dev.colonnade.benchmarks.inline.build;

import org.jspecify.annotations.NullMarked;
