package dev.colonnade.worlds.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.worlds.commands.Dungeon.Doom;
import dev.colonnade.worlds.commands.Dungeon.Flying;
import dev.colonnade.worlds.commands.Dungeon.Health;
import dev.colonnade.worlds.commands.Dungeon.Monster;
import dev.colonnade.worlds.commands.Dungeon.Rites;
import dev.colonnade.worlds.commands.Dungeon.Script;
import dev.colonnade.worlds.commands.Dungeon.Speed;
import dev.colonnade.worlds.commands.Dungeon.Tools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PendingTest {
    private final Script script = new Script();
    private final Rites rites = new Rites();
    private final DungeonWorld world = DungeonWorld.builder(script, rites).build();
    private final Commands commands = world.commands();

    private static Monster monster(int points) {
        return new Monster(new Health(points), new Speed(1));
    }

    private void tick(Consumer<Tools> step) {
        script.step = step;
        world.tick(1);
    }

    @Test
    void itAnswersAsTheWorldWillAfterAnyRunOfChanges() {
        Random random = new Random(15);
        List<Entity> known = new ArrayList<>(List.of(world.spawn(monster(0))));
        for (int round = 0; round < 400; round++) {
            world.send(new Doom(known.get(random.nextInt(known.size()))));
            Map<Entity, Optional<Health>> foretold = new HashMap<>();
            tick(tools -> {
                for (int change = random.nextInt(12); change >= 0; change--) {
                    change(random, known, tools);
                    known.forEach(entity -> foretold.put(entity, tools.health().find(entity)));
                }
                known.forEach(entity -> assertThat(tools.health().has(entity))
                        .isEqualTo(foretold.get(entity).isPresent()));
            });

            foretold.forEach((entity, health) ->
                    assertThat(world.lookup(Health.class).find(entity)).isEqualTo(health));
            known.removeIf(entity -> !world.isAlive(entity));
            known.add(world.spawn(monster(round)));
        }
    }

    private void change(Random random, List<Entity> known, Tools tools) {
        Entity target = known.get(known.size() - 1 - random.nextInt(Math.min(known.size(), 6)));
        Health health = new Health(random.nextInt());
        Commands own = tools.commands();
        switch (random.nextInt(9)) {
            case 0 -> own.add(target, health);
            case 1, 2 -> own.addIfAbsent(target, health);
            case 3 -> own.remove(target, Health.class);
            case 4 -> world.despawn(target);
            case 5 -> known.add(own.copy(target));
            case 6 ->
                known.add(own.draft()
                        .with(random.nextBoolean() ? health : new Speed(1))
                        .spawn());
            case 7 -> own.add(target, new Speed(2));
            default -> {
                Entity child = own.draft().with(health).spawn();
                world.hierarchy().attach(child, target);
                known.add(child);
            }
        }
    }

    @Test
    void itShowsWritesWhereNoChangeDecides() {
        Entity rat = world.spawn(monster(1));
        tick(tools -> {
            tools.commands().addIfAbsent(rat, new Health(9));
            assertThat(tools.health().find(rat)).contains(new Health(1));
            world.entity(rat).set(new Health(2));
            assertThat(tools.health().find(rat)).contains(new Health(2));
            assertThat(tools.health().has(Entity.NONE)).isFalse();
        });
    }

    @Test
    void inALifecycleSystemTheWorldsQueueLandsLast() {
        Entity rat = world.spawn(monster(1));
        Entity twin = commands.copy(rat);
        commands.add(rat, new Health(2));
        List<Optional<Health>> foretold = new ArrayList<>();
        rites.onFlight = (bat, tools) -> {
            tools.commands().add(rat, new Health(3));
            foretold.add(tools.health().find(rat));
            foretold.add(tools.health().find(twin));
            tools.commands().add(twin, new Health(4));
            foretold.add(tools.health().find(twin));
        };

        commands.draft().with(new Flying()).spawn();
        world.update();

        assertThat(foretold).extracting(health -> health.orElseThrow().points()).containsExactly(2, 3, 4);
        assertThat(world.monsterTable().health().points()).startsWith(2, 4);
    }

    @Test
    void aLifecycleSystemsCopyMissesWhatTheWorldHasQueuedForTheOriginal() {
        Entity rat = world.spawn(monster(1));
        commands.add(rat, new Health(2));

        assertThat(foretellInALifecycleSystem(own -> own.copy(rat))).contains(new Health(1));
    }

    @Test
    void aCopyInTheWorldsQueueIsLostWithAnOriginalThatALifecycleSystemDespawns() {
        Entity nest = world.spawn();
        Entity rat = world.spawn(monster(1));
        world.hierarchy().attach(rat, nest);
        Entity twin = commands.copy(rat);

        assertThat(foretellInALifecycleSystem(own -> {
                    own.despawn(nest);
                    return twin;
                }))
                .isEmpty();
    }

    @Test
    void aCopyInTheWorldsQueueIsLostWithAnOriginalThatDiedSinceItWasLastForetold() {
        Entity rat = world.spawn(monster(1));
        Entity twin = commands.copy(rat);
        commands.add(twin, new Health(2));
        rites.onFlight = (bat, tools) -> {
            assertThat(tools.health().has(twin)).isTrue();
            tools.commands().despawn(rat);
        };
        commands.draft().with(new Flying()).spawn();

        assertThat(foretellInALifecycleSystem(own -> twin)).isEmpty();
    }

    @Test
    void aCopyThatWaitsForASpawnIsLostWithIt() {
        Entity twin = commands.copy(world.spawn(monster(1)));
        commands.despawn(twin);

        assertThat(foretellInALifecycleSystem(own -> own.copy(twin))).isEmpty();
    }

    @Test
    void aDespawnOfADroppedCopySparesItsChildren() {
        Entity rat = world.spawn(monster(1));
        Entity flea = world.spawn(monster(2));

        assertThat(foretellInALifecycleSystem(own -> {
                    own.despawn(rat);
                    Entity twin = own.copy(rat);
                    world.hierarchy().attach(flea, twin);
                    own.despawn(twin);
                    return flea;
                }))
                .contains(new Health(2));
    }

    @Test
    void aCopyThatWaitsForASpawnMissesWhatWasQueuedForItsIdBefore() {
        Entity twin = commands.copy(world.spawn(monster(1)));
        commands.despawn(idOfAnUndoneSpawn());

        assertThat(foretellInALifecycleSystem(own -> own.copy(twin))).contains(new Health(1));
    }

    @Test
    void itDoesSoTooOnceLongClimbsHaveListedTheDoomed() {
        Entity leaf = world.spawn(monster(0));
        Entity top = leaf;
        for (int level = 0; level < 100; level++) {
            Entity parent = world.spawn(monster(0));
            world.hierarchy().attach(top, parent);
            top = parent;
        }
        Entity twin = commands.copy(world.spawn(monster(1)));
        Entity undone = idOfAnUndoneSpawn();
        commands.despawn(undone);
        List<Boolean> foretold = new ArrayList<>();
        rites.onFlight = (bat, tools) -> {
            for (int climb = 0; climb < 5; climb++) {
                foretold.add(tools.health().has(leaf));
            }
            foretold.add(tools.health().has(tools.commands().copy(twin)));
        };

        commands.draft().with(new Flying()).spawn();
        world.update();

        assertThat(world.isAlive(undone)).isTrue();
        assertThat(foretold).hasSize(6).containsOnly(true);
    }

    @Test
    void aLifecycleSystemsSpawnGetsWhatTheWorldHasQueuedForItsId() {
        commands.add(idOfAnUndoneSpawn(), new Health(2));

        assertThat(foretellInALifecycleSystem(own -> own.draft(monster(1)).spawn()))
                .contains(new Health(2));
    }

    /** Returns the id that the second spawn from now will take, as a game may hold it after a rollback. */
    private Entity idOfAnUndoneSpawn() {
        var before = world.snapshot();
        world.spawn(monster(0));
        Entity second = world.spawn(monster(0));
        world.restore(before);
        return second;
    }

    /** Returns what is foretold for the entity that the changes name, once the landing has borne it out. */
    private Optional<Health> foretellInALifecycleSystem(Function<Commands, Entity> changes) {
        Map<Entity, Optional<Health>> foretold = new HashMap<>();
        rites.onFlight = (bat, tools) -> {
            Entity entity = changes.apply(tools.commands());
            foretold.put(entity, tools.health().find(entity));
        };
        commands.draft().with(new Flying()).spawn();
        world.update();
        Entity entity = foretold.keySet().iterator().next();
        assertThat(world.lookup(Health.class).find(entity)).isEqualTo(foretold.get(entity));
        return foretold.get(entity);
    }

    @Test
    void itWaitsForTheEarlierSystemsThatQueue() {
        assertThat(world.systems().get("run").after().get("Early.doom")).contains("pending changes");
        assertThat(world.systems().get("run").reads()).containsExactly("Health");
    }
}
