package dev.colonnade.internal.codec;

import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.ChangeQueue;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Reads one queued change, whose keys may come in any order. */
final class ChangeReader {
    static final List<String> VERBS =
            Collections.unmodifiableList(Arrays.asList("despawn", "add", "remove", "spawn", "addIfAbsent", "copy"));
    private static final String OF = "of";
    private static final String COMPONENTS = "components";

    private final TypeDecoders decoders;
    private final Migrations migrations;
    private String verb = "";
    private @Nullable SavedNode original;
    private Map<Integer, Columns<?>> rows = Collections.emptyMap();
    private final BitSet removed = new BitSet(0);

    ChangeReader(TypeDecoders decoders, Migrations migrations) {
        this.decoders = decoders;
        this.migrations = migrations;
    }

    /** Queues an entry if it is a change, and returns whether it was. */
    boolean read(JsonCursor in, ChangeQueue queue, ToLongFunction<JsonCursor> ids) {
        SavedNode subject = null;
        SavedNode stranger = null;
        JsonCursor early = null;
        boolean hasComponents = false;
        in.beginObject();
        for (String key = in.nextKey(); key != null; key = in.nextKey()) {
            if (subject == null && VERBS.contains(key)) {
                verb = key;
                subject = in.tree();
            } else if (key.equals(OF)) {
                original = in.tree();
            } else if (key.equals(COMPONENTS) && !isBare()) {
                hasComponents = true;
                if (subject == null) {
                    // Only the verb says how they are read.
                    early = in.hold();
                } else {
                    components(in);
                }
            } else {
                stranger = stranger == null ? in.place() : stranger;
                in.skip();
            }
        }
        if (subject == null) {
            return false;
        }
        requireKeys(in, stranger, early, hasComponents);
        if (early != null) {
            components(early);
        }
        queue(subject, queue, ids);
        return true;
    }

    private void requireKeys(
            JsonCursor entry, @Nullable SavedNode stranger, @Nullable JsonCursor early, boolean hasComponents) {
        boolean isCopy = verb.equals("copy");
        SavedNode extra = stranger == null && isBare() && early != null ? early.place() : stranger;
        extra = extra == null && !isCopy ? original : extra;
        if (extra != null) {
            throw extra.noneOf(
                    verb.equals("despawn")
                            ? Collections.singletonList(verb)
                            : Arrays.asList(verb, isCopy ? OF : COMPONENTS));
        } else if (isCopy ? original == null : !isBare() && !hasComponents) {
            throw entry.place().lacks(isCopy ? OF : COMPONENTS);
        }
    }

    private boolean isBare() {
        return verb.equals("despawn") || verb.equals("copy");
    }

    private void components(JsonCursor saved) {
        if (!verb.equals("remove")) {
            rows = decoders.rows(migrations.components(saved));
            return;
        }
        JsonCursor in = migrations.removal(saved);
        decoders.begin(in);
        for (int component = decoders.next(in); component >= 0; component = decoders.next(in)) {
            removed.set(component);
            in.skip();
        }
    }

    private void queue(SavedNode subject, ChangeQueue queue, ToLongFunction<JsonCursor> ids) {
        long of = original == null ? 0 : original.asEntity().id();
        long id = verb.equals("spawn") || verb.equals("copy")
                ? ids.applyAsLong(subject.cursor())
                : subject.asEntity().id();
        int add = verb.equals("add") ? ChangeQueue.ADD : ChangeQueue.ADD_IF_ABSENT;
        switch (verb) {
            case "spawn" -> queue.spawnAs(id, rows);
            case "copy" -> queue.copyAs(id, of);
            case "add", "addIfAbsent" -> rows.forEach((component, row) -> queue.addCopy(add, id, component, row, 0));
            case "remove" -> removed.stream().forEach(component -> queue.remove(id, component));
            default -> queue.despawn(id);
        }
    }
}
