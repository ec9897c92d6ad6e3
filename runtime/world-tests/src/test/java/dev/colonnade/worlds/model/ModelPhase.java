package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Events;
import dev.colonnade.Rng;
import dev.colonnade.SystemException;
import dev.colonnade.Time;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One phase call on the model: its start and end, and the sources of rows that its systems draw on. */
final class ModelPhase {
    final Model model;
    final List<Runnable> onFailure = new ArrayList<>();
    private final String name;
    private final Set<String> disabled;

    private ModelPhase(Model model, String name) {
        this.model = model;
        this.name = name;
        disabled = Set.copyOf(model.disabled);
    }

    static void call(Model model, String name, float dt, Consumer<ModelPhase> systems) {
        if (dt < 0 || !Float.isFinite(dt)) {
            throw new ColonnadeException("The model takes no such dt.");
        }
        model.update();
        new ModelPhase(model, name).run(dt, systems);
    }

    void once(String system, Runnable body) {
        if (!disabled.contains(system)) {
            body.run();
        }
    }

    void perEntity(String system, Predicate<Kind> rows, BiConsumer<Entity, Rng> body) {
        once(system, () -> {
            long key = key(system);
            model.entities.matching(rows).forEach(entity -> body.accept(entity, new ModelRng(key, entity.id())));
        });
    }

    /** Runs a system whose condition holds, and otherwise lets its events wait. */
    void when(String system, boolean condition, Runnable body) {
        once(system, condition ? body : () -> model.events.cutBacklog(system));
    }

    boolean every(int calls) {
        return model.calls.getOrDefault(name, 0L) % calls == 0;
    }

    /** Every step and period is a whole number of beats, so this has no rounding to allow for. */
    boolean everySeconds(double seconds) {
        long period = beats(seconds);
        long now = beats(model.time.elapsed());
        return name.equals("tick")
                ? Math.floorDiv(now + beats(model.time.dt()) - 1, period) > Math.floorDiv(now - 1, period)
                : Math.floorDiv(now, period) > Math.floorDiv(model.drawnAt, period);
    }

    private static long beats(double seconds) {
        return Math.round(seconds * Dice.BEATS_A_SECOND);
    }

    void perChanged(String system, Predicate<Kind> rows, Consumer<Entity> body) {
        perEntity(system, rows, (entity, rng) -> model.marks.visit(system, entity, () -> body.accept(entity)));
    }

    void parentsFirst(String system, Predicate<Kind> rows, BiConsumer<Entity, Entity> body) {
        once(
                system,
                () -> model.hierarchy
                        .parentsFirst(model.entities.matching(rows))
                        .forEach(entity -> body.accept(entity, model.hierarchy.parent(entity))));
    }

    <E> void perEvent(String system, Class<E> type, BiConsumer<E, Rng> body) {
        withEvents(system, type, events -> {
            for (int ordinal = 0; ordinal < events.size(); ordinal++) {
                body.accept(events.get(ordinal), new ModelRng(key(system), ordinal));
            }
        });
    }

    <E> void withEvents(String system, Class<E> type, Consumer<Events<E>> body) {
        once(system, () -> body.accept(new ListedEvents<>(model.events.take(system, type))));
    }

    private void run(float dt, Consumer<ModelPhase> systems) {
        Time before = model.time;
        model.events.beginPhase();
        model.events.skipSeen();
        model.events.cutBacklogs(name, disabled);
        ModelEvents eventsBefore = model.events.copy();
        model.time = Time.of(dt, before.tick(), before.elapsed());
        try {
            model.walk(() -> systems.accept(this));
        } catch (SystemException failure) {
            model.dropPending();
            onFailure.forEach(Runnable::run);
            model.events.revertTo(eventsBefore);
            model.events.skip(reader -> reader.phase().equals(name));
            throw failure;
        } finally {
            model.time = before;
            model.events.skip(reader -> disabled.contains(reader.system()));
        }
        model.flush();
        model.calls.merge(name, 1L, Long::sum);
        if (name.equals("tick")) {
            model.time = Time.of(0, before.tick() + 1, before.elapsed() + dt);
        } else {
            model.drawnAt = beats(before.elapsed());
        }
    }

    private long key(String system) {
        return ModelRng.key(model.seed, system, model.calls.getOrDefault(name, 0L));
    }

    private record ListedEvents<E>(List<E> events) implements Events<E> {
        @Override
        public int size() {
            return events.size();
        }

        @Override
        public E get(int index) {
            return events.get(index);
        }

        @Override
        public Iterator<E> iterator() {
            return events.iterator();
        }
    }
}
