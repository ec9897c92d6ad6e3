package dev.colonnade.worlds.model;

import static dev.colonnade.worlds.model.Kind.with;
import static dev.colonnade.worlds.model.Kind.without;

import dev.colonnade.Entity;
import dev.colonnade.Pending;
import dev.colonnade.PendingDespawns;
import dev.colonnade.Spawner;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Hit;
import dev.colonnade.worlds.model.Realm.Hunter;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Mood;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Totals;
import dev.colonnade.worlds.model.Realm.Traits;
import dev.colonnade.worlds.model.Realm.Vec;
import dev.colonnade.worlds.model.Realm.Velocity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The systems of {@link Realm} on the model, in their listed order. One that takes only records and interfaces is
 * called as it is; one that takes a generated type is written again here.
 */
final class ModelSystems {
    private final ModelPhase phase;
    private final Model model;

    ModelSystems(ModelPhase phase) {
        this.phase = phase;
        model = phase.model;
    }

    void tick(Runnable script, Runnable errand) {
        motion();
        weather();
        wear();
        family();
        combat();
        new ModelFeud(phase).tick();
        smithy();
        phase.perEvent("Director.watch", Died.class, (death, rng) -> model.notes.add(death));
        phase.once("Director.act", script);
        phase.once("Director.command", errand);
        ledger();
    }

    void draw() {
        phase.withEvents("Effects.tally", Hit.class, hits -> model.totals = Effects.tally(hits, model.totals));
        phase.when("Effects.flicker", phase.everySeconds(1.1), () -> model.totals = Effects.flicker(model.totals));
        phase.perEntity(
                "Effects.shatter",
                with(Frozen.class),
                (e, rng) -> Effects.shatter(e, model::despawn, model.events::emit, rng));
        phase.perEvent("Screen.show", Hit.class, (hit, rng) -> model.hitsShown.add(hit));
    }

    private void motion() {
        phase.perEntity(
                "Motion.move",
                with(Position.class, Velocity.class).and(without(Frozen.class)),
                (e, rng) -> model.set(e, Motion.move(get(e, Position.class), get(e, Velocity.class), model.time)));
        phase.perEntity(
                "Motion.sink",
                with(Position.class, Frozen.class),
                (e, rng) -> model.set(e, Motion.sink(get(e, Position.class), model.time)));
        phase.perEntity("Motion.bounce", with(Position.class, Velocity.class), (e, rng) -> {
            Velocity velocity = get(e, Velocity.class);
            if (Math.abs(get(e, Position.class).at().x()) > 50) {
                model.set(e, new Velocity(-velocity.x(), velocity.y()));
            }
        });
        phase.perEntity("Motion.blow", with(Velocity.class, Health.class), (e, rng) -> {
            Velocity velocity = get(e, Velocity.class);
            model.set(e, new Velocity(velocity.x(), velocity.y() + model.rules.wind()));
        });
        Map<Entity, Position> chased = new LinkedHashMap<>();
        phase.perEntity("Motion.chase", with(Position.class, Target.class), (e, rng) -> {
            Vec at = get(e, Position.class).at();
            model.entities
                    .find(get(e, Target.class).prey(), Position.class)
                    .ifPresent(prey -> chased.put(
                            e, new Position(new Vec((at.x() + prey.at().x()) / 2, at.y()))));
        });
        chased.forEach(model::set);
    }

    private void weather() {
        phase.perEntity(
                "Weather.cool", with(Heat.class), (e, rng) -> model.set(e, Weather.cool(get(e, Heat.class), rng)));
        List<Heat> before = new ArrayList<>();
        model.entities.matching(with(Heat.class)).forEach(e -> before.add(get(e, Heat.class)));
        phase.perEntity("Weather.spread", with(Heat.class), (e, rng) -> {
            Heat other = before.get(rng.nextInt(before.size()));
            model.set(e, new Heat((get(e, Heat.class).degrees() + other.degrees()) / 2));
        });
        phase.perEntity("Weather.age", with(Traits.class), (e, rng) -> {
            Traits old = get(e, Traits.class);
            boolean bold = model.entities.find(e, Label.class).map(Label::mood).equals(Optional.of(Mood.WILD));
            model.set(e, new Traits(bold, old.rank(), (short) (old.age() + 1), old.initial(), old.genes()));
        });
        phase.perEntity(
                "Weather.scorch",
                with(Heat.class).or(with(Frozen.class)),
                (e, rng) -> model.entities
                        .find(e, Health.class)
                        .ifPresent(old -> model.set(e, new Health(old.points() - 1))));
        phase.perEntity(
                "Weather.fade",
                with(Heat.class).and(without(Health.class)),
                (e, rng) -> despawnIf(Weather.fade(get(e, Heat.class)), e));
    }

    private void wear() {
        phase.perChanged(
                "Wear.audit",
                with(Health.class),
                e -> model.digest(e.id() + get(e, Health.class).points()));
        phase.perChanged(
                "Wear.drag", with(Velocity.class, Heat.class), e -> model.set(e, Wear.drag(get(e, Velocity.class))));
        phase.when(
                "Wear.brake",
                phase.every(3),
                () -> phase.perChanged("Wear.brake", with(Velocity.class), e -> {
                    Velocity velocity = get(e, Velocity.class);
                    model.set(e, new Velocity(velocity.x(), velocity.y() / 2));
                }));
        Map<Entity, Integer> hunters = new HashMap<>();
        model.entities
                .matching(with(Target.class))
                .forEach(e -> hunters.merge(get(e, Target.class).prey(), 1, Integer::sum));
        phase.perEntity("Wear.cower", with(Health.class), (e, rng) -> {
            if (hunters.getOrDefault(e, 0) > 1) {
                model.set(e, new Health(get(e, Health.class).points() - 1));
            }
        });
        phase.when(
                "Wear.muster",
                phase.every(4),
                () -> model.entities.sort(
                        with(Position.class).and(without(Frozen.class)), e -> Wear.muster(get(e, Position.class))));
    }

    private void family() {
        phase.parentsFirst(
                "Family.follow",
                with(Position.class),
                (e, parent) -> model.entities
                        .find(parent, Position.class)
                        .ifPresent(above -> model.set(e, Family.follow(get(e, Position.class), above))));
        phase.parentsFirst(
                "Family.trace",
                kind -> true,
                (e, parent) -> model.digest(e.id()
                        + model.entities
                                .find(parent, Health.class)
                                .map(Health::points)
                                .orElse(0)));
        phase.parentsFirst("Family.inherit", with(Health.class), (e, parent) -> {
            model.marks.visit("Family.inherit", e, () -> {
                Family.inherit(e, get(e, Health.class), model.entities.find(parent, Health.class), model.events::emit);
                phase.onFailure.add(() -> {
                    if (!model.events.newsRead.contains(Hit.class)) {
                        model.marks.reparented(e);
                    }
                });
            });
            if (model.unborn().contains(parent)) {
                model.marks.reparented(e);
            }
        });
    }

    private void combat() {
        Realm.Crowd crowd = new Realm.Crowd();
        phase.once("Combat.count", () -> crowd.bodies = model.bodies().size());
        phase.perEntity(
                "Combat.attack",
                with(Target.class),
                (e, rng) -> Combat.attack(get(e, Target.class), model.events::emit, rng));
        phase.perEvent(
                "Combat.suffer",
                Hit.class,
                (hit, rng) -> model.entities
                        .find(hit.victim(), Health.class)
                        .ifPresent(old -> model.set(hit.victim(), new Health(old.points() - hit.damage()))));
        phase.when(
                "Combat.echo",
                Combat.windy(model.rules),
                () -> phase.perEvent(
                        "Combat.echo",
                        Hit.class,
                        (hit, rng) -> Combat.echo(hit, rng).ifPresent(model.events::emit)));
        phase.perEntity(
                "Combat.mourn",
                with(Health.class),
                (e, rng) -> Combat.mourn(e, get(e, Health.class), model.entities.find(e, Label.class))
                        .ifPresent(model.events::emit));
        phase.perEntity("Combat.die", with(Health.class), (e, rng) -> despawnIf(Combat.die(get(e, Health.class)), e));
        phase.perEntity(
                "Combat.devour",
                with(Target.class),
                (e, rng) -> Combat.devour(
                        e,
                        get(e, Target.class),
                        despawnsIn(model.pending),
                        model::despawn,
                        model.changes(Target.class),
                        rng));
        phase.perEntity(
                "Combat.chill",
                with(Position.class),
                (e, rng) -> Combat.chill(e, model.changes(Frozen.class), model.changes(Heat.class), rng));
        Spawner<Hunter> hunters = hunter -> model.spawn(Parts.of(hunter));
        phase.perEntity(
                "Combat.breed",
                with(Position.class),
                (e, rng) -> Combat.breed(
                        e, get(e, Position.class), hunters, model.changes(Velocity.class), crowd, model.rules, rng));
        phase.when(
                "Combat.haunt",
                phase.every(2),
                () -> phase.withEvents(
                        "Combat.haunt",
                        Died.class,
                        deaths -> Combat.haunt(deaths, ember -> model.spawn(Parts.of(ember)))));
    }

    private void smithy() {
        phase.perEntity(
                "Smithy.curse",
                with(Target.class),
                (e, rng) -> Smithy.curse(
                        e, new Smithy.Curse(model.changes(Traits.class), model.events::emit, rng, model.time)));
        phase.perEntity("Smithy.craft", with(Traits.class), (e, rng) -> ModelCommands.forge(model, e, rng));
        PendingDespawns doomed = despawnsIn(new HashSet<>(model.pending));
        Pending<Position> positions = new ModelOutlook(model).of(Position.class);
        phase.perEntity(
                "Smithy.foretell",
                with(Target.class),
                (e, rng) -> Smithy.foretell(e, get(e, Target.class), positions, doomed)
                        .ifPresent(model.events::emit));
    }

    private void ledger() {
        phase.once("Ledger.reset", () -> model.totals = Ledger.reset(model.totals));
        phase.once("Ledger.sum", model::flush);
        phase.perEntity("Ledger.sum", with(Position.class).and(kind -> Ledger.mostly(model.time)), (e, rng) -> {
            float sum = model.totals.sum() * 0.75f + get(e, Position.class).at().x();
            model.totals = new Totals(sum, model.totals.hits());
        });
        phase.perEntity(
                "Ledger.rename", with(Traits.class), (e, rng) -> Ledger.rename(e, model.changes(Label.class), rng));
    }

    private <C> C get(Entity entity, Class<C> type) {
        return model.entities.get(entity, type);
    }

    private static PendingDespawns despawnsIn(Collection<Change> queue) {
        return entity -> !entity.equals(Entity.NONE) && queue.contains(new Change.Despawn(entity));
    }

    private void despawnIf(boolean condition, Entity entity) {
        if (condition) {
            model.despawn(entity);
        }
    }
}
