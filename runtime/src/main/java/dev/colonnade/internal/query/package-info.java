/** Ways to read a world's rows: in the order of a view, or by the names of their fields. */
@NullMarked
package dev.colonnade.internal.query;

import org.jspecify.annotations.NullMarked;
