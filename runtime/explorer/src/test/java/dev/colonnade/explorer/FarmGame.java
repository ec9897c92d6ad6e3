package dev.colonnade.explorer;

import dev.colonnade.Entity;
import dev.colonnade.explorer.farm.Farm;
import dev.colonnade.explorer.farm.FarmWorld;
import dev.colonnade.internal.json.EntityText;
import java.util.ArrayList;
import java.util.List;

/** A {@link Farm} with an explorer. The test's thread is the game's, and it ticks only when a test says so. */
final class FarmGame implements AutoCloseable {
    final Farm.Vet vet = new Farm.Vet();
    final Farm.Tally tally = new Farm.Tally();
    final FarmWorld world;
    final Explorer explorer;
    final String link;
    final Client api;

    /** The animals that it began with, whose health is 30, 40 and so on. */
    final List<Entity> animals = new ArrayList<>();

    FarmGame() {
        this(1);
    }

    FarmGame(int threads) {
        world = Farm.builder(vet, tally).threads(threads).build();
        for (int i = 0; i < 10; i++) {
            animals.add(world.spawn(Farm.animal(10 * i, 30 + 10 * i)));
        }
        List<String> links = new ArrayList<>();
        explorer = Explorer.open(world, 0, links::add);
        link = links.get(0);
        api = new Client(link, explorer::frame);
    }

    static String id(Entity entity) {
        return EntityText.format(entity.id());
    }

    String animal(int index) {
        return id(animals.get(index));
    }

    Entity sign(String text, Entity about, Entity... readers) {
        return world.spawn(new Farm.Sign(new Farm.Position(1, 2), new Farm.Label(text, about, List.of(readers))));
    }

    /** Runs the game's loop for some frames. */
    void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            if (explorer.frame()) {
                world.tick(Farm.STEP);
            }
        }
    }

    /** Asks a paused game for a step, with the loop running. */
    Answer step() {
        return new Client(link, () -> frames(1)).post("step", "by", 1).ok();
    }

    @Override
    public void close() {
        explorer.close();
        world.close();
    }
}
