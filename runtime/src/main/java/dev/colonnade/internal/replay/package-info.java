/** Logs of input, and their replay. */
@NullMarked
package dev.colonnade.internal.replay;

import org.jspecify.annotations.NullMarked;
