package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.json.SavedNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds two members of a set, or keys of a map, that would load as one. They may differ only in a transient field, or
 * in what a codec leaves out, or have been changed since they were added.
 */
final class Twins {
    private final Form form;
    private final String what;

    Twins(Form form, String what) {
        this.form = form;
        this.what = what;
    }

    /** Refuses the members of an object that is to load as a container, unless each would get a place of its own. */
    void refuse(Object owner, Collection<?> members, Container container) throws IOException {
        if (form.isExact() && (container.isSorted() || comparesByEquals(owner))) {
            return;
        }
        Losses lost = form.losses();
        boolean reloads = lost.byTransient || (lost.byCodec && repeats(members, new HashSink()));
        if (reloads || container.isSorted() || repeats(members, null)) {
            fill(members, container, reloads);
        }
    }

    private static boolean comparesByEquals(Object owner) {
        return owner instanceof HashSet
                || owner instanceof HashMap
                || owner instanceof EnumSet
                || owner instanceof EnumMap
                || owner.getClass().getName().startsWith("java.util.ImmutableCollections");
    }

    /** Returns whether two members share the hash of their saved forms, or with no hasher their own. */
    private boolean repeats(Collection<?> members, @Nullable HashSink hasher) {
        if (members.size() < 2) {
            return false;
        }
        long[] hashes = new long[members.size()];
        int count = 0;
        for (Object member : members) {
            hashes[count++] = hasher == null ? Objects.hashCode(member) : hasher.hash(form, member);
        }
        Arrays.sort(hashes);
        for (int i = 1; i < hashes.length; i++) {
            if (hashes[i] == hashes[i - 1]) {
                return true;
            }
        }
        return false;
    }

    /** Does what a load would, with the members themselves or with what they load as. */
    private void fill(Collection<?> members, Container container, boolean reloads) throws IOException {
        Collection<@Nullable Object> loaded = !container.isSorted()
                ? new HashSet<>()
                : container.isSet() || container.isMap() ? new TreeSet<>() : new PriorityQueue<>();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        JsonOutput out = reloads ? new JsonOutput(bytes, 0) : null;
        for (Object member : members) {
            String json = out == null ? null : json(member, out, bytes);
            boolean isNew;
            try {
                isNew = loaded.add(json == null ? member : reload(json, container));
            } catch (RuntimeException e) {
                throw new ColonnadeException(
                        "One of its " + what
                                + " would not load. Building it, or comparing it without its @Transient fields, threw "
                                + e,
                        e);
            }
            if (!isNew) {
                String shown = json == null ? json(member, new JsonOutput(bytes, 0), bytes) : json;
                throw new ColonnadeException("Two of its " + what + " would load as one, and one of them is saved as "
                        + SavedNode.quote(shown) + ". Make them differ in what is saved and compared.");
            }
        }
    }

    /** Keys that are saved as one string would be a repeated key, whatever they load as. */
    private @Nullable Object reload(String json, Container container) {
        return form.isString() && container.isMap()
                ? json
                : form.read(JsonInput.parse("The saved form", json).cursor());
    }

    private String json(@Nullable Object member, JsonOutput out, ByteArrayOutputStream bytes) throws IOException {
        bytes.reset();
        // What is inside gets its checks when it is really written.
        form.write(member, new JsonSink(out, false));
        out.flush();
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }
}
