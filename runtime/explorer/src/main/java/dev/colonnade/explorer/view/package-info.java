/** Turns a world at one moment into the API's answers. Nothing here changes a world. */
@NullMarked
package dev.colonnade.explorer.view;

import org.jspecify.annotations.NullMarked;
