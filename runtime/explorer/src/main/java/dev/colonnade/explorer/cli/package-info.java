/** The command line, which opens files with a game's world class. */
@NullMarked
package dev.colonnade.explorer.cli;

import org.jspecify.annotations.NullMarked;
