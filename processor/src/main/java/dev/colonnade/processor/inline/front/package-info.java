/** Reads method bodies from javac's trees. No other package knows that compiler. */
@NullMarked
package dev.colonnade.processor.inline.front;

import org.jspecify.annotations.NullMarked;
