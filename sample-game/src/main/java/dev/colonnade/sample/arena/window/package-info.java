/** The arena's libGDX window. */
@NullMarked
package dev.colonnade.sample.arena.window;

import org.jspecify.annotations.NullMarked;
