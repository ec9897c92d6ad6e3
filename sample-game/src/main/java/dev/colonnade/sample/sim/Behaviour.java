package dev.colonnade.sample.sim;

import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.With;
import dev.colonnade.sample.sim.data.Bite;
import dev.colonnade.sample.sim.data.Carnivore;
import dev.colonnade.sample.sim.data.Course;
import dev.colonnade.sample.sim.data.CourseMut;
import dev.colonnade.sample.sim.data.EnergyRef;
import dev.colonnade.sample.sim.data.GenesRef;
import dev.colonnade.sample.sim.data.Herbivore;
import dev.colonnade.sample.sim.data.PositionRef;
import dev.colonnade.sample.sim.data.Steered;
import dev.colonnade.sample.sim.data.Steering;
import dev.colonnade.sample.sim.data.Velocity;
import dev.colonnade.system.System;
import java.util.Optional;

/** Decides where each creature wants to go. These systems write only their own row, so threads share the rows. */
@Inline
final class Behaviour {
    private static final float GRAZER_REACH = 11;
    private static final float HUNTER_REACH = 14;
    private static final float ELBOW_ROOM = 15;

    // The ticks from one decision to the next.
    static final int GRAZER_TURN = 8;
    private static final int HUNTER_TURN = 4;

    /** The share of its sight within which a grazer runs from a hunter. */
    private static final float ALARM = 0.7f;

    /** The player's edge over the same creature left to itself. */
    static final float PLAYER_BOOST = 1.6f;

    private Behaviour() {}

    @System
    @With({Herbivore.class, Velocity.class})
    static void graze(
            Entity self,
            PositionRef at,
            EnergyRef energy,
            GenesRef genes,
            CourseMut course,
            FoodGrid food,
            HunterGrid hunters,
            Emitter<Bite> bites,
            Time time,
            Rng rng) {
        if (Turns.isDue(self, time, GRAZER_TURN)) {
            forage(self, at, energy, genes, course, food, hunters, bites, rng);
        }
    }

    private static void forage(
            Entity self,
            PositionRef at,
            EnergyRef energy,
            GenesRef genes,
            CourseMut course,
            FoodGrid food,
            HunterGrid hunters,
            Emitter<Bite> bites,
            Rng rng) {
        int threat = hunters.nearest(at.x(), at.y(), genes.sight() * ALARM, self.id());
        if (threat != Grid.NONE) {
            head(course, at.x() - hunters.x(threat), at.y() - hunters.y(threat), genes.speed());
            return;
        }
        boolean hungry = energy.value() < genes.species().full();
        int meal = hungry ? food.nearest(at.x(), at.y(), genes.sight(), self.id()) : Grid.NONE;
        if (meal == Grid.NONE) {
            wander(course, genes.speed() / 2, rng);
            return;
        }
        float dx = food.x(meal) - at.x();
        float dy = food.y(meal) - at.y();
        float distance = length(dx, dy);
        if (distance < GRAZER_REACH) {
            bites.emit(new Bite(self, Entity.of(food.id(meal))));
        }
        head(course, dx, dy, Math.min(genes.speed(), 3 * distance));
    }

    @System
    @With({Carnivore.class, Velocity.class})
    static void hunt(
            Entity self,
            PositionRef at,
            EnergyRef energy,
            GenesRef genes,
            CourseMut course,
            Optional<Steered> player,
            GrazerGrid grazers,
            Emitter<Bite> bites,
            Time time,
            Rng rng) {
        if (Turns.isDue(self, time, HUNTER_TURN)) {
            boolean hungry = energy.value() < genes.species().full() || player.isPresent();
            prowl(self, hungry, at, genes, course, grazers, bites, rng);
        }
    }

    private static void prowl(
            Entity self,
            boolean hungry,
            PositionRef at,
            GenesRef genes,
            CourseMut course,
            GrazerGrid grazers,
            Emitter<Bite> bites,
            Rng rng) {
        int prey = hungry ? grazers.nearest(at.x(), at.y(), genes.sight(), self.id()) : Grid.NONE;
        if (prey == Grid.NONE) {
            wander(course, genes.speed() * (hungry ? 0.8f : 0.4f), rng);
            return;
        }
        float dx = grazers.x(prey) - at.x();
        float dy = grazers.y(prey) - at.y();
        if (length(dx, dy) < HUNTER_REACH) {
            bites.emit(new Bite(self, Entity.of(grazers.id(prey))));
        }
        head(course, dx, dy, genes.speed());
    }

    /** Bends the course that {@link #graze} has just set away from the nearest neighbour, so that herds do not pile up. */
    @System
    @With({Herbivore.class, Velocity.class})
    static void keepApart(Entity self, PositionRef at, GenesRef genes, CourseMut course, GrazerGrid herd, Time time) {
        if (!Turns.isDue(self, time, GRAZER_TURN)) {
            return;
        }
        int neighbour = herd.nearest(at.x(), at.y(), ELBOW_ROOM, self.id());
        if (neighbour != Grid.NONE) {
            float dx = at.x() - herd.x(neighbour);
            float dy = at.y() - herd.y(neighbour);
            float push = genes.speed() / Math.max(length(dx, dy), 1e-3f);
            float x = course.x() + dx * push;
            float y = course.y() + dy * push;
            head(course, x, y, Math.min(genes.speed(), length(x, y)));
        }
    }

    /** Overrules the player's creature, which still eats whatever it reaches. */
    @System
    @With(Steered.class)
    static Course obey(GenesRef genes, Steering steering) {
        float speed = genes.speed() * PLAYER_BOOST;
        return new Course(steering.x() * speed, steering.y() * speed);
    }

    private static void wander(CourseMut course, float speed, Rng rng) {
        float swerve = speed * 0.8f;
        head(
                course,
                course.x() + (rng.nextFloat() - 0.5f) * swerve,
                course.y() + (rng.nextFloat() - 0.5f) * swerve,
                speed);
    }

    private static void head(CourseMut course, float dx, float dy, float speed) {
        float scale = speed / Math.max(length(dx, dy), 1e-3f);
        course.x(dx * scale);
        course.y(dy * scale);
    }

    private static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }
}
