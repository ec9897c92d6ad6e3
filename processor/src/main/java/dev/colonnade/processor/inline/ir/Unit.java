package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.model.ClassRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type and those nested in it, as they are recorded for systems in other files. */
public record Unit(List<Summary> summaries) {
    public @Nullable Summary find(ClassRef type) {
        return summaries.stream()
                .filter(summary -> summary.type().equals(type))
                .findFirst()
                .orElse(null);
    }
}
