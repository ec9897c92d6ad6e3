package dev.colonnade.explorer.world;

import dev.colonnade.internal.codec.ObjectValues;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies objects for one sandbox, by their saved form. A codec may load a texture to decode one, so each object is decoded
 * once however many rows hold it, and its copy serves later replays for as long as both are unchanged.
 */
public final class ObjectCopies {
    private IdentityHashMap<Object, Object> earlier = new IdentityHashMap<>();
    private IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

    /** Begins another replay, and forgets the copies that the last one did not use. */
    void renew() {
        earlier = copies;
        copies = new IdentityHashMap<>();
    }

    /** Makes sure that each of a field's values has a copy. */
    void make(Field field, ObjectValues form, List<Object> values) {
        List<Object> missing = new ArrayList<>();
        for (Object value : values) {
            if (!copies.containsKey(value)) {
                Object kept = earlier.get(value);
                boolean reused = kept != null && ValueText.sameForm(field, value, kept);
                copies.put(value, reused ? kept : value);
                if (!reused) {
                    missing.add(value);
                }
            }
        }
        try {
            List<@Nullable Object> made = missing.isEmpty() ? List.of() : form.copies(missing);
            for (int i = 0; i < missing.size(); i++) {
                copies.put(missing.get(i), made.get(i));
            }
        } catch (RuntimeException | Error e) {
            missing.forEach(copies::remove);
            throw e;
        }
    }

    @Nullable
    Object of(Object value) {
        return copies.get(value);
    }
}
