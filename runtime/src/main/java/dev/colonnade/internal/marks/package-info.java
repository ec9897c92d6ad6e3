/** Change detection: which rows each system has yet to see. */
@NullMarked
package dev.colonnade.internal.marks;

import org.jspecify.annotations.NullMarked;
