/** Six kinds of ordinary code by value, compiled without the vector module. */
@NullMarked
package dev.colonnade.benchmarks.inline.style;

import org.jspecify.annotations.NullMarked;
