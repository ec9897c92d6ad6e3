package dev.colonnade.sample.sim;

import dev.colonnade.Rng;
import dev.colonnade.sample.sim.data.Creatures;
import dev.colonnade.sample.sim.data.Crowd;
import dev.colonnade.sample.sim.data.Crowded;
import dev.colonnade.sample.sim.data.Foods;
import dev.colonnade.sample.sim.data.Genes;
import dev.colonnade.sample.sim.data.Grazer;
import dev.colonnade.sample.sim.data.Hunter;
import dev.colonnade.sample.sim.data.Ledger;
import dev.colonnade.sample.sim.data.Level;
import dev.colonnade.sample.sim.data.Plant;
import dev.colonnade.sample.sim.data.Position;
import dev.colonnade.sample.sim.data.Season;
import dev.colonnade.sample.sim.data.Species;
import dev.colonnade.sample.sim.data.Steering;
import dev.colonnade.sample.sim.data.Terrain;

/**
 * The recipe for a new world.
 *
 * @param creatures the grazers and hunters to start with; the map is sized to feed about that many
 */
public record Genesis(Level level, int creatures, long seed) {
    /** The population of a game with no flags. */
    public static final int DEFAULT_CREATURES = 1500;

    /** The population from which a world keeps its rows sorted by place. */
    static final int CROWD = 100_000;

    private static final int CREATURES_PER_HUNTER = 14;
    private static final float ASPECT = 16f / 9;
    private static final float MIN_HEIGHT = 360;

    /** Builds and populates a world. */
    public EcosystemWorld create(Journal journal, int threads) {
        return populate(
                configure(EcosystemWorld.builder(journal)).threads(threads).build());
    }

    /** Gives a builder the seed, the resources and scratches of its own. */
    public EcosystemWorld.Builder configure(EcosystemWorld.Builder builder) {
        float height = Math.max(MIN_HEIGHT, (float) Math.sqrt(creatures * level.areaPerCreature() / ASPECT));
        return builder.seed(seed)
                .set(new Terrain(level, Math.round(height * ASPECT), Math.round(height)))
                .set(new Season(1))
                .set(new Steering(0, 0))
                .set(new Ledger(0, 0, 0, 0, 0))
                .set(new FoodGrid())
                .set(new GrazerGrid())
                .set(new HunterGrid())
                .set(new Plots());
    }

    /** Fills an empty world, and returns it. */
    public <W extends EcosystemWorld> W populate(W world) {
        Rng rng = Rng.of(seed);
        Terrain terrain = world.getTerrain();
        plant(world, terrain, rng);
        int hunters = creatures / CREATURES_PER_HUNTER;
        world.spawnGrazer(
                creatures - hunters,
                i -> Grazer.of(habitat(terrain, rng), rng.nextFloat(15, 55), Genes.founder(Species.GRAZER, rng), rng));
        world.spawnHunter(
                hunters,
                i -> Hunter.of(habitat(terrain, rng), rng.nextFloat(60, 120), Genes.founder(Species.HUNTER, rng), rng));
        if (creatures >= CROWD) {
            world.spawn(new Crowd(new Crowded()));
            // The population is about to rise, and growing tables this large would stall a tick.
            world.reserve(Plant.class, creatures / 4);
            world.reserve(Grazer.class, creatures / 2);
            world.reserve(Hunter.class, hunters / 2);
        }

        double energy = 0;
        for (Foods food : world.query(Foods.class)) {
            energy += food.energy().value();
        }
        for (Creatures creature : world.query(Creatures.class)) {
            energy += creature.energy().value();
        }
        world.set(new Ledger(energy, 0, 0, 0, 0));
        return world;
    }

    private void plant(EcosystemWorld world, Terrain terrain, Rng rng) {
        for (int row = 0; row * Plots.SIZE < terrain.height(); row++) {
            for (int column = 0; column * Plots.SIZE < terrain.width(); column++) {
                float x = (column + rng.nextFloat()) * Plots.SIZE;
                float y = (row + rng.nextFloat()) * Plots.SIZE;
                if (terrain.contains(x, y) && rng.nextFloat() < 0.85f * level.fertility(x, y)) {
                    world.spawn(Plant.of(new Position(x, y), rng.nextFloat(0, 14), terrain, rng));
                }
            }
        }
    }

    /** Picks a point, more likely where the soil is good. */
    private Position habitat(Terrain terrain, Rng rng) {
        while (true) {
            Position at = new Position(rng.nextFloat(0, terrain.width()), rng.nextFloat(0, terrain.height()));
            if (rng.nextFloat() < 0.05f + level.fertility(at.x(), at.y())) {
                return at;
            }
        }
    }
}
