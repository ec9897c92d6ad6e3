package dev.colonnade.sample.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.sample.sim.data.Bite;
import dev.colonnade.sample.sim.data.Fate;
import dev.colonnade.sample.sim.data.FoodDropped;
import dev.colonnade.sample.sim.data.Genes;
import dev.colonnade.sample.sim.data.Grazer;
import dev.colonnade.sample.sim.data.Hunter;
import dev.colonnade.sample.sim.data.Level;
import dev.colonnade.sample.sim.data.LifeEvent;
import dev.colonnade.sample.sim.data.Position;
import dev.colonnade.sample.sim.data.Species;
import dev.colonnade.sample.sim.data.Velocity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EcosystemTest {
    private static final Genesis SMALL = new Genesis(Level.MEADOW, 300, 1);

    private final List<LifeEvent> log = new ArrayList<>();
    private final Rng rng = Rng.of(7);

    @ParameterizedTest
    @EnumSource(Level.class)
    void theLogAccountsForEveryBirthAndDeath(Level level) {
        try (CheckedEcosystemWorld world = CheckedWorlds.create(new Genesis(level, 300, 1), log::add, 1)) {
            Set<Entity> alive = new HashSet<>(world.creaturesQuery().entities());
            CheckedWorlds.run(world, 2500);

            for (LifeEvent event : log) {
                assertThat(event.fate() == Fate.BORN ? alive.add(event.who()) : alive.remove(event.who()))
                        .as("%s is news", event)
                        .isTrue();
            }
            assertThat(alive).isEqualTo(new HashSet<>(world.creaturesQuery().entities()));
            assertThat(log).extracting(LifeEvent::fate).contains(Fate.values());
            assertThat(log)
                    .filteredOn(event -> event.fate() == Fate.BORN)
                    .extracting(LifeEvent::species)
                    .contains(Species.values());
        }
    }

    @Test
    void threadsDoNotChangeTheResultButTheSeedDoes() {
        assertThat(checksum(1, 1)).isEqualTo(checksum(1, 3)).isNotEqualTo(checksum(2, 1));
    }

    @Test
    void aChildInheritsItsParentsTraitsWithSmallChanges() {
        try (EcosystemWorld world = empty()) {
            Entity parent =
                    world.spawn(Grazer.of(new Position(200, 200), 59, new Genes(Species.GRAZER, 50, 45, 8), rng));
            CheckedWorlds.run(world, 64);

            assertThat(log).hasSize(1);
            EcosystemEntity child = world.entity(log.get(0).who());
            assertThat(child.getGenes().generation()).isEqualTo(9);
            assertThat(child.getGenes().speed()).isBetween(47f, 53f).isNotEqualTo(50f);
            assertThat(child.getGenes().sight()).isBetween(42f, 48f).isNotEqualTo(45f);
            assertThat(child.getEnergy().value()
                            + world.entity(parent).getEnergy().value())
                    .isBetween(55f, 59f);
        }
    }

    @Test
    void aGrazerFindsDroppedFruit() {
        try (EcosystemWorld world = empty()) {
            Entity grazer = world.spawn(grazerAt(200, 200));
            world.send(new FoodDropped(250, 200));
            CheckedWorlds.run(world, 1);
            assertThat(world.fruitTable().size()).isEqualTo(Feeding.FRUIT_PER_DROP);

            CheckedWorlds.run(world, 45);
            assertThat(world.fruitTable().size()).isLessThan(Feeding.FRUIT_PER_DROP);
            assertThat(world.entity(grazer).getEnergy().value()).isGreaterThan(30);
        }
    }

    @Test
    void aGrazerRunsFromAHunterAndIsCaught() {
        try (EcosystemWorld world = empty()) {
            Entity grazer = world.spawn(grazerAt(200, 200));
            world.spawn(Hunter.of(new Position(160, 200), 30, Genes.founder(Species.HUNTER, rng), rng));
            CheckedWorlds.run(world, 15);
            assertThat(world.entity(grazer).getVelocity().x()).isGreaterThan(20);

            CheckedWorlds.run(world, 90);
            assertThat(log).extracting(LifeEvent::fate).containsExactly(Fate.EATEN);
        }
    }

    @Test
    void twoBitesOfOneGrazerFeedOneHunter() {
        try (EcosystemWorld world = empty()) {
            Entity grazer = world.spawn(grazerAt(500, 300));
            Hunter hunter = Hunter.of(new Position(20, 20), 30, Genes.founder(Species.HUNTER, rng), rng);
            Entity first = world.spawn(hunter);
            Entity second = world.spawn(hunter);
            world.send(new Bite(first, grazer));
            world.send(new Bite(second, grazer));
            CheckedWorlds.run(world, 1);

            assertThat(log).hasSize(1);
            assertThat(world.entity(first).getEnergy().value()).isCloseTo(40, within(0.2f));
            assertThat(world.entity(second).getEnergy().value()).isCloseTo(30, within(0.2f));
        }
    }

    @Test
    void aCreatureBouncesOffTheEdge() {
        try (EcosystemWorld world = empty()) {
            EcosystemEntity grazer = world.entity(world.spawn(grazerAt(0.1f, 100)));
            grazer.set(new Velocity(-40, 0));
            CheckedWorlds.run(world, 1);

            assertThat(grazer.getPosition().x()).isZero();
            assertThat(grazer.getVelocity().x()).isGreaterThan(20);
        }
    }

    @Test
    void aFrozenCreatureOutlastsItsEnergyAndStarvesOnceFreed() {
        try (EcosystemWorld world = empty()) {
            EcosystemEntity grazer = world.entity(world.spawn(grazerAt(200, 200)));
            Map<String, Object> before = grazer.toMap();
            grazer.removeVelocity();
            CheckedWorlds.run(world, 400);
            grazer.add(new Velocity(0, 0));
            world.update();
            assertThat(grazer.toMap()).isEqualTo(before);

            CheckedWorlds.run(world, 400);
            assertThat(log).extracting(LifeEvent::fate).containsExactly(Fate.STARVED);
        }
    }

    @Test
    void anySystemCanBeSwitchedOffFromTheStartOrLater() {
        for (EcosystemSystem system : EcosystemSystem.values()) {
            try (EcosystemWorld world = SMALL.create(new Journal(log::add), 1)) {
                for (int round = 0; round < 2; round++) {
                    world.systems().disable(system);
                    CheckedWorlds.run(world, 40);
                    world.systems().enable(system);
                    CheckedWorlds.run(world, 10);
                }
                assertThat(Population.of(world).creatures())
                        .as("without %s", system)
                        .isGreaterThan(100);
            }
        }
    }

    @Test
    void theMapGrowsWithThePopulation() {
        assertThat(area(4000) / area(1000)).isCloseTo(4, within(0.02f));
    }

    @Test
    void onlyWindowsAndPhysicsImportLibGdxAndNothingImportsInternals() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            assertThat(sources).isNotEmpty();
            for (Path source : sources) {
                assertThat(source).content().doesNotContain("dev.colonnade.internal");
                if (!source.getParent().endsWith("window")
                        && !source.getParent().endsWith("physics")) {
                    assertThat(source).content().doesNotContain("com.badlogic");
                }
            }
        }
    }

    private float area(int creatures) {
        try (EcosystemWorld world = new Genesis(Level.MEADOW, creatures, 1).create(new Journal(log::add), 1)) {
            assertThat(Population.of(world).creatures()).isEqualTo(creatures);
            return world.getTerrain().width() * world.getTerrain().height();
        }
    }

    /** The world is large enough for the scheduler to use its threads. */
    private static long checksum(long seed, int threads) {
        try (EcosystemWorld world = new Genesis(Level.MEADOW, 10_000, seed).create(new Journal(event -> {}), threads)) {
            CheckedWorlds.run(world, 60);
            return world.checksum();
        }
    }

    private EcosystemWorld empty() {
        return SMALL.configure(EcosystemWorld.builder(new Journal(log::add))).build();
    }

    private Grazer grazerAt(float x, float y) {
        return Grazer.of(new Position(x, y), 10, new Genes(Species.GRAZER, 42, 64, 0), rng);
    }
}
