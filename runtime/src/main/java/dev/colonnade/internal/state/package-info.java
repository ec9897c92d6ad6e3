/** The whole world at once: snapshots, checksums, saves and prefabs. */
@NullMarked
package dev.colonnade.internal.state;

import org.jspecify.annotations.NullMarked;
