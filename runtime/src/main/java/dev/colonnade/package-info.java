/**
 * What systems take as parameters, and what every generated world offers. Start at {@link dev.colonnade.EcsWorld}.
 *
 * <p>A system spawns through a {@link dev.colonnade.Spawner}, adds and removes a component through {@link
 * dev.colonnade.Changes}, and reads another entity through a {@link dev.colonnade.Lookup}.
 *
 * <p>Users implement {@link dev.colonnade.Codec}, {@link dev.colonnade.Migration} and {@link dev.colonnade.Hook}, and in
 * tests any interface that has one abstract method. The others are the library's to implement, and may gain methods.
 */
@NullMarked
package dev.colonnade;

import org.jspecify.annotations.NullMarked;
