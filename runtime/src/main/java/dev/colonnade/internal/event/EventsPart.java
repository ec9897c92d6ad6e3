package dev.colonnade.internal.event;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.DataWriter;
import dev.colonnade.internal.codec.TypeDecoders;
import dev.colonnade.internal.column.RowBuffer;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The events that some reader has not seen, and each reader's place in them. */
public final class EventsPart implements StatePart<EventsPart.State> {
    private final Registry<RecordType<?>> types;
    private final EventLog<?>[] logs;
    private final Guard guard;

    /** Whether its snapshots number the events, which changes what observers skip after a restore. */
    private final boolean numbers;

    public EventsPart(Registry<RecordType<?>> types, EventLog<?>[] logs, Guard guard, boolean numbers) {
        this.numbers = numbers;
        this.types = types;
        this.logs = logs;
        this.guard = guard;
    }

    /** Returns the log's record of an event that came from outside. */
    public static Map<String, Object> logRecord(DataWriter data, EventLog<?> log, int row) {
        return Plain.object("send", data.named(log.buffer.columns(), row));
    }

    @Override
    public State newState() {
        return new State(logs);
    }

    @Override
    public void capture(State state) {
        state.source = numbers ? this : null;
        for (int event = 0; event < logs.length; event++) {
            EventLog<?> log = logs[event];
            state.events[event].truncate(0);
            state.events[event].addAll(log.buffer.columns(), log.start, log.buffer.size() - log.start);
            for (int i = 0; i < log.readers.size(); i++) {
                state.read[event][i] = log.readers.get(i).next - log.start;
                state.lost[event][i] = log.readers.get(i).lost;
                if (numbers && log.serials == null && log.readers.get(i).observes) {
                    log.serials = new Serials();
                }
            }
            if (numbers && log.serials != null) {
                log.serials.capture(log.start, log.buffer.size(), state.serials[event]);
            }
        }
    }

    @Override
    public void prepare(State state) {
        for (int event = 0; event < logs.length; event++) {
            logs[event].buffer.makeRoom(state.events[event].size() - logs[event].buffer.size());
        }
    }

    @Override
    public void install(State state) {
        for (int event = 0; event < logs.length; event++) {
            EventLog<?> log = logs[event];
            log.sentBeforeStart = log.sent() - state.events[event].size();
            log.buffer.truncate(0);
            log.buffer.addAll(state.events[event].columns(), 0, state.events[event].size());
            log.start = 0;
            for (int i = 0; i < log.readers.size(); i++) {
                log.readers.get(i).next = state.read[event][i];
                log.readers.get(i).lost = state.lost[event][i];
                log.readers.get(i).passed = 0;
            }
            if (log.serials != null && state.source == this) {
                log.serials.copy(state.serials[event], 0);
                log.rolledBack = true;
            } else if (log.serials != null) {
                log.serials.clear();
            }
        }
    }

    /** Leaves out the places of instance systems, since peers may draw at different rates. */
    @Override
    public void hash(Digest digest) {
        for (EventLog<?> log : logs) {
            for (int i = 0; i < log.readers.size(); i++) {
                EventReader<?> reader = log.readers.get(i);
                int unread = log.buffer.size() - reader.next;
                if (!reader.system.instance && (unread > 0 || reader.lost > 0)) {
                    long counts = Hashes.fold(Hashes.fold(reader.system.nameHash(), reader.lost), unread);
                    digest.add(Hashes.fold(counts, digest.hasher().records(log.buffer.columns(), reader.next, unread)));
                }
            }
        }
    }

    @Override
    public void write(SaveOutput save) {
        Map<SystemSpec, Map<String, Object>> places = new LinkedHashMap<>();
        for (EventLog<?> log : logs) {
            for (EventReader<?> reader : log.readers) {
                if (reader.next > log.start || reader.lost > 0) {
                    Map<String, Object> place = Plain.object("read", reader.next - log.start);
                    place.put("lost", reader.lost);
                    places.computeIfAbsent(reader.system, system -> new TreeMap<>())
                            .put(log.type.name(), place);
                }
            }
        }
        places.forEach((system, byEvent) -> save.systemMember(system, "events", byEvent));
        save.array("events", out -> {
            for (EventLog<?> log : logs) {
                for (int row = log.start; row < log.buffer.size(); row++) {
                    out.value(save.data().named(log.buffer.columns(), row));
                }
            }
        });
    }

    @Override
    public void read(State state, SaveInput save) {
        SavedEvents saved = new SavedEvents(types, save.data(), state.events);
        save.each("events", saved::event);
        save.perSystem("events", (system, entry) -> {
            Map<Integer, SavedEvents.Place> places =
                    saved.places(system, entry.orEmpty("events", SavedNode.Kind.OBJECT));
            places.forEach((event, place) -> {
                for (int i = 0; i < logs[event].readers.size(); i++) {
                    if (logs[event].readers.get(i).system == system) {
                        state.read[event][i] = place.read;
                        state.lost[event][i] = place.lost;
                    }
                }
            });
        });
    }

    @Override
    public void replay(LogInput log) {
        TypeDecoders decoders = log.data().decoders(types);
        log.on(
                "send",
                value -> decoders.rows(value).forEach((event, row) -> {
                    logs[event].buffer.addAll(row, 0, 1);
                    logs[event].afterSend(guard);
                }));
    }

    /** All by event, and then by reader. */
    public static final class State {
        private final RowBuffer<?>[] events;

        /** How many of the events the reader has seen. */
        private final int[][] read;

        private final long[][] lost;
        private final Serials[] serials;

        /** The part that captured it, which alone knows its serials. */
        private @Nullable EventsPart source;

        private State(EventLog<?>[] logs) {
            events = new RowBuffer<?>[logs.length];
            read = new int[logs.length][];
            lost = new long[logs.length][];
            serials = new Serials[logs.length];
            for (int event = 0; event < logs.length; event++) {
                serials[event] = new Serials();
                events[event] = new RowBuffer<>(logs[event].type);
                read[event] = new int[logs[event].readers.size()];
                lost[event] = new long[logs[event].readers.size()];
            }
        }
    }
}
