package dev.colonnade.worlds.model;

import static dev.colonnade.worlds.model.Kind.with;
import static dev.colonnade.worlds.model.Kind.without;

import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Traits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A listener of {@link Realm} on the model. */
record ModelListener(String system, On on, Predicate<Kind> filter, Consumer<ModelListener.Visit> body) {
    enum On {
        UNMATCH,
        MATCH,
        RESTORE
    }

    /** One call. The row is the live one, or for an unmatch the last that matched. */
    record Visit(Model model, Entity self, Map<Class<?>, Record> row, Rng rng) {
        <C> C get(Class<C> type) {
            return type.cast(row.get(type));
        }

        <C> Optional<C> find(Class<C> type) {
            return Optional.ofNullable(get(type));
        }

        /** An unmatch in a load or a restore sees the links of the state that is gone. */
        Entity parent() {
            return model.rewinding
                    ? model.hierarchy.replaced.getOrDefault(self, Entity.NONE)
                    : model.hierarchy.lastParent(self, model.entities.isAlive(self));
        }
    }

    private static final Predicate<Kind> BOUND = with(Label.class).and(without(Frozen.class));

    private static final Predicate<Kind> AILING =
            with(Health.class).and(with(Heat.class).or(with(Frozen.class)));

    /** In the order of their calls: by kind, then as listed. */
    static final List<ModelListener> ALL = List.of(
            new ModelListener("Mirror.release", On.UNMATCH, BOUND, ModelListener::release),
            new ModelListener("Mirror.forsake", On.UNMATCH, AILING, ModelListener::forsake),
            new ModelListener(
                    "Omens.part", On.UNMATCH, with(Health.class).and(without(Frozen.class)), ModelListener::part),
            new ModelListener(
                    "Omens.haggle",
                    On.UNMATCH,
                    with(Traits.class).and(without(Health.class)),
                    visit -> ModelCommands.forge(visit.model, visit.self, visit.rng)),
            new ModelListener(
                    "Feud.kindle",
                    On.MATCH,
                    with(Position.class, Heat.class),
                    visit -> visit.model.set(visit.self, Feud.kindle(visit.get(Heat.class), visit.rng))),
            new ModelListener("Mirror.bind", On.MATCH, BOUND, ModelListener::bind),
            new ModelListener("Mirror.mend", On.MATCH, AILING, ModelListener::mend),
            new ModelListener(
                    "Omens.greet",
                    On.MATCH,
                    with(Health.class, Target.class).and(without(Frozen.class)),
                    ModelListener::greet),
            new ModelListener(
                    "Mirror.rebuild",
                    On.RESTORE,
                    with(Label.class),
                    visit -> visit.model.notes.add(List.of("rebuild", visit.self, visit.get(Label.class)))));

    boolean isInstance() {
        return system.startsWith("Mirror.");
    }

    /** The row is null for an entity that is not alive. */
    boolean matches(Map<Class<?>, Record> row) {
        return row != null && filter.test(Kind.of(row.keySet()));
    }

    void call(Model model, Entity entity, Map<Class<?>, Record> row) {
        body.accept(new Visit(model, entity, row, model.lifecycleRng(system, entity)));
    }

    private static void release(Visit visit) {
        visit.model.notes.add(List.of("release", visit.self, visit.get(Label.class)));
        if (!visit.model.rewinding) {
            visit.model.events.emit(new Died(visit.self, null));
        }
    }

    private static void forsake(Visit visit) {
        visit.model.notes.add(
                List.of("forsake", visit.self, visit.get(Health.class), visit.find(Position.class), visit.parent()));
    }

    private static void part(Visit visit) {
        visit.model.digest(
                Omens.parting(visit.self, visit.get(Health.class), visit.find(Target.class), visit.parent()));
    }

    private static void bind(Visit visit) {
        Label label = visit.get(Label.class);
        visit.model.notes.add(List.of("bind", visit.self, label));
        visit.row.put(Label.class, label.withWidth(label.width() + 10));
    }

    private static void mend(Visit visit) {
        Model model = visit.model;
        Health health = visit.get(Health.class);
        model.notes.add(List.of("mend", visit.self, health));
        if (model.rewinding) {
            model.misusedRewind |= health.points() < 5;
            return;
        }
        if (health.points() < 5) {
            model.set(visit.self, new Health(5));
        }
        if (health.points() == 7 && !new ModelOutlook(model).of(Target.class).has(visit.self)) {
            new ModelCommands(model).addIfAbsent(visit.self, new Target(visit.self));
        }
    }

    private static void greet(Visit visit) {
        visit.model.digest(visit.self.id() + visit.parent().id());
        int points = visit.get(Health.class).points();
        if (points % 2 == 0) {
            visit.model.set(visit.self, new Health(points + 1));
        }
    }
}
