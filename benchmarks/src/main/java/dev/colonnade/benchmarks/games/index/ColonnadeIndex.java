package dev.colonnade.benchmarks.games.index;

import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.system.System;

/** Colonnade, with an index on a nested record. */
final class ColonnadeIndex implements Simulation {
    record Cell(int x, int y) {}

    @Component
    record Place(@Indexed Cell cell) {}

    @Component
    record Gait(int seed) {}

    @Resource
    record Tempo(int mask) {}

    @Archetype
    record Walker(Place place, Gait gait) {}

    @World(systems = ColonnadeIndex.class, archetypes = Walker.class)
    interface Board {}

    private final BoardWorld world;
    private int ticks;
    private long found;

    ColonnadeIndex(Movers movers, int entities) {
        world = BoardWorld.builder().set(new Tempo(movers.mask)).build();
        for (int seed : Seeds.of(entities)) {
            world.spawn(new Walker(new Place(cell(seed)), new Gait(seed)));
        }
    }

    private static Cell cell(int number) {
        return new Cell(Grid.x(number), Grid.y(number));
    }

    @System
    static void walk(PlaceMut place, GaitRef gait, Tempo tempo, Time time) {
        place.cellX(Grid.stepped(place.cellX(), gait.seed(), (int) time.tick(), tempo.mask()));
    }

    @Override
    public void tick() {
        world.tick(1);
        for (Entity member : world.placeIndex().byCell(cell(ticks))) {
            found += world.gaitById().seed(member);
        }
        ticks++;
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        digest.addBits(found);
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            for (Entity member : world.placeIndex().byCell(cell(cell))) {
                digest.addBits((long) cell << 32 | world.gaitById().seed(member));
            }
        }
        return digest;
    }

    @Override
    public void close() {
        world.close();
    }
}
