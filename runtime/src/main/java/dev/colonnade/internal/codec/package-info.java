/** Records to and from plain data, and their hashes. */
@NullMarked
package dev.colonnade.internal.codec;

import org.jspecify.annotations.NullMarked;
