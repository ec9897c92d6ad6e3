/** Systems that run when a component is added or removed. */
@NullMarked
package dev.colonnade.internal.lifecycle;

import org.jspecify.annotations.NullMarked;
