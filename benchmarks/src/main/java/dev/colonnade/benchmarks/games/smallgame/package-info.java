/** Sixty systems run over a few entities of forty archetypes. */
@NullMarked
package dev.colonnade.benchmarks.games.smallgame;

import org.jspecify.annotations.NullMarked;
