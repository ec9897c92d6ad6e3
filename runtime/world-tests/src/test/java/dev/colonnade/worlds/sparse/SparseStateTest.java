package dev.colonnade.worlds.sparse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.Snapshot;
import dev.colonnade.worlds.sparse.Forest.Burning;
import dev.colonnade.worlds.sparse.Forest.Nest;
import dev.colonnade.worlds.sparse.Forest.Owner;
import dev.colonnade.worlds.sparse.Forest.Wet;
import dev.colonnade.worlds.sparse.plain.Plain;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sparse components in snapshots, checksums, saves, logs and scenes. */
class SparseStateTest {
    private final ForestWorld world = ForestWorld.builder().build();
    private final ForestWorld twin = ForestWorld.builder().build();
    private final List<Entity> trees = Forest.plant(world, 150);

    @BeforeEach
    void setFire() {
        Forest.give(world, trees, x -> x % 3 == 0, Burning::new);
        Forest.give(world, trees, x -> x % 4 == 0, x -> new Wet());
        Forest.give(world, trees, x -> x % 50 == 0, x -> new Owner("ann"));
    }

    @AfterEach
    void close() {
        world.close();
        twin.close();
    }

    @Test
    void aSnapshotGoesBackIntoItsWorldOrAnother() {
        String before = Forest.text(world);
        long checksum = world.checksum();
        Snapshot snapshot = world.snapshot();
        play();

        world.restore(snapshot);
        twin.restore(snapshot);

        assertThat(List.of(Forest.text(world), Forest.text(twin))).containsOnly(before);
        assertThat(List.of(world.checksum(), twin.checksum())).containsOnly(checksum);
    }

    @Test
    void aRefilledSnapshotForgetsWhatItHeld() {
        Snapshot snapshot = world.snapshot();
        trees.forEach(tree -> world.entity(tree).removeBurning());
        world.update();
        world.trimToSize();
        world.snapshot(snapshot);
        Forest.give(world, trees, x -> true, Burning::new);

        world.restore(snapshot);

        assertThat(world.blazeQuery()).isEmpty();
    }

    @Test
    void theChecksumGoesByWhoHoldsWhatAndNotByThePast() {
        long before = world.checksum();
        ForestEntity oak = world.entity(trees.get(1));

        List<Long> changed = Stream.<Runnable>of(
                        () -> oak.add(new Burning(0)),
                        () -> oak.set(new Burning(1)),
                        () -> oak.add(new Wet()),
                        () -> oak.add(new Nest(Entity.NONE)),
                        () -> oak.removeBurning().removeWet().removeNest())
                .map(change -> {
                    change.run();
                    world.update();
                    return world.checksum();
                })
                .toList();

        assertThat(changed).doesNotHaveDuplicates().endsWith(before);
    }

    @Test
    void aSaveKeepsRowOrderAndQueuedChanges() {
        play();
        world.entity(trees.get(2)).add(new Burning(1));
        world.blazeQuery()
                .forEach(blaze ->
                        world.commands().draft(Forest.tree(0)).with(new Wet()).spawn());

        twin.load(Forest.stream(Forest.text(world)));

        assertThat(twin.checksum()).isEqualTo(world.checksum());
        world.update();
        twin.update();
        assertThat(Forest.text(twin)).isEqualTo(Forest.text(world));
    }

    @Test
    void aSaveLoadsAfterTheAnnotationWentAndAfterItCameBack() {
        play();
        world.entity(trees.get(2)).add(new Burning(1));
        world.blazeQuery()
                .forEach(blaze -> world.commands()
                        .draft()
                        .with(blaze.place())
                        .with(blaze.burning())
                        .spawn());
        try (EcsWorld plain = Plain.newWorld()) {
            plain.load(Forest.stream(Forest.text(world)));
            twin.load(Forest.stream(Forest.text(plain)));
            Stream.of(world, plain, twin).forEach(EcsWorld::update);

            assertThat(List.of(contents(plain), contents(twin))).containsOnly(contents(world));
            assertThat(twin.ownerIndex().byName("ann"))
                    .isEqualTo(world.ownerIndex().byName("ann"));
        }
    }

    @Test
    void aReplayRepeatsEveryRouteOfInput() {
        String start = Forest.text(world);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Recording recording = world.record(log, 1);
        play();
        world.blazeQuery().burning(0).set(world.blazeQuery().rows(0).from(), new Burning(77));
        world.tick(1);
        recording.close();

        twin.load(Forest.stream(start));

        assertThat(twin.replay(Forest.stream(log.toString(UTF_8)), Long.MAX_VALUE)
                        .ending())
                .isEqualTo(ReplayReport.Ending.COMPLETE);
        assertThat(Forest.text(twin)).isEqualTo(Forest.text(world));
    }

    @Test
    void copiesAndScenesTakeItAlongAndRedirectItsReferences() {
        Entity root = trees.get(3);
        world.hierarchy().attach(trees.get(1), root);
        Forest.give(world, trees, x -> x == 1, x -> new Nest(root));

        Entity moved = twin.spawnScene(world.sceneJson(List.of(root))).get(0);
        Entity copy = world.commands().copy(root);
        world.update();

        assertBurnsAboveANest(twin, moved);
        assertBurnsAboveANest(world, copy);
    }

    @Test
    void aPrefabHoldsIt() {
        ForestEntity oak = world.entity(trees.get(0));

        assertThat(twin.entity(twin.spawnJson(oak.toJson())).toJson())
                .isEqualTo(oak.toJson())
                .contains("Burning", "Wet", "ann");
    }

    private static void assertBurnsAboveANest(ForestWorld world, Entity root) {
        Entity child = world.hierarchy().firstChild(root);
        assertThat(world.entity(root).getBurning()).isEqualTo(new Burning(3));
        assertThat(world.entity(root).hasNest()).isFalse();
        assertThat(world.entity(child).getNest()).isEqualTo(new Nest(root));
        assertThat(world.entity(child).hasBurning()).isFalse();
    }

    private void play() {
        world.despawn(trees.get(0));
        world.entity(trees.get(3)).removeBurning().add(new Nest(trees.get(4)));
        world.entity(trees.get(12)).removeLeaves();
        world.burningById().seconds(trees.get(6), -1);
        world.commands().draft(Forest.tree(500)).with(new Burning(5)).spawn();
        world.commands().draft().with(new Wet()).spawn();
        world.tick(1);
    }

    private static Map<Entity, String> contents(EcsWorld world) {
        return world.entities().stream()
                .collect(Collectors.toMap(
                        entity -> entity, entity -> world.entity(entity).toJson()));
    }
}
