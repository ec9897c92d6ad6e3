package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The lifecycle systems of {@link Realm} on the model. Each call keeps the values from the moment of its change. */
final class ModelRites {
    private final Model model;
    private final List<Runnable> due = new ArrayList<>();

    ModelRites(Model model) {
        this.model = model;
    }

    void arrived(Entity e, Predicate<Class<?>> moved) {
        note(
                "Director.summon",
                e,
                moved,
                Heat.class,
                (heat, rng) -> Optional.ofNullable(model.summons.poll()).ifPresent(Runnable::run));
        note("Director.hang", e, moved, Label.class, (label, rng) -> model.notes.add(List.of("hang", e, label)));
        note("Rites.quench", e, moved, Frozen.class, (frozen, rng) -> Rites.quench(e, model.changes(Heat.class)));
        note("Rites.startle", e, moved, Target.class, (target, rng) -> Rites.startle(target, model::despawn, rng));
        note("Omens.mimic", e, moved, Target.class, (target, rng) -> ModelCommands.forge(model, target.prey(), rng));
        note("Omens.christen", e, moved, Traits.class, (traits, rng) -> ModelCommands.forge(model, e, rng));
    }

    void leaving(Entity e, Predicate<Class<?>> moved) {
        note(
                "Director.unhang",
                e,
                moved,
                Label.class,
                (label, rng) -> model.notes.add(
                        List.of("unhang", e, label, model.hierarchy.lastParent(e, model.entities.isAlive(e)))));
        model.entities
                .find(e, Health.class)
                .ifPresent(health -> note(
                        "Rites.grieve",
                        e,
                        moved,
                        Target.class,
                        (target, rng) ->
                                Rites.grieve(e, target, health, model.changes(Frozen.class), model.events::emit)));
        note(
                "Rites.commemorate",
                e,
                moved,
                Heat.class,
                (heat, rng) -> Rites.commemorate(heat, sign -> model.spawn(Parts.of(sign)), rng));
    }

    /** Puts the listeners' calls behind the others. */
    void append(List<Runnable> calls) {
        due.addAll(calls);
    }

    boolean areDue() {
        return !due.isEmpty();
    }

    void runRound() {
        due.forEach(Runnable::run);
        due.clear();
        model.hierarchy.departed.clear();
        model.calls.merge("lifecycle", 1L, Long::sum);
    }

    private <C> void note(
            String system, Entity entity, Predicate<Class<?>> moved, Class<C> trigger, BiConsumer<C, Rng> body) {
        boolean off = model.disabled.contains(system);
        if (moved.test(trigger) && off && system.startsWith("Director.")) {
            // A muted instance system's call still makes a round.
            model.entities.find(entity, trigger).ifPresent(value -> due.add(() -> {}));
        } else if (moved.test(trigger) && !off) {
            model.entities
                    .find(entity, trigger)
                    .ifPresent(value -> due.add(() -> body.accept(value, model.lifecycleRng(system, entity))));
        }
    }
}
