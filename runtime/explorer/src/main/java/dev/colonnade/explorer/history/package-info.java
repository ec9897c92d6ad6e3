/** The past, kept as snapshots and the input between them, and its replay in sandboxes. */
@NullMarked
package dev.colonnade.explorer.history;

import org.jspecify.annotations.NullMarked;
