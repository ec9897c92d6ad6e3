package dev.colonnade.worlds.model;

import static dev.colonnade.worlds.model.Kind.with;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Target;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The systems of {@link Feud} on the model, where every write is seen at once. */
final class ModelFeud {
    private final ModelPhase phase;
    private final Model model;

    ModelFeud(ModelPhase phase) {
        this.phase = phase;
        model = phase.model;
    }

    void tick() {
        if (!Combat.windy(model.rules)) {
            return;
        }
        phase.perEntity("Feud.drain", with(Health.class, Target.class), (e, rng) -> drain(e));
        phase.perChanged("Feud.infect", with(Health.class, Target.class), this::infect);
        if (Ledger.mostly(model.time)) {
            Map<Entity, Entity> indexed = new HashMap<>();
            model.entities.matching(with(Target.class)).forEach(e -> indexed.put(e, prey(e)));
            phase.perEntity("Feud.avenge", with(Target.class), (e, rng) -> avenge(e, indexed));
        }
        if (phase.everySeconds(0.7)) {
            List<Entity> sources = model.entities.matching(with(Heat.class));
            phase.perEntity("Feud.radiate", with(Heat.class), (e, rng) -> radiate(e, sources.get(0)));
        }
    }

    private void drain(Entity self) {
        Entity prey = prey(self);
        if (model.entities.find(prey, Health.class).isPresent()) {
            model.set(self, new Health(points(self) + 1));
            model.set(prey, new Health(points(prey) - 1));
            model.set(self, new Health(Math.min(points(self), 11)));
        }
    }

    private void infect(Entity self) {
        Entity prey = prey(self);
        if (points(self) % 4 == 0 && model.entities.find(prey, Health.class).isPresent()) {
            model.set(prey, new Health(points(prey) - 1));
        }
    }

    /** Until the system ends, the index follows only the writes by id. */
    private void avenge(Entity self, Map<Entity, Entity> indexed) {
        Entity prey = prey(self);
        model.entities.find(prey, Target.class).ifPresent(next -> {
            model.set(self, next);
            model.set(prey, new Target(self));
            indexed.put(prey, self);
            model.digest(Collections.frequency(indexed.values(), self));
        });
    }

    private void radiate(Entity self, Entity first) {
        model.set(self, new Heat(degrees(self) + 1));
        model.set(first, new Heat((degrees(first) + degrees(self)) / 2));
    }

    private Entity prey(Entity hunter) {
        return model.entities.get(hunter, Target.class).prey();
    }

    private int points(Entity entity) {
        return model.entities.get(entity, Health.class).points();
    }

    private double degrees(Entity entity) {
        return model.entities.get(entity, Heat.class).degrees();
    }
}
