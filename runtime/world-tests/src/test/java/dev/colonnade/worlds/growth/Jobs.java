package dev.colonnade.worlds.growth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Changes;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.SortsRows;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;

/** Jobs whose work should grow as their size does. Each prepares a world, and then counts the steps of one action. */
public final class Jobs implements ToLongBiFunction<String, Integer> {
    @Component
    record Place(int x) {}

    @Component
    record Medal() {}

    @Component
    record Alarm() {}

    @Component
    @Sparse
    record Hurt(int points) {}

    @Archetype
    record Unit(Place place) {}

    @Archetype
    record Bell(Alarm alarm) {}

    @View
    record Placed(Entity entity, Place place) {}

    @View
    record Patient(Entity entity, Hurt hurt) {}

    static final class Officer {
        final List<Entity> recruits = new ArrayList<>();

        @System
        @OnAdd(Alarm.class)
        void ring(Changes<Medal> medals) {
            recruits.forEach(recruit -> medals.add(recruit, new Medal()));
        }
    }

    static final class Drill {
        @System
        @SortsRows
        static long byPlace(Place place) {
            return -place.x();
        }

        @System
        @With(Hurt.class)
        static void tend(PlaceColumns places) {}

        @System
        static void follow(Place place, @Parent Optional<Hurt> leader) {}
    }

    @World(
            systems = {Officer.class, Drill.class},
            archetypes = {Unit.class, Bell.class},
            views = {Placed.class, Patient.class})
    interface Army {}

    @Override
    public long applyAsLong(String job, Integer size) {
        Officer officer = new Officer();
        try (ArmyWorld world = ArmyWorld.builder(officer).build()) {
            world.spawnUnit(size, i -> new Unit(new Place(i)));
            List<Entity> units = world.entities();
            // Every other row, which makes the most runs.
            IntStream.range(0, size / 2)
                    .forEach(i -> world.entity(units.get(2 * i)).add(new Hurt(i)));
            world.update();
            return Steps.during(prepare(job, world, officer, units));
        }
    }

    private static Runnable prepare(String job, ArmyWorld world, Officer officer, List<Entity> units) {
        PatientQuery patients = world.patientQuery();
        return switch (job) {
            case "change queued spawns" -> changeQueuedSpawns(world, officer);
            case "flip one by one" ->
                () -> units.forEach(unit -> {
                    world.entity(unit).removeHurt().add(new Hurt(1));
                    world.update();
                });
            case "read rows by position" ->
                () -> IntStream.range(0, patients.size()).forEach(patients::row);
            case "read runs" -> () -> IntStream.range(0, patients.tableCount()).forEach(patients::hurt);
            case "spawn during a walk" ->
                () -> {
                    for (PatientCursor cursor = patients.cursor(); cursor.next(); ) {
                        world.spawn(new Unit(new Place(cursor.hurt().points())));
                    }
                };
            case "spawn until a count" ->
                () -> {
                    while (patients.size() < units.size()) {
                        world.commands().draft().with(new Hurt(1)).spawn();
                    }
                };
            case "heal the first" ->
                () -> {
                    while (patients.size() > 0) {
                        world.entity(patients.first().orElseThrow().entity()).removeHurt();
                        world.update();
                    }
                };
            case "sort and follow parents" -> {
                IntStream.range(1, units.size()).forEach(i -> world.hierarchy().attach(units.get(i), units.get(i / 2)));
                yield () -> world.tick(1);
            }
            case "hash and restore" ->
                () -> {
                    world.checksum();
                    world.restore(world.snapshot());
                };
            default -> throw new IllegalArgumentException(job);
        };
    }

    private static Runnable changeQueuedSpawns(ArmyWorld world, Officer officer) {
        world.placedQuery().forEach(row -> officer.recruits.add(world.spawn(new Unit(row.place()))));
        return () -> {
            world.spawn(new Bell(new Alarm()));
            world.update();
            assertThat(world.entities(Medal.class)).isEqualTo(officer.recruits);
        };
    }
}
