/** Transforms bodies: inlines calls, splits records into scalars, turns branches into masks, and tidies up. */
@NullMarked
package dev.colonnade.processor.inline.pass;

import org.jspecify.annotations.NullMarked;
