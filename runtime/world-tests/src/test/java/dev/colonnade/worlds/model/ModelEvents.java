package dev.colonnade.worlds.model;

import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Hit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Events as a mailbox for each reading system. */
final class ModelEvents {
    static final int BACKLOG = 6;

    record Reader(String system, String phase, Class<?> event) {}

    static final List<Reader> READERS = List.of(
            new Reader("Combat.suffer", "tick", Hit.class),
            new Reader("Combat.echo", "tick", Hit.class),
            new Reader("Combat.haunt", "tick", Died.class),
            new Reader("Director.watch", "tick", Died.class),
            new Reader("Effects.tally", "draw", Hit.class),
            new Reader("Screen.show", "draw", Hit.class));

    /** The instance systems that only show events, and are not taken back by a rollback. */
    private static final Set<String> OBSERVERS = Set.of("Director.watch", "Screen.show");

    /** An event, and the readers that have ever ended a call past it. Copies of a model share it. */
    private record Mail(Record event, Set<String> passedBy) {}

    private final Map<String, List<Mail>> unread = new HashMap<>();
    private final Map<String, Long> lost = new HashMap<>();

    /** What each reader has missed since its last call. A rollback forgets it. */
    private final Map<String, List<Mail>> missed = new HashMap<>();

    /** The types of which a static system has taken an event that the running phase emitted. */
    final Set<Class<?>> newsRead = new HashSet<>();

    private final Set<Record> news = Collections.newSetFromMap(new IdentityHashMap<>());

    ModelEvents() {
        READERS.forEach(reader -> unread.put(reader.system, new ArrayList<>()));
    }

    void beginPhase() {
        news.clear();
        newsRead.clear();
    }

    void emit(Record event) {
        news.add(event);
        for (Reader reader : READERS) {
            if (reader.event == event.getClass()) {
                unread.get(reader.system).add(new Mail(event, new HashSet<>()));
            }
        }
    }

    <E> List<E> take(String system, Class<E> type) {
        List<E> events = new ArrayList<>();
        pass(system, unread.get(system));
        pass(system, missedBy(system));
        missed.remove(system);
        unread.put(system, new ArrayList<>()).forEach(mail -> events.add(type.cast(mail.event)));
        if (!OBSERVERS.contains(system) && events.stream().anyMatch(news::contains)) {
            newsRead.add(type);
        }
        return events;
    }

    long lost(String system) {
        return lost.getOrDefault(system, 0L);
    }

    /** Drops from the observers' mailboxes what a rollback has put back. */
    void skipSeen() {
        OBSERVERS.forEach(system -> unread.get(system).removeIf(mail -> mail.passedBy.contains(system)));
    }

    /** Makes every event one that nobody has passed, as it is after a load or in another world. */
    void renew() {
        unread.values().forEach(mailbox -> mailbox.replaceAll(mail -> new Mail(mail.event, new HashSet<>())));
    }

    private List<Mail> missedBy(String system) {
        return missed.computeIfAbsent(system, name -> new ArrayList<>());
    }

    private static void pass(String system, List<Mail> mails) {
        mails.forEach(mail -> mail.passedBy.add(system));
    }

    /** Cuts the mailboxes that a call of this phase will not empty. */
    void cutBacklogs(String phase, Set<String> disabled) {
        for (Reader reader : READERS) {
            if (!reader.phase.equals(phase) && !disabled.contains(reader.system)) {
                cutBacklog(reader.system);
            }
        }
    }

    void cutBacklog(String system) {
        List<Mail> mailbox = unread.getOrDefault(system, List.of());
        int excess = mailbox.size() - BACKLOG;
        if (excess > 0) {
            missedBy(system).addAll(mailbox.subList(0, excess));
            mailbox.subList(0, excess).clear();
            lost.merge(system, (long) excess, Long::sum);
        }
    }

    /** Forgets what was emitted since a copy was made. Losses stay counted. */
    void revertTo(ModelEvents earlier) {
        unread.putAll(earlier.unread);
    }

    void skip(Predicate<Reader> readers) {
        for (Reader reader : READERS) {
            if (readers.test(reader)) {
                missedBy(reader.system).addAll(unread.get(reader.system));
                unread.get(reader.system).clear();
            }
        }
    }

    ModelEvents copy() {
        ModelEvents copy = new ModelEvents();
        unread.forEach((system, events) -> copy.unread.get(system).addAll(events));
        copy.lost.putAll(lost);
        return copy;
    }
}
