/** Joins the server to a world: the requests, their hand-over to the game's thread, and the control of time. */
@NullMarked
package dev.colonnade.explorer.session;

import org.jspecify.annotations.NullMarked;
