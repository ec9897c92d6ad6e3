/** The ecosystem's window, which is all of that game that imports libGDX. */
@NullMarked
package dev.colonnade.sample.window;

import org.jspecify.annotations.NullMarked;
