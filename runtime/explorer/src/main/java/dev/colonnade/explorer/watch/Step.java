package dev.colonnade.explorer.watch;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.world.ValueText;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One part of a tick, and what it did to the subject.
 *
 * @param by the system's name, or what else to call it
 * @param queued the changes of the subject that it queued
 */
record Step(
        String by,
        Kind kind,
        String phase,
        @Nullable String before,
        @Nullable String after,
        boolean declares,
        List<String> queued) {
    enum Kind {
        SYSTEM,
        LANDING,
        HOOKS,
        INPUT;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    boolean changed() {
        return !Objects.equals(before, after);
    }

    Step named(String name) {
        return new Step(name, kind, phase, before, after, declares, queued);
    }

    /** Returns it with values that are short enough to keep. */
    Step shortened() {
        return new Step(by, kind, phase, ValueText.cut(before), ValueText.cut(after), declares, queued);
    }

    Object toJson() {
        return Json.object(
                "by", by,
                "kind", kind.word(),
                "phase", phase,
                "value", ValueText.cut(after),
                "changed", changed(),
                "declares", declares,
                "queued", queued);
    }
}
