/** Brings generated Vector API loops up to speed away from the world's threads. */
@NullMarked
package dev.colonnade.internal.vector;

import org.jspecify.annotations.NullMarked;
