/** Joins a system's body to its rows and parameters, and runs the passes over the result. */
@NullMarked
package dev.colonnade.processor.inline.bind;

import org.jspecify.annotations.NullMarked;
