package dev.colonnade.worlds.model;

import dev.colonnade.Changes;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.NoSuchEntityException;
import dev.colonnade.Rng;
import dev.colonnade.Time;
import dev.colonnade.worlds.model.Realm.Body;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Hit;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Rules;
import dev.colonnade.worlds.model.Realm.Totals;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a {@link Realm} should do, in plain collections and one change at a time. It uses none of the engine. */
final class Model {
    final long seed;
    final List<Change> pending = new ArrayList<>();
    final Set<String> disabled = new HashSet<>();
    final Map<String, Long> calls = new HashMap<>();
    final List<Object> notes = new ArrayList<>();
    final List<Hit> hitsShown = new ArrayList<>();
    final Deque<Runnable> summons = new ArrayDeque<>();
    final ModelHierarchy hierarchy = new ModelHierarchy();
    final ModelLanding landing = new ModelLanding(this);
    ModelMarks marks = new ModelMarks();
    ModelEntities entities = new ModelEntities();
    ModelIds ids = new ModelIds();
    ModelEvents events = new ModelEvents();
    Rules rules;
    Totals totals = new Totals(0, 0);
    Time time = Time.of(0, 0, 0);

    /** The clock in beats at the last finished draw, or -1. */
    long drawnAt = -1;

    /** Whether the listeners are being called for a load or a restore. */
    boolean rewinding;

    /** Whether one of those calls would have changed a saved field, had it been careless. */
    boolean misusedRewind;

    /** Whether this is the copy of a {@link ModelOutlook}. */
    boolean foreseeing;

    /** How many phases and loops are running. */
    private int walks;

    Model(long seed, Rules rules) {
        this.seed = seed;
        this.rules = rules;
    }

    Entity spawn(Record... components) {
        return spawnAll(List.of(List.of(components))).get(0);
    }

    /** Spawns several entities, which all land before any lifecycle system runs. */
    List<Entity> spawnAll(List<List<Record>> entities) {
        List<Change> spawns = new ArrayList<>();
        entities.forEach(components -> spawns.add(new Change.Spawn(ids.take(), components)));
        List<Entity> spawned = spawns.stream().map(Change::entity).toList();
        admit(spawns);
        return spawned;
    }

    void admit(List<Change> spawns) {
        if (walks > 0 || landing.reacting) {
            queue().addAll(spawns);
        } else {
            landing.land(new ArrayList<>(spawns));
        }
    }

    /** Spawns a copy as a prefab does: a reference to the original becomes one to the copy. */
    Entity spawnCopy(Entity original) {
        Collection<Record> components = entities.of(original).values();
        Entity copy = ids.take();
        admit(List.of(new Change.Spawn(
                copy,
                components.stream()
                        .map(SavedState::withoutTransients)
                        .map(component -> Prefab.redirect(component, entity -> entity.equals(original) ? copy : entity))
                        .toList())));
        return copy;
    }

    void attach(Entity child, Entity parent) {
        link(handle(child), handle(parent));
    }

    /** Attaches an entity, or detaches it if the parent is {@link Entity#NONE}. */
    void link(Entity child, Entity parent) {
        Entity old = hierarchy.parent(child);
        if (parent.equals(Entity.NONE)) {
            hierarchy.parents.remove(child);
        } else {
            hierarchy.attach(child, parent);
        }
        if (!old.equals(parent)) {
            marks.reparented(child);
        }
    }

    void despawn(Entity entity) {
        queue().add(new Change.Despawn(entity));
    }

    void add(Entity entity, Record component) {
        queue().add(new Change.Add(entity, component));
    }

    void remove(Entity entity, Class<?> type) {
        queue().add(new Change.Remove(entity, type));
    }

    /** Writes every value or none. */
    void set(Entity entity, Record... components) {
        for (Record component : components) {
            entities.get(entity, component.getClass());
        }
        for (Record component : components) {
            entities.of(entity).put(component.getClass(), component);
            marks.wrote(entity, component.getClass());
        }
    }

    void clear() {
        List<Entity> doomed = unborn();
        Collections.reverse(doomed);
        for (List<Entity> table : entities.rows.values()) {
            for (int row = table.size() - 1; row >= 0; row--) {
                doomed.add(table.get(row));
            }
        }
        doomed.forEach(this::despawn);
    }

    /** Returns the entities whose spawn is queued. */
    List<Entity> unborn() {
        List<Entity> unborn = new ArrayList<>();
        for (Change change : pending) {
            if (change.isBirth()) {
                unborn.add(change.entity());
            }
        }
        return unborn;
    }

    /** Returns whether an entity is alive, or its spawn is in any queue. */
    boolean exists(Entity entity) {
        return entities.isAlive(entity)
                || Stream.concat(pending.stream(), landing.reactions.stream())
                        .anyMatch(change -> change.isBirth() && change.entity().equals(entity));
    }

    /** Refuses an entity that {@code world.entity(e)} refuses. */
    Entity handle(Entity entity) {
        if (!exists(entity)) {
            throw new NoSuchEntityException(entity, "is not in the model");
        }
        return entity;
    }

    List<Body> bodies() {
        List<Body> bodies = new ArrayList<>();
        for (Entity entity : entities.matching(kind -> kind.has(Position.class) && !kind.has(Frozen.class))) {
            bodies.add(new Body(entity, entities.get(entity, Position.class), entities.find(entity, Health.class)));
        }
        return bodies;
    }

    /** Folds a value into the totals, as the systems do whose order of calls is to be compared. */
    void digest(long value) {
        totals = new Totals(totals.sum(), totals.hits() * 31 + value);
    }

    Rng lifecycleRng(String system, Entity entity) {
        return new ModelRng(ModelRng.key(seed, system, calls.getOrDefault("lifecycle", 0L)), entity.id());
    }

    void update() {
        if (walks > 0) {
            throw new ColonnadeException("The model is in a phase or a loop.");
        }
        flush();
    }

    void flush() {
        landing.land(pending);
    }

    /** Runs a phase or a loop, during which spawns wait. */
    void walk(Runnable body) {
        walks++;
        try {
            body.run();
        } finally {
            walks--;
        }
    }

    /** Drops the queue, newest first. */
    void dropPending() {
        List<Entity> unborn = unborn();
        Collections.reverse(unborn);
        unborn.forEach(this::giveUp);
        pending.clear();
    }

    /** Frees the id of an entity that will never be spawned. */
    void giveUp(Entity unborn) {
        ids.giveBack(unborn);
        hierarchy.children(unborn).forEach(child -> link(child, Entity.NONE));
        hierarchy.parents.remove(unborn);
    }

    /** Returns a copy whose components went through a filter. */
    Model copy(UnaryOperator<Record> filter) {
        Model copy = new Model(seed, rules);
        for (Change change : pending) {
            if (change instanceof Change.Spawn spawn) {
                copy.pending.add(new Change.Spawn(
                        spawn.entity(), spawn.components().stream().map(filter).toList()));
            } else if (change instanceof Change.Add add) {
                copy.add(add.entity(), filter.apply(add.component()));
            } else if (change instanceof Change.AddIfAbsent add) {
                copy.pending.add(new Change.AddIfAbsent(add.entity(), filter.apply(add.component())));
            } else {
                copy.pending.add(change);
            }
        }
        copy.disabled.addAll(disabled);
        copy.calls.putAll(calls);
        copy.entities = entities.copy(filter);
        copy.hierarchy.parents.putAll(hierarchy.parents);
        copy.marks = marks.copy();
        copy.ids = ids.copy();
        copy.events = events.copy();
        copy.totals = totals;
        copy.time = time;
        copy.drawnAt = drawnAt;
        return copy;
    }

    <C extends Record> Changes<C> changes(Class<C> type) {
        return new Changes<>() {
            @Override
            public void add(Entity entity, C value) {
                Model.this.add(entity, value);
            }

            @Override
            public void remove(Entity entity) {
                Model.this.remove(entity, type);
            }
        };
    }

    List<Change> queue() {
        return landing.reacting ? landing.reactions : pending;
    }
}
