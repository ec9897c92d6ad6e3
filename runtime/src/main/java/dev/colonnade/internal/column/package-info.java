/** Records as arrays, with one strategy for each type of array. */
@NullMarked
package dev.colonnade.internal.column;

import org.jspecify.annotations.NullMarked;
