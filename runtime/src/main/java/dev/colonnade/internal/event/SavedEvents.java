package dev.colonnade.internal.event;

import dev.colonnade.Migration;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.codec.TypeDecoders;
import dev.colonnade.internal.column.RowBuffer;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a save's events, and then its systems' places in them.
 *
 * <p>A place counts events as they were saved. A migration may drop or retype some, so each event that is kept
 * remembers which it was.
 */
final class SavedEvents {
    private final Registry<RecordType<?>> types;
    private final DataReader data;
    private final TypeDecoders decoders;
    private final RowBuffer<?>[] events;
    private final Map<String, int[]> savedCounts = new HashMap<>();
    private final List<List<Source>> sources = new ArrayList<>();

    SavedEvents(Registry<RecordType<?>> types, DataReader data, RowBuffer<?>[] events) {
        this.types = types;
        this.data = data;
        this.events = events;
        decoders = data.decoders(types);
        for (int i = 0; i < events.length; i++) {
            sources.add(new ArrayList<>());
        }
    }

    void event(JsonCursor in) {
        if (data.migrates()) {
            migrate(in.tree());
            return;
        }
        int keys = 0;
        decoders.begin(in);
        for (String name = in.nextKey(); name != null; name = in.nextKey()) {
            if (++keys > 1) {
                in.skip();
                continue;
            }
            int ordinal = count(name);
            int event = decoders.typeOf(name, in);
            if (event >= 0) {
                keep(event, in, name, ordinal);
            }
        }
        requireOneKey(keys, in);
    }

    private void migrate(SavedNode entry) {
        JsonCursor in = entry.cursor();
        requireOneKey(entry.members().size(), in);
        String name = entry.keys().get(0);
        int ordinal = count(name);
        data.migrated(entry, Migration::event);
        decoders.begin(in);
        for (int event = decoders.next(in); event >= 0; event = decoders.next(in)) {
            keep(event, in, name, ordinal);
        }
    }

    private static void requireOneKey(int keys, JsonCursor entry) {
        if (keys != 1) {
            throw entry.fault("An event has one key, its type, but this has " + keys + ".");
        }
    }

    /** Counts an event, and returns how many were saved under its name before it. */
    private int count(String name) {
        return savedCounts.computeIfAbsent(name, unused -> new int[1])[0]++;
    }

    private void keep(int event, JsonCursor in, String name, int ordinal) {
        RowBuffer<?> buffer = events[event];
        buffer.makeRoom(1);
        decoders.read(event, in, buffer.columns(), buffer.commit());
        List<Source> runs = sources.get(event);
        Source last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (last != null && last.end == ordinal && last.name.equals(name)) {
            last.end++;
        } else {
            runs.add(new Source(name, ordinal));
        }
    }

    /** Returns a system's place in each event that it reads, by the event's index. */
    Map<Integer, Place> places(SystemSpec system, SavedNode saved) {
        Map<Integer, Place> places = new HashMap<>();
        for (String received : system.events) {
            places.put(types.indexOf(received), new Place());
        }
        Map<String, Long> read = new HashMap<>();
        for (SavedNode node : saved.members().values()) {
            node.allow("read", "lost");
            int event = decoders.find(node.name());
            Place place = places.get(event);
            boolean migratedAway = event < 0 && savedCounts.containsKey(node.name());
            if (place == null && !migratedAway) {
                data.unknown(node, "event", Arrays.asList(system.events));
            }
            read.put(node.name(), node.get("read").whole(0, savedCounts.getOrDefault(node.name(), new int[1])[0]));
            if (place != null) {
                place.lost = node.get("lost").whole(0, Long.MAX_VALUE);
            }
        }
        places.forEach((event, place) -> {
            for (Source source : sources.get(event)) {
                int seenUpTo = read.getOrDefault(source.name, 0L).intValue();
                place.read += Math.max(0, Math.min(seenUpTo, source.end) - source.first);
                if (seenUpTo < source.end) {
                    break;
                }
            }
        });
        return places;
    }

    static final class Place {
        int read;
        long lost;
    }

    /** A run of kept events that were saved in a row under one name. */
    private static final class Source {
        final String name;
        final int first;
        int end;

        Source(String name, int ordinal) {
            this.name = name;
            first = ordinal;
            end = ordinal + 1;
        }
    }
}
