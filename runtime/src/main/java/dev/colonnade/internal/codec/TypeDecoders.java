package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.History;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.LikelyKey;
import dev.colonnade.internal.json.SavedNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads objects that are keyed by a world's components, resources or events, under present or former names. It is in
 * one such object at a time.
 */
public final class TypeDecoders {
    private final Registry<RecordType<?>> types;
    private final SaveSettings settings;
    private final Entry[] entries;
    private final Map<String, Entry> byName = new HashMap<>();

    /** Counts the objects that were begun, so that no type's mark of having been met needs clearing. */
    private long objects;

    /** The type that followed each type last time, as it probably will again. The last place is for an object's start. */
    private final int[] followers;

    private int previous;

    TypeDecoders(Registry<RecordType<?>> types, SaveSettings settings) {
        this.types = types;
        this.settings = settings;
        entries = new Entry[types.size()];
        followers = new int[entries.length + 1];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = new Entry(i, types.nameOf(i), types.get(i).history());
            byName.put(types.nameOf(i), entries[i]);
        }
        for (Entry entry : entries) {
            for (String former : entry.history.formerNames("")) {
                Entry other = types.find(former) < 0 ? byName.put(former, entry) : null;
                if (other != null && other != entry) {
                    throw new ColonnadeException(types.nameOf(other.index) + " and " + types.nameOf(entry.index)
                            + " are both @Formerly(\"" + former + "\"). Keep one, and fill the other in a migration.");
                }
            }
        }
    }

    /** Returns the index of the type that has or had a name, or -1. */
    public int find(String name) {
        Entry entry = byName.get(name);
        return entry == null ? -1 : entry.index;
    }

    public void begin(JsonCursor in) {
        in.beginObject();
        objects++;
        previous = entries.length;
    }

    /** Moves to the next member that is not dropped, and returns the index of its type, or -1 at the end. */
    public int next(JsonCursor in) {
        Entry likely = entries.length == 0 ? null : entries[followers[previous]];
        for (String key = in.nextKey(likely == null ? null : likely.key); key != null; key = in.nextKey()) {
            int type = likely != null && key.equals(likely.name) ? meet(likely, key, in) : typeOf(key, in);
            if (type >= 0) {
                followers[previous] = type;
                previous = type;
                return type;
            }
        }
        return -1;
    }

    /** Returns the index of the present member's type. If the member is dropped, it skips it and returns -1. */
    public int typeOf(String key, JsonCursor in) {
        Entry entry = byName.get(key);
        if (entry == null) {
            drop(key, in);
            return -1;
        }
        return meet(entry, key, in);
    }

    private int meet(Entry entry, String key, JsonCursor in) {
        if (entry.metIn == objects) {
            throw in.fault(
                    "This and \"" + entry.metAs + "\" both stand for " + types.nameOf(entry.index) + ". Keep one.");
        }
        entry.metIn = objects;
        entry.metAs = key;
        return entry.index;
    }

    private void drop(String key, JsonCursor in) {
        if (!settings.dropsUnknown()) {
            List<String> known = new ArrayList<>();
            types.all().forEach(type -> known.add(type.name()));
            throw ValueDecoder.unknown(in.place(), types.kind(), key, known);
        }
        in.skip();
    }

    /** Reads the present value into a row, whose transient fields it leaves alone. */
    public void read(int type, JsonCursor in, Columns<?> columns, int row) {
        Entry entry = entries[type];
        if (entry.decoder == null) {
            entry.decoder = new RecordDecoder(types.get(type), entry.history, settings);
        }
        entry.decoder.read(in, columns, row);
    }

    /** Reads each member of an object into a row of its own, by the index of its type. */
    public SortedMap<Integer, Columns<?>> rows(JsonCursor in) {
        SortedMap<Integer, Columns<?>> rows = new TreeMap<>();
        begin(in);
        for (int type = next(in); type >= 0; type = next(in)) {
            Columns<?> row = new Columns<>(types.get(type), 1);
            read(type, in, row, 0);
            rows.put(type, row);
        }
        return rows;
    }

    public SortedMap<Integer, Columns<?>> rows(SavedNode object) {
        return rows(object.cursor());
    }

    private static final class Entry {
        final int index;
        final String name;
        final LikelyKey key;
        final History history;

        /** Made on first use, since a prefab has few of the types. */
        @Nullable
        RecordDecoder decoder;

        long metIn;
        String metAs = "";

        Entry(int index, String name, History history) {
            this.name = name;
            key = new LikelyKey(name);
            this.index = index;
            this.history = history;
        }
    }
}
