/** A world seen by names and as text, and the copies of it in which the past is replayed. */
@NullMarked
package dev.colonnade.explorer.world;

import org.jspecify.annotations.NullMarked;
