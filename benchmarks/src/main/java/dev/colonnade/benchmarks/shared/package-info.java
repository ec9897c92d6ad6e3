/** Bundles against their members listed, and drafts against other ways to build an entity. */
@NullMarked
package dev.colonnade.benchmarks.shared;

import org.jspecify.annotations.NullMarked;
