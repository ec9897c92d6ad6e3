package dev.colonnade.internal.schedule;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.lifecycle.Lifecycle;
import dev.colonnade.internal.marks.TransientWrites;
import dev.colonnade.internal.storage.Catalog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells from their contracts which phases and systems only show the world, and so must leave the simulation alone. */
final class Drawing {
    private Drawing() {}

    /** Returns whether a phase other than {@code tick} has no static system that must be changing saved state. */
    static boolean isDrawPhase(String phase, Features features) {
        for (SystemSpec system : features.systems()) {
            if (system.phase.equals(phase) && !system.instance && !mayOnlyShow(system, features)) {
                return false;
            }
        }
        return !phase.equals(Lifecycle.PHASE) && !phase.equals("tick");
    }

    /** Returns whether it is an instance system whose contract lets it change nothing but scratches. */
    static boolean isObserver(SystemSpec system, Catalog catalog) {
        for (String written : system.writes) {
            if (catalog.scratches().find(written) < 0) {
                return false;
            }
        }
        return system.instance && system.changes.length == 0;
    }

    /** Returns null if the phase's systems can write nothing that needs it. Instance systems may write through the world. */
    static @Nullable TransientWrites transientWritesOf(String phase, Features features) {
        List<String> written = new ArrayList<>();
        boolean throughWorld = false;
        for (SystemSpec system : features.systems()) {
            if (system.phase.equals(phase) && system.instance) {
                throughWorld = true;
            } else if (system.phase.equals(phase)) {
                written.addAll(Arrays.asList(system.writes));
            }
        }
        return transientWrites(written, throughWorld, features);
    }

    /** Returns null if no written component has both a transient field and a watcher in the simulation. */
    static @Nullable TransientWrites transientWrites(List<String> written, boolean throughWorld, Features features) {
        List<SystemSpec> watchers = new ArrayList<>();
        for (SystemSpec system : features.systems()) {
            if (system.changed.length > 0 && !system.instance && !isDrawPhase(system.phase, features)) {
                watchers.add(system);
            }
        }
        return watchers.isEmpty() ? null : TransientWrites.of(features.changes(), written, throughWorld, watchers);
    }

    private static boolean mayOnlyShow(SystemSpec system, Features features) {
        Catalog catalog = features.store().catalog();
        for (String written : system.writes) {
            if (catalog.scratches().find(written) < 0
                    && !hasTransientField(catalog.components(), written)
                    && !hasTransientField(catalog.resources(), written)) {
                return false;
            }
        }
        // The checksum covers its place in the events and its marks, and the count of calls if it depends on that.
        return !system.sortsRows
                && system.changes.length + system.events.length + system.changed.length == 0
                && !system.dependsOnCallCount()
                && system.everySeconds == 0;
    }

    private static boolean hasTransientField(Registry<RecordType<?>> types, String name) {
        int index = types.find(name);
        return index >= 0 && TransientWrites.hasTransientField(types.get(index));
    }
}
