package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Bundle;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Knot;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Mood;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Seal;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Traits;
import dev.colonnade.worlds.model.Realm.Vec;
import dev.colonnade.worlds.model.Realm.Velocity;
import dev.colonnade.worlds.model.Realm.Wax;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Random arguments for one step. Entities are mostly alive, and otherwise dead, unborn or none. */
final class Dice {
    static final int BEATS_A_SECOND = 20;

    private static final List<String> TEXTS =
            Arrays.asList(null, "", "ash", "elm", "\"\\\n\u0000é\ud83d\ude00", "\ud800");
    private static final List<Mood> MOODS = Arrays.asList(null, Mood.CALM, Mood.WARY, Mood.WILD);
    private static final List<Double> ODD_DOUBLES =
            List.of(Double.NaN, -0.0, Double.POSITIVE_INFINITY, Double.MIN_VALUE);

    final SplittableRandom random;
    private final Model model;
    private final List<Entity> remembered;

    /** If there are any, the only entities that come up. */
    private List<Entity> few = List.of();

    Dice(long seed, Model model, List<Entity> remembered) {
        random = new SplittableRandom(seed);
        this.model = model;
        this.remembered = remembered;
    }

    /** Returns dice that pick their entities from a list, which may grow. */
    Dice among(List<Entity> entities) {
        Dice narrow = new Dice(random.nextLong(), model, remembered);
        narrow.few = entities;
        return narrow;
    }

    boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    Entity entity() {
        if (!few.isEmpty()) {
            return pick(few);
        }
        int roll = random.nextInt(10);
        if (roll == 0 && !remembered.isEmpty()) {
            return pick(remembered);
        }
        if (roll <= 2 && !model.pending.isEmpty()) {
            return pick(model.pending).entity();
        }
        int live = model.entities.values.size();
        if (live == 0) {
            return Entity.NONE;
        }
        Iterator<List<Entity>> tables = model.entities.rows.values().iterator();
        List<Entity> table = tables.next();
        int row = random.nextInt(live);
        for (; row >= table.size(); table = tables.next()) {
            row -= table.size();
        }
        remembered.add(table.get(row));
        return table.get(row);
    }

    /** Returns mostly an entity that has children. */
    Entity parent() {
        List<Entity> parents = List.copyOf(model.hierarchy.parents.values());
        return parents.isEmpty() || !few.isEmpty() || oneIn(3) ? entity() : pick(parents);
    }

    /** Returns a step in whole beats, which a float mostly cannot hold, so the clock often just misses a period's end. */
    float dt() {
        return random.nextInt(BEATS_A_SECOND) / (float) BEATS_A_SECOND;
    }

    Class<? extends Record> type() {
        return pick(Kind.COMPONENTS);
    }

    /** Returns a component that the entity probably has. */
    Class<? extends Record> typeOf(Entity entity) {
        Class<? extends Record> type = type();
        for (int tries = 0; tries < 6 && model.entities.find(entity, type).isEmpty(); tries++) {
            type = type();
        }
        return type;
    }

    <C> C value(Class<C> type) {
        return type.cast(
                switch (type.getSimpleName()) {
                    case "Position" -> new Position(new Vec(coordinate(), coordinate()));
                    case "Velocity" -> new Velocity(coordinate(), coordinate());
                    case "Health" -> new Health(random.nextInt(12));
                    case "Heat" -> new Heat(oneIn(12) ? pick(ODD_DOUBLES) : random.nextDouble(6));
                    case "Traits" ->
                        new Traits(
                                random.nextBoolean(),
                                (byte) random.nextInt(),
                                oneIn(2) ? (short) random.nextInt() : (short) random.nextInt(3),
                                (char) random.nextInt(),
                                random.nextLong());
                    case "Label" ->
                        new Label(
                                text(),
                                pick(MOODS),
                                oneIn(3) ? null : Arrays.asList(text(), text()),
                                seal(2),
                                random.nextInt(9));
                    case "Target" -> new Target(entity());
                    case "Frozen" -> new Frozen();
                    default -> throw new IllegalArgumentException(type.getName());
                });
    }

    /** Returns mostly the value that some entity has now, and otherwise a new one. */
    <C> C valueInUse(Class<C> type) {
        List<Entity> owners = model.entities.matching(kind -> kind.has(type));
        return owners.isEmpty() || oneIn(4) ? value(type) : model.entities.get(pick(owners), type);
    }

    private Seal seal(int depth) {
        if (oneIn(3)) {
            return null;
        }
        if (oneIn(6)) {
            return new Knot(entity());
        }
        if (depth == 0 || oneIn(2)) {
            return new Wax(pick(MOODS), oneIn(2) ? Optional.empty() : Optional.of(Duration.ofNanos(random.nextLong())));
        }
        return new Bundle(
                Arrays.asList(seal(depth - 1), seal(depth - 1)), Map.of(new Vec(coordinate(), coordinate()), entity()));
    }

    String text() {
        return pick(TEXTS);
    }

    float coordinate() {
        return oneIn(20) ? -0f : random.nextFloat(-60, 60);
    }
}
