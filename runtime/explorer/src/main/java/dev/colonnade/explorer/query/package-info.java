/** The language in which a user finds entities: its parser, completion, and the scan and sort of the results. */
@NullMarked
package dev.colonnade.explorer.query;

import org.jspecify.annotations.NullMarked;
