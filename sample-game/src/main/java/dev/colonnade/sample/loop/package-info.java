/** The game loop that both games share. */
@NullMarked
package dev.colonnade.sample.loop;

import org.jspecify.annotations.NullMarked;
