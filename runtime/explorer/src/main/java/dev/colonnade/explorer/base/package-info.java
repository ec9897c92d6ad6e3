/** What every other package of the explorer shares. */
@NullMarked
package dev.colonnade.explorer.base;

import org.jspecify.annotations.NullMarked;
