/** The implementations of API interfaces that generated code does not name. */
@NullMarked
package dev.colonnade.internal.facade;

import org.jspecify.annotations.NullMarked;
