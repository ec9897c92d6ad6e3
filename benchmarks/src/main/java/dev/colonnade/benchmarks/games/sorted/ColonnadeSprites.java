package dev.colonnade.benchmarks.games.sorted;

import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.games.Seeds;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.system.System;
import java.util.Comparator;

/** Colonnade, which is asked for a sorted view each tick. */
final class ColonnadeSprites implements Simulation {
    @Component
    record Point(float x, float y) {}

    @Component
    record Home(float y, int phase) {}

    @Archetype
    record Sprite(Point point, Home home) {}

    @View
    record Visible(Point point) {}

    @World(systems = ColonnadeSprites.class, archetypes = Sprite.class, views = Visible.class)
    interface Stage {}

    private final StageWorld world = StageWorld.builder().build();
    private final boolean byCursor;
    private double drawn;

    private ColonnadeSprites(int entities, boolean byCursor) {
        this.byCursor = byCursor;
        int[] ranks = Field.shuffled(entities);
        int[] phases = Seeds.of(entities);
        for (int i = 0; i < entities; i++) {
            world.spawn(new Sprite(new Point(0, 0), new Home(Sprites.home(ranks[i]), phases[i])));
        }
    }

    static Simulation byCursor(int entities) {
        return new ColonnadeSprites(entities, true);
    }

    static Simulation byRecords(int entities) {
        return new ColonnadeSprites(entities, false);
    }

    @System
    static Point sway(Point point, Home home, Time time) {
        return new Point(point.x(), Sprites.y(home.y(), home.phase(), (int) time.tick()));
    }

    @Override
    public void tick() {
        world.tick(1);
        drawn = byCursor ? drawByCursor() : drawByRecords();
    }

    private double drawByCursor() {
        double sum = 0;
        int place = 0;
        VisibleCursor cursor =
                world.visibleQuery().cursor().sortByDouble(row -> row.point().y());
        while (cursor.next()) {
            sum += Sprites.draw(cursor.point().y(), place++);
        }
        return sum;
    }

    private double drawByRecords() {
        double sum = 0;
        int place = 0;
        for (Visible visible : world.visibleQuery()
                .sorted(Comparator.comparingDouble(each -> each.point().y()))) {
            sum += Sprites.draw(visible.point().y(), place++);
        }
        return sum;
    }

    @Override
    public Digest digest() {
        return Sprites.digest(drawn);
    }

    @Override
    public void close() {
        world.close();
    }
}
