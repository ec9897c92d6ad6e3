/** Entities by the value of a field. */
@NullMarked
package dev.colonnade.internal.index;

import org.jspecify.annotations.NullMarked;
