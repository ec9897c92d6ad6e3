/** Follows one field or entity through time, and finds the systems that changed it. */
@NullMarked
package dev.colonnade.explorer.watch;

import org.jspecify.annotations.NullMarked;
