package game.near;

import dev.colonnade.annotation.World;
import near.Value;

@World(systems = Rules.class)
public interface Game {
    static void play() {
        try (GameWorld world = GameWorld.builder().build()) {
            world.entity(world.spawn()).add(new Value(0));
            world.tick(1);
        }
    }
}
