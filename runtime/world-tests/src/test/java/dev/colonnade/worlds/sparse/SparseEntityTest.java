package dev.colonnade.worlds.sparse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.MissingComponentException;
import dev.colonnade.Schema;
import dev.colonnade.Snapshot;
import dev.colonnade.worlds.sparse.Forest.Blaze;
import dev.colonnade.worlds.sparse.Forest.Burning;
import dev.colonnade.worlds.sparse.Forest.Leaves;
import dev.colonnade.worlds.sparse.Forest.Owner;
import dev.colonnade.worlds.sparse.Forest.Place;
import dev.colonnade.worlds.sparse.Forest.Wet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphStats;

/** A sparse component as one entity's handle, a lookup, an index and the schema show it. */
class SparseEntityTest {
    private final ForestWorld world = ForestWorld.builder().build();
    private final List<Entity> trees = Forest.plant(world, 200);
    private final Entity first = trees.get(0);
    private final Entity second = trees.get(1);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void addingAndRemovingMovesNoRowAndMakesNoTable() {
        Forest.give(world, trees, x -> x % 2 == 0, Burning::new);
        Forest.give(world, trees, x -> x % 3 == 0, x -> new Wet());
        world.entity(first).removeBurning();
        world.update();

        assertThat(world.entities()).isEqualTo(trees);
        assertThat(world.treeTable().size()).isEqualTo(200);
        assertThat(world.schema().tables()).extracting(Schema.Table::name).containsExactly("Tree", "Rock");
    }

    @Test
    void changesLandInOrderAtTheUpdate() {
        world.entity(first).add(new Burning(1)).removeBurning().add(new Burning(2));
        world.commands().addIfAbsent(first, new Burning(3));
        assertThat(world.entity(first).hasBurning()).isFalse();

        world.update();

        assertThat(world.entity(first).getBurning()).isEqualTo(new Burning(2));
    }

    @Test
    void everyRouteRefusesAnEntityThatLacksItBesideOneThatHasIt() {
        Forest.give(world, trees, x -> x < 2, Burning::new);
        world.entity(second).removeBurning();
        world.update();
        ForestEntity bare = world.entity(second);
        Burning fire = new Burning(9);

        List<Runnable> routes = List.of(
                bare::getBurning,
                () -> bare.get(Burning.class),
                () -> bare.set(fire),
                () -> bare.set(Burning.class, fire),
                () -> bare.edit().set(fire).apply(),
                () -> bare.setData(Map.of("Burning.seconds", 9)),
                () -> world.lookup(Burning.class).get(second),
                () -> world.lookup(Burning.class).set(second, fire),
                () -> world.burningById().seconds(second),
                () -> world.burningById().seconds(second, 9),
                () -> world.blazeQuery().get(second),
                () -> world.schema().value(second, "Burning.seconds"));

        assertThat(routes)
                .allSatisfy(route -> assertThatThrownBy(route::run)
                        .isInstanceOf(MissingComponentException.class)
                        .hasMessageContaining("Burning"));
        assertThat(world.burningById().find(second)).isEmpty();
        assertThat(bare.toMap()).containsOnlyKeys("Place.x", "Leaves.count");
    }

    @Test
    void itFollowsItsEntityToAnotherTableAndIntoAHole() {
        Entity last = trees.get(199);
        Forest.give(world, trees, x -> x == 0 || x == 199, Burning::new);

        world.entity(first).removeLeaves();
        world.update();

        assertThat(world.treeTable().entity(0)).isEqualTo(last);
        assertThat(world.blazeQuery()).extracting(Blaze::burning).containsExactly(new Burning(199), new Burning(0));
    }

    @Test
    void aNewEntityInheritsNothingFromTheRowOrTheIdOfADeadOne() {
        Forest.give(world, trees, x -> true, Burning::new);
        world.clear();
        world.update();

        world.spawnTree(100, Forest::tree);
        world.spawn(Forest.tree(100));

        assertThat(world.entities(Burning.class)).isEmpty();
    }

    @Test
    void aDraftSpawnsWithItIntoTheArchetypesTable() {
        Entity torch =
                world.commands().draft(Forest.tree(7)).with(new Burning(3)).spawn();
        Entity spark = world.commands().draft().with(new Burning(1)).spawn();

        assertThat(world.treeTable().entity(200)).isEqualTo(torch);
        assertThat(world.entities(Burning.class)).containsExactly(torch, spark);
        assertThat(world.entitiesExactly(Burning.class)).containsExactly(spark);
        assertThat(world.entitiesExactly(Place.class, Leaves.class)).isEqualTo(trees);
    }

    @Test
    void theSchemaListsItForTheEntityAndNotForTheTable() {
        Forest.give(world, trees, x -> x == 0, x -> new Burning(4));
        Schema schema = world.schema();

        assertThat(schema.componentsOf(first)).containsExactly("Burning", "Leaves", "Place");
        assertThat(schema.componentsOf(second)).containsExactly("Leaves", "Place");
        assertThat(schema.tableOf(first).components()).containsExactly("Leaves", "Place");
        assertThat(schema.value(first, "Burning.seconds")).isEqualTo(4);
    }

    @Test
    void anIndexFollowsAddsWritesRemovalsAndRestores() {
        Forest.give(world, trees, x -> x < 3, x -> new Owner("ann"));
        Snapshot before = world.snapshot();

        world.ownerById().name(first, "bob");
        world.entity(second).removeOwner();
        world.despawn(trees.get(2));
        world.update();

        assertThat(world.ownerIndex().byName("bob")).containsExactly(first);
        assertThat(world.ownerIndex().byName("ann")).isEmpty();
        world.markChanged(Owner.class);
        assertThat(world.ownerIndex().byName(null)).isEmpty();

        world.restore(before);

        assertThat(world.ownerIndex().byName("ann")).isEqualTo(trees.subList(0, 3));
        assertThat(world.ownerIndex().byName(null)).isEmpty();
    }

    @Test
    void aRemovedValueIsLetGo() {
        Forest.give(world, trees, x -> x < 2, x -> new Owner(String.valueOf(x).repeat(100_000)));
        long holding = GraphStats.parseInstance(world).totalSize();

        world.entity(first).removeOwner();
        world.despawn(second);
        world.update();

        assertThat(GraphStats.parseInstance(world).totalSize()).isLessThan(holding - 190_000);
    }
}
