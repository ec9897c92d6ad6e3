/**
 * What generated code stands on. It is not for users to call, but released library jars link to it: a class or a member
 * that a released processor's output names or overrides keeps its name, signature and meaning in every later release.
 *
 * <p>This package holds no other classes. Their logic lives in the packages below it, which are not exported and
 * are free to change. So is any member here that generated code does not use, even if it is public for their sake.
 */
@NullMarked
package dev.colonnade.internal;

import org.jspecify.annotations.NullMarked;
