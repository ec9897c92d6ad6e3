package dev.colonnade.worlds.scenes;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static dev.colonnade.worlds.scenes.Camps.assertBonds;
import static dev.colonnade.worlds.scenes.Camps.outline;
import static dev.colonnade.worlds.scenes.Camps.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.worlds.scenes.Camp.Bonds;
import dev.colonnade.worlds.scenes.Camp.Name;
import dev.colonnade.worlds.scenes.Camp.Ranks;
import dev.colonnade.worlds.scenes.Camp.Rope;
import dev.colonnade.worlds.scenes.Camp.Watch;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class CopyTest {
    private final Watch watch = new Watch();
    private final CampWorld world = Camps.builder(watch).build();
    private final Entity outsider = spawn(world, "outsider", Entity.NONE);
    private final Entity tent = spawn(world, "tent", outsider);
    private final Entity bed = spawn(world, "bed", tent);
    private final Entity lamp = spawn(world, "lamp", tent);
    private final Entity pillow = spawn(world, "pillow", bed);
    private final Commands commands = world.commands();

    @Test
    void referencesWithinTheTreeFollowWhereverTheyStand() {
        commands.add(lamp, Bonds.to(tent, outsider));
        Entity twin = commands.copy(tent);
        world.update();

        assertThat(outline(world, twin)).isEqualTo("tent(bed(pillow) lamp)");
        assertThat(world.hierarchy().parent(twin)).isEqualTo(Entity.NONE);
        assertBonds(world.entity(world.hierarchy().children(twin).get(1)).getBonds(), twin, outsider);
        assertBonds(world.entity(lamp).getBonds(), tent, outsider);
        assertThat(world.entity(world.hierarchy().children(twin).get(1))
                        .getBonds()
                        .order())
                .isEqualTo(Bonds.to(twin, outsider).order());
    }

    @Test
    void anObjectThatItsCodecRefusesIsShared() {
        Rope loose = new Rope(null);
        commands.add(lamp, new Bonds(lamp, new Camp.Link(lamp), null, null, null, null, loose));
        Entity twin = commands.copy(lamp);
        world.update();

        assertThat(world.entity(twin).getBonds().rope()).isSameAs(loose);
    }

    @Test
    void objectsWithNothingToRedirectAreShared() {
        Bonds bonds = Bonds.to(outsider, tent);
        commands.add(lamp, bonds);
        Entity twin = commands.copy(lamp);
        world.update();

        Bonds copied = world.entity(twin).getBonds();
        assertThat(List.of(copied.list(), copied.array(), copied.map(), copied.order(), copied.rope()))
                .usingElementComparator((a, b) -> a == b ? 0 : 1)
                .containsExactly(bonds.list(), bonds.array(), bonds.map(), bonds.order(), bonds.rope());
        assertThat(world.entity(twin).getName().sprite())
                .isSameAs(world.entity(lamp).getName().sprite());
    }

    @Test
    void aCopyIsNewsToWatchersIndexesAndLifecycleSystems() {
        world.tick(1);
        watch.calls.clear();
        Entity twin = commands.copy(bed);
        world.tick(1);

        assertThat(watch.calls)
                .containsExactly("added bed with 1", "added pillow with 0", "changed bed", "changed pillow");
        assertThat(world.nameIndex().byText("bed")).containsExactly(bed, twin);
    }

    @Test
    void itCopiesTheTreeAsItIsWhenItLands() {
        commands.despawn(lamp);
        Entity twin = commands.copy(tent);
        commands.despawn(pillow);
        Entity triplet = commands.copy(twin);
        world.entity(bed).set(new Name("cot", null));
        world.hierarchy().attach(twin, tent);
        world.update();

        assertThat(outline(world, tent)).isEqualTo("tent(cot tent(cot(pillow)))");
        assertThat(outline(world, triplet)).isEqualTo("tent(cot(pillow))");
    }

    @Test
    void theCopyOfAnEntityThatIsDeadByThenIsDropped() {
        commands.despawn(lamp);
        Entity twin = commands.copy(lamp);
        world.hierarchy().attach(twin, outsider);
        Entity second = commands.copy(bed);
        world.update();

        assertThat(world.isAlive(twin)).isFalse();
        assertThat(outline(world, outsider)).isEqualTo("outsider(tent(bed(pillow)))");
        assertThat(outline(world, second)).isEqualTo("bed(pillow)");
    }

    @Test
    void aCopyMayUseAnIndexAgainInTheLandingThatFreedIt() {
        commands.despawn(lamp);
        Entity twin = commands.copy(bed);
        commands.despawn(twin);
        watch.calls.clear();
        world.update();

        assertThat(watch.calls).contains("removed lamp of " + tent, "removed pillow of " + twin);
    }

    @Test
    void aCopyThatCannotBeRebuiltIsDroppedAndNamed() {
        TreeSet<Entity> queue = new TreeSet<>(Comparator.comparingLong(Entity::id));
        queue.add(bed);
        commands.add(pillow, new Ranks(Map.of(), queue));
        Entity twin = commands.copy(bed);
        commands.despawn(lamp);

        assertRefused(world::update, "The copy of " + bed + " was dropped", "Ranks.queue", "comparator");
        assertThat(world.isAlive(twin)).isFalse();
        assertThat(world.entities()).containsExactlyInAnyOrder(outsider, tent, bed, pillow);
    }

    @Test
    void aDeepChainIsCopiedWithoutRecursion() {
        Entity last = pillow;
        for (int i = 0; i < 20_000; i++) {
            last = spawn(world, "link", last);
        }
        commands.copy(pillow);
        world.update();
        world.spawnScene(world.sceneJson(List.of(last, pillow)));

        assertThat(world.size()).isEqualTo(4 + 3 * 20_001);
    }
}
