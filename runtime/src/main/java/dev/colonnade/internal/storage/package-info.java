/** Ids, tables, queued changes and their landing. It knows the features only as listeners. */
@NullMarked
package dev.colonnade.internal.storage;

import org.jspecify.annotations.NullMarked;
