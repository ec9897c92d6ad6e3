package dev.colonnade.worlds.listeners;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.SystemException;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListenerTest {
    private final Physics physics = new Physics();
    private final YardWorld world =
            YardWorld.builder(physics).set(new Counts(0, 0, 0)).build();
    private final Commands commands = world.commands();

    private Entity crate(int x) {
        return world.spawn(new Crate(new Place(x), new Solid(1, 0)));
    }

    @Test
    void onlyTheNetEffectOfALandingCounts() {
        Entity crate = crate(1);
        physics.expect("create 1");

        commands.add(crate, new Ghost());
        commands.add(crate, new Place(2));
        commands.remove(crate, Ghost.class);
        commands.despawn(commands.copy(crate));
        world.update();

        physics.expect();
    }

    @Test
    void anUnmatchHasTheLastValuesAndComesBeforeTheMatches() {
        Entity ghost = commands.draft(new Crate(new Place(5), new Solid(1, 0)))
                .with(new Ghost())
                .spawn();
        Entity crate = crate(1);
        physics.expect("create 1");

        commands.remove(ghost, Ghost.class);
        commands.add(crate, new Ghost());
        commands.remove(crate, Ghost.class);
        commands.add(crate, new Tint(7));
        commands.add(crate, new Place(2));
        commands.add(crate, new Ghost());
        commands.add(crate, new Place(3));
        commands.add(ghost, new Place(6));
        world.update();

        physics.expect("destroy 2 tinted", "create 6");
        assertThat(world.solidIndex().byBody(2)).containsExactly(ghost);
    }

    @Test
    void aSpawnThatLandedAtOnceIsNotCancelledByALaterDespawn() {
        world.despawn(commands.draft().with(new Tint(1)).spawn());
        world.update();

        assertThat(world.getCounts().gone()).isEqualTo(1);
    }

    @Test
    void clearAndCloseUnmatchAll() {
        world.hierarchy().attach(crate(2), crate(1));
        world.clear();
        world.update();
        crate(3);
        world.close();

        physics.expect("create 2", "create 1", "destroy 1", "destroy 2", "create 3", "destroy 3");
    }

    @Test
    void aCallThatThrowsStillCounts() {
        physics.onCreate = (solid, tools) -> {
            throw new IllegalStateException("no room");
        };
        assertThatThrownBy(() -> world.spawnCrate(2, i -> new Crate(new Place(i), new Solid(1, 0))))
                .isInstanceOf(SystemException.class)
                .hasMessageContaining("Physics.create");
        world.close();

        physics.expect("create 0", "create 1", "destroy 1", "destroy 0");
    }

    @Test
    void listenersThatKeepSettingEachOtherOffAreStopped() {
        Entity prefab = crate(0);
        for (int i = 1; i < 1100; i++) {
            world.hierarchy().attach(crate(i), prefab);
        }
        physics.onCreate = (solid, tools) -> copyAThousandTimes(tools, prefab);

        assertRefused(() -> crate(1), "kept setting each other off", "Physics.create");
        assertThat(world.size()).isEqualTo(1101);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void copiesOfWhatIsStillQueuedCountTowardsTheLimit(boolean ofACopy) {
        physics.onCreate = (solid, tools) -> {
            Entity prefab = queueTree(tools, new Solid(1, 0));
            copyAThousandTimes(tools, ofACopy ? tools.commands().copy(prefab) : prefab);
        };

        assertRefused(() -> crate(1), "kept setting each other off");
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void copiesThatCallNothingDoNotCountTowardsTheLimit() {
        physics.onCreate = (solid, tools) -> copyAThousandTimes(tools, queueTree(tools, new Ghost()));

        crate(1);

        assertThat(world.size()).isEqualTo(1 + 1001 * 1100);
    }

    private static Entity queueTree(Tools tools, Object component) {
        Supplier<Entity> member = () ->
                tools.commands().draft().with(new Place(0)).with(component).spawn();
        Entity root = member.get();
        for (int i = 1; i < 1100; i++) {
            tools.links().attach(member.get(), root);
        }
        return root;
    }

    private static void copyAThousandTimes(Tools tools, Entity prefab) {
        for (int i = 0; i < 1000; i++) {
            tools.commands().copy(prefab);
        }
    }

    @Test
    void aRowIsNewsOnlyIfASavedFieldChangedOrTheWorldWroteIt() {
        Entity read = crate(1);
        world.tick(1);
        List<BiConsumer<SolidMut, Tools>> writes = List.of(
                (solid, tools) -> Tuning.lastingEmitter(world, PartedTable.TYPE).emit(new Parted(solid.body())),
                (solid, tools) -> solid.mass(2),
                (solid, tools) -> world.entity(read).set(solid.get()),
                (solid, tools) -> world.markChanged(Solid.class));
        List<Integer> seen = new ArrayList<>();
        for (BiConsumer<SolidMut, Tools> write : writes) {
            physics.onCreate = write;
            commands.add(read, new Ghost());
            world.update();
            commands.remove(read, Ghost.class);
            world.tick(1);
            seen.add(world.getCounts().changed());
        }

        assertThat(seen).containsExactly(1, 2, 3, 4);
    }

    @Test
    void writesAndCallbacksAreLoggedAndTheListenersFollowTheReplay(@TempDir Path folder) {
        physics.contacts = Tuning.lastingEmitter(world, PartedTable.TYPE);
        crate(1);
        world.save(folder.resolve("start"));
        Recording recording = world.record(folder.resolve("log"));
        physics.onCreate = (solid, tools) -> {
            solid.mass(9);
            tools.places().x(tools.self(), 20);
            tools.counts().gone(100);
        };
        Entity heavy = crate(2);
        physics.onCreate = (solid, tools) -> {};
        Entity crate = crate(3);
        world.tick(1);
        commands.add(heavy, new Ghost());
        world.tick(1);
        commands.remove(heavy, Ghost.class);
        world.despawn(crate);
        world.update();
        physics.contacts.emit(new Parted(0));
        world.tick(1);
        recording.close();

        Physics again = new Physics();
        YardWorld replayed = YardWorld.builder(again).replay(folder.resolve("start"), folder.resolve("log"));
        assertThat(world.getCounts()).isEqualTo(new Counts(100, 3, 3));
        assertThat(replayed.checksum()).isEqualTo(world.checksum());
        again.expect("create 1", "create 20");
        assertThat(again.restores).isEqualTo(1);
    }
}
