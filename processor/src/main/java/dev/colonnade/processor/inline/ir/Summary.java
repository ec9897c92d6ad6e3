package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.model.ClassRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an inlined system can see of one type.
 *
 * @param shape null unless it is a record that can be split
 */
public record Summary(ClassRef type, @Nullable Shape shape, List<Routine> routines) {
    public @Nullable Routine routine(String key) {
        return routines.stream()
                .filter(routine -> routine.key().equals(key))
                .findFirst()
                .orElse(null);
    }
}
