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
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds two members of a set, or keys of a map, that would load as one. They may differ only in a transient field, or
 * in what a codec leaves out, or have been changed since they were added.
 */
final class Twins {
    private Twins() {}

    static void refuse(Collection<?> members, Form form, String what) throws IOException {
        if (members.size() < 2) {
            return;
        }
        HashSink hasher = new HashSink();
        long[] hashes = new long[members.size()];
        int count = 0;
        for (Object member : members) {
            hashes[count++] = hasher.hash(form, member);
        }
        Arrays.sort(hashes);
        Set<Long> repeated = null;
        for (int i = 1; i < hashes.length; i++) {
            if (hashes[i] == hashes[i - 1]) {
                repeated = repeated == null ? new HashSet<>() : repeated;
                repeated.add(hashes[i]);
            }
        }
        if (repeated == null) {
            return;
        }
        // Objects that are equal only to themselves, such as arrays, stay apart. Only loading them tells.
        Set<@Nullable Object> loaded = new HashSet<>();
        Set<@Nullable Object> sorted = new TreeSet<>();
        boolean isSorted = members instanceof SortedSet<?> set && set.comparator() == null;
        for (Object member : members) {
            if (repeated.contains(hasher.hash(form, member))) {
                String json = json(form, member);
                Object twin = form.isString()
                        ? json
                        : form.read(JsonInput.parse("The saved form", json).cursor());
                if (!(isSorted ? sorted : loaded).add(twin)) {
                    throw new ColonnadeException("Two of its " + what + " have the saved form " + SavedNode.quote(json)
                            + ", and would load as one. Make them differ in what is saved.");
                }
            }
        }
    }

    private static String json(Form form, @Nullable Object member) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        JsonOutput out = new JsonOutput(bytes, 0);
        form.write(member, new JsonSink(out));
        out.flush();
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }
}
