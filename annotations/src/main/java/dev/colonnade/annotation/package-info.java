/**
 * The annotations that declare a world and its data. Start at {@link dev.colonnade.annotation.World}; methods are
 * marked with {@link dev.colonnade.system.System}.
 *
 * <p>All are kept in class files, so that a world can be generated from a library jar. None is visible at run
 * time.
 *
 * <p>Most have more targets than places where they mean something. In a wrong place, the processor then gives one error
 * that names the fix. The compiler would instead stop early, and report every generated type as missing.
 */
package dev.colonnade.annotation;
