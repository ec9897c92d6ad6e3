/** The sample game's ecosystem, as one whole program. */
@NullMarked
package dev.colonnade.benchmarks.sample;

import org.jspecify.annotations.NullMarked;
