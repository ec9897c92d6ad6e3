package dev.colonnade.worlds.model;

import static dev.colonnade.worlds.model.Kind.with;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Target;
import java.util.List;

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
        if (Ledger.mostly(model.time)) {
            phase.perEntity("Feud.avenge", with(Target.class), (e, rng) -> avenge(e));
        }
        if (phase.everySeconds(0.7)) {
            List<Entity> sources = model.entities.matching(with(Heat.class));
            phase.perEntity("Feud.radiate", with(Heat.class), (e, rng) -> radiate(e, sources.get(0)));
        }
    }

    private void drain(Entity self) {
        Entity prey = model.entities.get(self, Target.class).prey();
        if (model.entities.find(prey, Health.class).isPresent()) {
            model.set(self, new Health(points(self) + 1));
            model.set(prey, new Health(points(prey) - 1));
            model.set(self, new Health(Math.min(points(self), 11)));
        }
    }

    private void avenge(Entity self) {
        Entity prey = model.entities.get(self, Target.class).prey();
        model.entities.find(prey, Target.class).ifPresent(next -> {
            model.set(self, next);
            model.set(prey, new Target(self));
        });
    }

    private void radiate(Entity self, Entity first) {
        model.set(self, new Heat(degrees(self) + 1));
        model.set(first, new Heat((degrees(first) + degrees(self)) / 2));
    }

    private int points(Entity entity) {
        return model.entities.get(entity, Health.class).points();
    }

    private double degrees(Entity entity) {
        return model.entities.get(entity, Heat.class).degrees();
    }
}
