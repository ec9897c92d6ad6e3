/** The arena's components, resources, events and views. Lengths are in metres, and y points down the screen. */
@NullMarked
package dev.colonnade.sample.arena.data;

import org.jspecify.annotations.NullMarked;
