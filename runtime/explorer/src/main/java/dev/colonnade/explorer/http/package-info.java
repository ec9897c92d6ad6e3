/** The server. It knows nothing of worlds. */
@NullMarked
package dev.colonnade.explorer.http;

import org.jspecify.annotations.NullMarked;
