/** Structures that know no world: growth, hashing, sorting, names, and what a world is in the middle of. */
@NullMarked
package dev.colonnade.internal.base;

import org.jspecify.annotations.NullMarked;
