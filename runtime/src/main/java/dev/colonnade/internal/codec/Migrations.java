package dev.colonnade.internal.codec;

import dev.colonnade.Migration;
import dev.colonnade.SavedValue;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiConsumer;

/** The migrations that a file's version needs. Only these make a load build trees. */
final class Migrations {
    private final SortedMap<Integer, Migration> steps;
    private final boolean any;

    Migrations(SaveSettings settings, int version) {
        steps = settings.migrations.tailMap(version, false);
        any = !steps.isEmpty();
    }

    boolean any() {
        return any;
    }

    SavedNode run(SavedNode object, BiConsumer<Migration, SavedValue> method) {
        for (Map.Entry<Integer, Migration> step : steps.entrySet()) {
            try {
                method.accept(step.getValue(), object);
            } catch (RuntimeException e) {
                throw object.blame("The migration to version " + step.getKey(), e);
            }
        }
        return object;
    }

    JsonCursor components(JsonCursor saved) {
        return any ? run(saved.tree(), Migration::components).cursor() : saved;
    }

    JsonCursor removal(JsonCursor saved) {
        return any ? run(saved.tree(), Migration::removal).cursor() : saved;
    }
}
