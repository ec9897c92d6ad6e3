package dev.colonnade.worlds.changes;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.worlds.changes.Game.Load;
import dev.colonnade.worlds.changes.Game.Numbered;
import dev.colonnade.worlds.changes.Game.Ping;
import dev.colonnade.worlds.changes.Game.Scripts;
import dev.colonnade.worlds.changes.Game.Tools;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LandingTest {
    private final Scripts scripts = new Scripts();
    private final GameWorld world = GameWorld.builder().set(scripts).build();
    private final Entity one = world.spawn(Game.unit(1));
    private final Entity two = world.spawn(Game.unit(2));

    @Test
    void despawningOneAndSpawningAnotherLeavesTheNewOneWhole() {
        List<Entity> born = new ArrayList<>();
        scripts.first = tools -> {
            tools.despawner().despawn(one);
            born.add(tools.units().spawn(Game.unit(3)));
            tools.loads().add(born.get(0), new Load("gift"));
        };

        world.tick(1);

        assertThat(world.entities()).containsExactly(two, born.get(0));
        assertThat(world.entity(born.get(0)).toMap())
                .containsOnly(entry("Serial.number", 3), entry("Load.cargo", "gift"));
        assertThat(world.isAlive(one)).isFalse();
    }

    @Test
    void aSecondDespawnIsDroppedSoLaterSpawnsGetDistinctIds() {
        scripts.first = tools -> tools.despawner().despawn(one);
        scripts.perRow = (entity, tools) -> tools.despawner().despawn(one);

        world.tick(1);
        world.spawnUnit(4, Game::unit);

        assertThat(world.entities()).hasSize(5).doesNotHaveDuplicates().doesNotContain(one);
    }

    @Test
    void anAddToAnEntityThatAnEarlierSystemDespawnedIsDroppedAndTheRestLands() {
        scripts.first = tools -> tools.despawner().despawn(one);
        scripts.perRow = (entity, tools) -> tools.loads().add(entity, new Load(entity));

        world.tick(1);

        assertThat(world.entities()).containsExactly(two);
        assertThat(world.entity(two).getLoad()).isEqualTo(new Load(two));
    }

    @Test
    void changesToOneComponentLandInTheOrderRecorded() {
        world.entity(one).add(new Load("old"));
        scripts.first = tools -> {
            tools.loads().remove(one);
            tools.loads().add(one, new Load("new"));
            tools.loads().add(two, new Load("brief"));
            tools.loads().remove(two);
            tools.loads().remove(two);
        };

        world.tick(1);

        assertThat(world.entity(one).getLoad()).isEqualTo(new Load("new"));
        assertThat(world.entity(two).hasLoad()).isFalse();
    }

    @Test
    void theLastAddWinsInSystemOrderThenRowOrder() {
        scripts.first = tools -> tools.loads().add(one, new Load("first"));
        scripts.perRow = (entity, tools) -> tools.loads().add(one, new Load(entity));

        world.tick(1);

        assertThat(world.entity(one).getLoad()).isEqualTo(new Load(two));
    }

    @Test
    void eachRowIsVisitedOnceWhileRowsAreDespawnedAtRandom() {
        world.spawnUnit(3000, Game::unit);
        List<Entity> original = world.entities();
        List<Entity> visited = new ArrayList<>();
        Set<Entity> survivors = new HashSet<>(original);
        SplittableRandom random = new SplittableRandom(1);
        scripts.perRow = (entity, tools) -> {
            Entity victim = original.get(random.nextInt(original.size()));
            visited.add(entity);
            survivors.remove(victim);
            tools.despawner().despawn(victim);
        };

        world.tick(1);

        assertThat(visited).isEqualTo(original);
        assertThat(new HashSet<>(world.entities())).isEqualTo(survivors);
    }

    @Test
    void noQueryShowsAnEntityThatIsSpawnedAndDespawnedInOneTick() {
        List<List<Entity>> shown = new ArrayList<>();
        Query<Numbered> query = world.query(Numbered.class);
        scripts.first = tools -> tools.despawner().despawn(tools.units().spawn(Game.unit(3)));
        scripts.perRow = (entity, tools) -> shown.add(query.entities());
        scripts.flushed = tools -> shown.add(query.entities());

        world.tick(1);
        shown.add(query.entities());

        assertThat(shown).hasSize(4).containsOnly(List.of(one, two));
    }

    @Test
    void changesLandAtTheStartBeforeAFlushAndAtTheEnd() {
        List<Integer> sizes = new ArrayList<>();
        world.despawn(one);
        scripts.first = tools -> {
            sizes.add(world.size());
            assertThat(world.isAlive(tools.units().spawn(Game.unit(3)))).isFalse();
        };
        scripts.perRow = (entity, tools) -> sizes.add(world.size());
        scripts.flushed = tools -> {
            sizes.add(world.size());
            tools.units().spawn(Game.unit(4));
        };

        sizes.add(world.size());
        world.tick(1);
        sizes.add(world.size());

        assertThat(sizes).containsExactly(2, 1, 1, 2, 3);
    }

    @Test
    void anyPhaseLandsPendingChanges() {
        world.despawn(one);

        world.draw(0);

        assertThat(world.entities()).containsExactly(two);
    }

    @Test
    void pendingDespawnsMakeABulletHitOnce() {
        List<Boolean> seen = new ArrayList<>();
        Entity target = world.spawn();
        scripts.first = tools -> tools.despawner().despawn(one);
        scripts.perRow = (entity, tools) -> {
            seen.add(tools.doomed().contains(one));
            seen.add(tools.doomed().contains(target));
            tools.despawner().despawn(target);
        };
        scripts.flushed = tools ->
                seen.add(tools.doomed().contains(target) || tools.doomed().contains(Entity.NONE));

        world.tick(1);

        assertThat(seen).containsExactly(true, false, true, true, false);
    }

    @Test
    void aDespawnOfNoEntityIsNotPending() {
        List<Boolean> seen = new ArrayList<>();
        scripts.first = tools -> {
            tools.despawner().despawn(Entity.NONE);
            seen.add(tools.doomed().contains(Entity.NONE));
        };

        world.tick(1);

        assertThat(seen).containsExactly(false);
    }

    @Test
    void aParameterThatOutlivesItsSystemIsRefused() {
        List<Tools> kept = new ArrayList<>();
        scripts.first = kept::add;
        world.tick(1);
        Tools tools = kept.get(0);

        assertRefused(() -> tools.units().spawn(Game.unit(3)), "Actors.first", "after the system returned");
        assertRefused(() -> tools.despawner().despawn(one), "after the system returned");
        assertRefused(() -> tools.loads().remove(one), "after the system returned");
        assertRefused(() -> tools.pings().emit(new Ping(1)), "after the system returned");
        assertRefused(() -> tools.doomed().contains(one), "after the system returned");
        world.tick(1);
        assertThat(world.entities()).containsExactly(one, two);
    }
}
