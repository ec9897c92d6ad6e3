/** A debugger in the browser for a running world, or for a recording. Start at {@link dev.colonnade.explorer.Explorer}. */
@NullMarked
package dev.colonnade.explorer;

import org.jspecify.annotations.NullMarked;
