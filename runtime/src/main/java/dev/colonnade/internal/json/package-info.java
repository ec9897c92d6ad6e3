/** Text and files: JSON in and out, errors that name their place, and atomic writes. */
@NullMarked
package dev.colonnade.internal.json;

import org.jspecify.annotations.NullMarked;
