/** Events, and each system's place in them. */
@NullMarked
package dev.colonnade.internal.event;

import org.jspecify.annotations.NullMarked;
