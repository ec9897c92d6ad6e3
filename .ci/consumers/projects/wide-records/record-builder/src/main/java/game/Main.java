package game;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.World;
import java.io.IOException;
import java.nio.file.Path;

public class Main {
    @Archetype
    public record Hero(Stats stats, Gear gear) {}

    @World(systems = Rules.class, archetypes = Hero.class)
    interface Game {}

    private static final String OLD_PREFAB = """
            {"colonnade": "prefab", "format": 1, "version": 0,
             "components": {"Gear": {"owner": "Bo", "coins": 7, "blade": {"edge": 4}}}}""";

    public static void main(String[] args) throws IOException {
        Stats recruit = StatsBuilder.builder().armour(2).build();
        Stats veteran = recruit.withLevel(9);
        Stats wounded = veteran.with().health(40).speed(0.5f).build();
        System.out.println(recruit + "\n" + veteran + "\n" + wounded);

        Gear gear = GearBuilder.builder().owner("Ada").shine(1).build();
        Tuning tuning = TuningBuilder.builder().build().withWear(6);
        Path save = Path.of("save.json");
        try (GameWorld world = GameWorld.builder().set(new Rules.Difficulty(tuning)).build()) {
            world.spawn(new Hero(recruit, gear));
            world.tick(1);
            world.save(save);
        }
        try (GameWorld world = GameWorld.builder().load(save)) {
            world.tick(1);
            Entity ada = world.gearIndex().byOwner("Ada").get(0);
            System.out.println(world.entity(ada).getStats());
            System.out.println(world.entity(ada).getGear());
            System.out.println(world.entity(world.spawnJson(OLD_PREFAB)).getGear());
        }
    }
}
