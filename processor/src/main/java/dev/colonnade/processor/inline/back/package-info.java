/** Prints transformed bodies as scalar Java and as Vector API calls. */
@NullMarked
package dev.colonnade.processor.inline.back;

import org.jspecify.annotations.NullMarked;
