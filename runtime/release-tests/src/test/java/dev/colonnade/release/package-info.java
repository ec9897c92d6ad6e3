/** Tests the working tree against a release. {@code .ci/lock/run} builds the release and starts them. */
@NullMarked
package dev.colonnade.release;

import org.jspecify.annotations.NullMarked;
