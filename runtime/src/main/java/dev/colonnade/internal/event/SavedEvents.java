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
    private final Map<String, Integer> savedCounts = new HashMap<>();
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
        SavedNode entry = in.tree();
        if (entry.members().size() != 1) {
            throw entry.fault("An event has one key, its type, but this has "
                    + entry.members().size() + ".");
        }
        String name = entry.keys().get(0);
        Source source = new Source(name, savedCounts.merge(name, 1, Integer::sum) - 1);
        decoders.resolve(data.migrated(entry, Migration::event)).forEach((event, node) -> {
            RowBuffer<?> buffer = events[event];
            buffer.makeRoom(1);
            decoders.read(event, node, buffer.columns(), buffer.commit());
            sources.get(event).add(source);
        });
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
            read.put(node.name(), node.get("read").whole(0, savedCounts.getOrDefault(node.name(), 0)));
            if (place != null) {
                place.lost = node.get("lost").whole(0, Long.MAX_VALUE);
            }
        }
        places.forEach((event, place) -> {
            for (Source source : sources.get(event)) {
                if (source.ordinal >= read.getOrDefault(source.name, 0L)) {
                    break;
                }
                place.read++;
            }
        });
        return places;
    }

    static final class Place {
        int read;
        long lost;
    }

    private static final class Source {
        final String name;
        final int ordinal;

        Source(String name, int ordinal) {
            this.name = name;
            this.ordinal = ordinal;
        }
    }
}
