package dev.colonnade.worlds.listeners;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static dev.colonnade.worlds.Refusals.assertRefusedInSystem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.internal.Tuning;
import dev.colonnade.worlds.listeners.Yard.Counts;
import dev.colonnade.worlds.listeners.Yard.Crate;
import dev.colonnade.worlds.listeners.Yard.Ghost;
import dev.colonnade.worlds.listeners.Yard.Parted;
import dev.colonnade.worlds.listeners.Yard.Physics;
import dev.colonnade.worlds.listeners.Yard.Place;
import dev.colonnade.worlds.listeners.Yard.Solid;
import dev.colonnade.worlds.listeners.Yard.Tint;
import dev.colonnade.worlds.listeners.Yard.Tools;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestoreTest {
    private final Physics physics = new Physics();
    private final YardWorld world =
            YardWorld.builder(physics).set(new Counts(0, 0, 0)).build();
    private final Commands commands = world.commands();

    private Entity crate(int x) {
        return world.spawn(new Crate(new Place(x), new Solid(1, 0)));
    }

    private byte[] save() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        world.save(bytes);
        return bytes.toByteArray();
    }

    @Test
    void aRestoreCallsOnlyForDifferencesAndALoadForAll() {
        Entity first = crate(1);
        crate(2);
        Snapshot earlier = world.snapshot();
        byte[] save = save();
        world.despawn(first);
        commands.add(crate(3), new Tint(1));
        world.update();
        physics.calls.clear();

        world.restore(earlier);
        physics.expect("destroy 3 tinted", "create 1");
        world.load(new ByteArrayInputStream(save));
        physics.expect("destroy 1", "destroy 2", "create 1", "create 2");

        assertThat(physics.restores).isEqualTo(2);
        assertThat(world.getCounts().gone()).isZero();
    }

    @Test
    void anEntityThatStaysMatchedKeepsItsPresentHandle() {
        Entity crate = crate(1);
        world.tick(1);
        Snapshot earlier = world.snapshot();
        long checksum = world.checksum();
        commands.add(crate, new Ghost());
        world.update();
        commands.remove(crate, Ghost.class);
        world.update();

        world.restore(earlier);

        assertThat(physics.bodies).containsOnlyKeys(2);
        assertThat(world.solidIndex().byBody(2)).containsExactly(crate);
        assertThat(world.checksum()).isEqualTo(checksum);
    }

    @Test
    void everyOtherChangeIsRefusedAndLeavesTheStateExact() {
        Entity other = world.spawn();
        commands.add(other, new Place(7));
        world.update();
        Entity crate = crate(1);
        world.tick(1);
        Snapshot earlier = world.snapshot();
        long checksum = world.checksum();
        String scene = world.sceneJson(List.of(crate));
        List<BiConsumer<SolidMut, Tools>> changes = List.of(
                (solid, tools) -> solid.mass(2),
                (solid, tools) -> tools.places().x(other, 8),
                (solid, tools) -> tools.counts().gone(1),
                (solid, tools) -> tools.commands().despawn(other),
                (solid, tools) -> tools.commands().draft().spawn(),
                (solid, tools) -> tools.parted().emit(new Parted(1)),
                (solid, tools) -> tools.links().attach(other, crate),
                (solid, tools) -> world.entity(other).set(new Place(8)),
                (solid, tools) -> world.entity(other).set(Place.class, new Place(8)),
                (solid, tools) -> world.entity(other).edit().set(new Place(8)).apply(),
                (solid, tools) -> world.placeById().x(other, 8),
                (solid, tools) -> world.crateTable().place().set(0, new Place(8)),
                (solid, tools) -> world.set(new Counts(1, 1, 1)),
                (solid, tools) -> world.entity(other).add(new Ghost()),
                (solid, tools) -> world.entity(other).removePlace(),
                (solid, tools) -> world.despawn(other),
                (solid, tools) -> world.clear(),
                (solid, tools) -> world.spawn(),
                (solid, tools) -> crate(2),
                (solid, tools) -> commands.copy(other),
                (solid, tools) -> world.spawnScene(scene),
                (solid, tools) -> world.send(new Parted(1)),
                (solid, tools) -> world.hierarchy().attach(other, crate),
                (solid, tools) -> world.markChanged(Solid.class),
                (solid, tools) -> world.systems().disable("notice"));

        for (BiConsumer<SolidMut, Tools> change : changes) {
            world.despawn(crate);
            world.update();
            physics.onCreate = change;

            assertRefusedInSystem(() -> world.restore(earlier), "a load or a restore", "@Transient");
            assertThat(world.checksum()).isEqualTo(checksum);
        }
        assertThat(physics.restores).isEqualTo(changes.size());
    }

    @Test
    void callbacksFromTearingDownAreDroppedAndTheLogStaysExact(@TempDir Path folder) {
        physics.contacts = Tuning.lastingEmitter(world, PartedTable.TYPE);
        world.save(folder.resolve("start"));
        Recording recording = world.record(folder.resolve("log"));
        Entity crate = crate(1);
        world.tick(1);
        Snapshot earlier = world.snapshot();
        world.despawn(crate);
        crate(2);
        world.tick(1);
        world.restore(earlier);
        world.tick(1);
        recording.close();

        assertThat(world.getCounts()).isEqualTo(new Counts(0, 1, 0));
        assertThat(YardWorld.builder(new Physics())
                        .replay(folder.resolve("start"), folder.resolve("log"))
                        .checksum())
                .isEqualTo(world.checksum());
        world.close();
        physics.contacts.emit(new Parted(0));
        assertThat(physics.bodies).isEmpty();
    }

    @Test
    void anUnmatchSeesTheLinksThatTheEntityHad() {
        Snapshot empty = world.snapshot();
        Entity tank = crate(1);
        Entity gun = crate(2);
        world.hierarchy().attach(gun, tank);
        byte[] linked = save();
        Snapshot both = world.snapshot();
        world.hierarchy().detach(gun);
        world.hierarchy().attach(tank, gun);

        world.load(new ByteArrayInputStream(linked));
        assertThat(physics.parentsAtTheEnd).containsExactly(gun, Entity.NONE);
        world.restore(both);
        world.restore(empty);
        assertThat(physics.parentsAtTheEnd).containsExactly(gun, Entity.NONE, Entity.NONE, tank);
    }

    @Test
    void aLoadThatIsRefusedCallsNobody() {
        crate(1);
        physics.calls.clear();

        assertRefused(() -> world.load(new ByteArrayInputStream(Arrays.copyOf(save(), 200))), "The save");
        physics.expect();
        assertThat(physics.restores).isZero();
    }

    @Test
    void aBuilderWhoseListenerThrowsReleasesWhatWasMade() {
        crate(1);
        crate(2);
        Physics failing = new Physics();
        failing.onCreate = (solid, tools) -> {
            throw new IllegalStateException("no room");
        };

        assertThatThrownBy(() -> YardWorld.builder(failing).load(new ByteArrayInputStream(save())))
                .hasRootCauseMessage("no room");
        failing.expect("create 1", "create 2", "destroy 1", "destroy 2");
    }

    @Test
    void aSaveInTheBackgroundCallsNobody(@TempDir Path folder) {
        crate(1);
        world.saveInBackground(folder.resolve("save")).join();

        physics.expect("create 1");
        assertThat(physics.restores).isZero();
    }
}
