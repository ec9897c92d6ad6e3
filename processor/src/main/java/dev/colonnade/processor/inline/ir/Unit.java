package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.model.ClassRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type and those nested in it, as they are recorded for systems in other files.
 *
 * @param constantsFrom the other classes whose constants the code holds, as far as its package can name them
 */
public record Unit(List<Summary> summaries, List<ClassRef> constantsFrom) {
    public @Nullable Summary find(ClassRef type) {
        return summaries.stream()
                .filter(summary -> summary.type().equals(type))
                .findFirst()
                .orElse(null);
    }
}
