/** Writes the dozens of near-identical systems that two game workloads have. The build runs it before it compiles them. */
@NullMarked
package dev.colonnade.benchmarks.generator;

import org.jspecify.annotations.NullMarked;
