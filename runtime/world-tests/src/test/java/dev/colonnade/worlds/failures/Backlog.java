package dev.colonnade.worlds.failures;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.worlds.failures.Camp.Burning;
import dev.colonnade.worlds.failures.Camp.Cargo;
import dev.colonnade.worlds.failures.Camp.Health;
import dev.colonnade.worlds.failures.Camp.Hit;
import dev.colonnade.worlds.failures.Camp.Name;
import dev.colonnade.worlds.failures.Camp.Outside;
import dev.colonnade.worlds.failures.Camp.Rope;
import java.util.ArrayList;
import java.util.List;

/** A world with changes of every kind queued, which no table has room for. */
final class Backlog implements AutoCloseable {
    final Outside outside = new Outside();
    final CampWorld world = Camp.builder(outside).build();

    /** Has orcs and the changes of typed calls, or else ropes, which bring in drafts, copies, scenes and listeners. */
    Backlog(boolean roped, boolean larger) {
        if (roped) {
            queueAround(spawnTrain(larger ? 5 : 4));
        } else {
            queueAroundOrcs(larger ? 12 : 8);
        }
        outside.notes.clear();
    }

    private void queueAroundOrcs(int orcs) {
        world.spawnOrc(orcs, i -> Camp.orc(i + 1));
        List<Entity> all = world.entities();
        world.hierarchy().attach(all.get(1), all.get(0));
        world.hierarchy().attach(all.get(2), all.get(1));
        world.hierarchy().attach(all.get(5), all.get(4));
        world.send(new Hit(5));
        world.query(Camp.Living.class).forEach(row -> {
            if (row.health().points() % 4 == 0) {
                world.hierarchy().attach(world.spawn(Camp.orc(7)), row.entity());
                world.spawn();
            }
        });
        world.despawn(all.get(0));
        all.forEach(orc -> world.entity(orc).add(new Burning(2)));
        world.entity(all.get(3)).add(new Name("boss"));
        world.entity(all.get(4)).removeName();
        world.entity(all.get(6)).removeHealth();
    }

    /** Spawns a tree whose members refer to each other, also from inside a list. */
    private List<Entity> spawnTrain(int length) {
        List<Entity> train = new ArrayList<>();
        train.add(world.commands()
                .draft(Camp.orc(1))
                .with(new Rope(Entity.NONE, List.of(), 1, 0))
                .spawn());
        for (int i = 1; i < length; i++) {
            Rope rope = new Rope(train.get(i - 1), List.copyOf(train), 0, 0);
            train.add(world.commands()
                    .draft()
                    .with(rope)
                    .with(i % 2 == 0 ? new Health(2) : new Name("boss"))
                    .spawn());
            world.hierarchy().attach(train.get(i), train.get(i / 2));
        }
        return train;
    }

    private void queueAround(List<Entity> train) {
        Commands commands = world.commands();
        Entity copy = commands.copy(train.get(0));
        commands.addIfAbsent(copy, new Burning(1));
        commands.addIfAbsent(copy, new Health(5));
        commands.addIfAbsent(train.get(1), new Burning(1));
        commands.despawn(train.get(2));
        world.hierarchy().attach(train.get(3), commands.copy(train.get(2)));
        String scene = world.sceneJson(train.subList(1, 2));
        world.query(Camp.Living.class).forEach(row -> {
            if (row.entity().equals(train.get(0))) {
                world.spawnScene(scene);
                commands.draft()
                        .with(new Rope(copy, List.of(), 0, 0))
                        .with(new Cargo("drafted"))
                        .spawn();
            }
        });
        // These take the ids that the links have room for, so that the copy's children get none of them.
        world.spawn();
        world.spawn();
    }

    @Override
    public void close() {
        world.close();
    }
}
