/** The seam through which each part of a world's state is copied, hashed, saved and replayed. */
@NullMarked
package dev.colonnade.internal.part;

import org.jspecify.annotations.NullMarked;
