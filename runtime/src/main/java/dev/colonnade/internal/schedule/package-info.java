/** The ways to run a phase: in order, in tiles, fused, or on several threads. */
@NullMarked
package dev.colonnade.internal.schedule;

import org.jspecify.annotations.NullMarked;
