/** The typed form in which method bodies are recorded and transformed. */
@NullMarked
package dev.colonnade.processor.inline.ir;

import org.jspecify.annotations.NullMarked;
