/** Work that games have, each against artemis-odb, hand-written code, or both. */
@NullMarked
package dev.colonnade.benchmarks.games;

import org.jspecify.annotations.NullMarked;
