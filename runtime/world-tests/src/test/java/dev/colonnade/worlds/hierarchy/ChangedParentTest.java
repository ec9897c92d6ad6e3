package dev.colonnade.worlds.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.NoSuchEntityException;
import dev.colonnade.Spawner;
import dev.colonnade.SystemException;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.Scratch;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A change of parent is a change, and a dying entity still has its links. */
class ChangedParentTest {
    @Tracked
    @Component
    record Offset(int x) {}

    @Component
    record Place(int x) {}

    @Archetype
    record Joint(Offset offset, Place place) {}

    @Scratch
    static final class Notes {
        final List<Object> parents = new ArrayList<>();
        int plainVisits;
        int ownVisits;
        BiConsumer<MutableHierarchy, Spawner<Joint>> early = (links, joints) -> {};
        Consumer<MutableHierarchy> late = links -> {};
        Entity adopter = Entity.NONE;
    }

    static final class Rigging {
        @System
        static void early(MutableHierarchy links, Spawner<Joint> joints, Notes notes) {
            notes.early.accept(links, joints);
        }

        @System
        @Changed(Offset.class)
        static Place place(Offset offset, @Parent Optional<Place> parent) {
            return new Place(offset.x() + parent.map(Place::x).orElse(0));
        }

        @System
        @Changed(Offset.class)
        static void ask(Entity self, Offset offset, Hierarchy links, @Writes Notes notes) {
            notes.parents.add(links.parent(self));
        }

        @System
        @Changed(Offset.class)
        static void plain(Offset offset, @Writes Notes notes) {
            notes.plainVisits++;
        }

        @System
        @Changed(Offset.class)
        static void adopt(Entity self, Offset offset, MutableHierarchy links, @Writes Notes notes) {
            notes.ownVisits++;
            if (!notes.adopter.equals(Entity.NONE)) {
                links.attach(self, notes.adopter);
            }
        }

        @System
        static void late(MutableHierarchy links, Notes notes) {
            notes.late.accept(links);
        }
    }

    static final class Funeral {
        final Map<Entity, List<Object>> links = new HashMap<>();
        Entity stranger = Entity.NONE;

        @System
        @OnRemove(Place.class)
        void unhook(Entity self, Hierarchy hierarchy) {
            links.put(self, List.of(hierarchy.parent(self), hierarchy.children(self)));
            if (!stranger.equals(Entity.NONE)) {
                hierarchy.parent(stranger);
            }
        }
    }

    @World(
            systems = {Rigging.class, Funeral.class},
            archetypes = Joint.class)
    interface Crane {}

    private final Notes notes = new Notes();
    private final Funeral funeral = new Funeral();
    private final CraneWorld world =
            CraneWorld.builder(funeral).set(notes).threads(2).build();
    private final Entity base = world.spawn(joint(100));
    private final Entity arm = world.spawn(joint(10));
    private final Entity hook = world.spawn(joint(1));

    ChangedParentTest() {
        Tuning.alwaysParallel(world);
        world.hierarchy().attach(arm, base);
        world.hierarchy().attach(hook, arm);
        world.tick(1);
        notes.parents.clear();
    }

    @AfterEach
    void close() {
        funeral.stranger = Entity.NONE;
        world.close();
    }

    private static Joint joint(int x) {
        return new Joint(new Offset(x), new Place(0));
    }

    private int placeAfterATick(Entity entity) {
        world.tick(1);
        return world.entity(entity).getPlace().x();
    }

    @Test
    void attachingAndDetachingReachOnlyTheSystemsThatSeeParents() {
        world.hierarchy().detach(hook);
        assertThat(placeAfterATick(hook)).isEqualTo(1);
        world.hierarchy().attach(hook, base);
        assertThat(placeAfterATick(hook)).isEqualTo(101);
        world.hierarchy().attach(hook, base);
        world.tick(1);

        assertThat(notes.parents).containsExactly(Entity.NONE, base);
        assertThat(notes.plainVisits).isEqualTo(3);
    }

    @Test
    void anEarlierSystemsLinkCountsInThatTick() {
        notes.early = (links, joints) -> links.attach(hook, base);

        assertThat(placeAfterATick(hook)).isEqualTo(101);
    }

    @Test
    void aLaterSystemsLinkCountsInTheNextAndSurvivesASave() {
        notes.late = links -> links.detach(hook);
        assertThat(placeAfterATick(hook)).isEqualTo(111);
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        world.save(save);
        world.load(new ByteArrayInputStream(save.toByteArray()));

        assertThat(placeAfterATick(hook)).isEqualTo(1);
    }

    @Test
    void aSystemsOwnLinkDoesNotBringItBack() {
        world.lookup(Offset.class).set(hook, new Offset(2));
        notes.adopter = base;
        world.tick(1);

        assertThat(placeAfterATick(hook)).isEqualTo(102);
        assertThat(notes.ownVisits).isEqualTo(4);
    }

    @Test
    void aParentWhoseSpawnWasQueuedCountsOnceItHasLanded() {
        notes.early = (links, joints) -> links.attach(hook, joints.spawn(joint(50)));
        world.tick(1);
        notes.early = (links, joints) -> {};

        assertThat(placeAfterATick(hook)).isEqualTo(51);
    }

    @Test
    void aParentWhoseSpawnWasDroppedLeavesAChangedChild() {
        notes.early = (links, joints) -> links.attach(hook, joints.spawn(joint(50)));
        notes.late = links -> links.attach(base, base);
        assertThatThrownBy(() -> world.tick(1)).isInstanceOf(SystemException.class);
        notes.early = (links, joints) -> {};
        notes.late = links -> {};
        notes.parents.clear();

        assertThat(placeAfterATick(hook)).isEqualTo(1);
        assertThat(notes.parents).containsExactly(Entity.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"root", "leaves first", "clear", "removal first", "close"})
    void removalSystemsSeeTheLinksHoweverTheEntityDied(String how) {
        switch (how) {
            case "root" -> world.despawn(base);
            case "leaves first" -> Stream.of(hook, arm, base).forEach(world::despawn);
            case "clear" -> world.clear();
            case "removal first" -> {
                world.entity(arm).removePlace();
                world.despawn(base);
            }
            default -> world.close();
        }
        if (!how.equals("close")) {
            world.update();
        }

        assertThat(funeral.links)
                .isEqualTo(Map.of(
                        base, List.of(Entity.NONE, List.of(arm)),
                        arm, List.of(base, List.of(hook)),
                        hook, List.of(arm, List.of())));
    }

    @Test
    void anEntityWithoutLinksDiesWithNone() {
        Entity loose = world.spawn(joint(0));
        world.despawn(loose);
        world.update();

        assertThat(funeral.links).isEqualTo(Map.of(loose, List.of(Entity.NONE, List.of())));
    }

    @Test
    void theLinksAreGoneAfterThatUpdate() {
        world.despawn(hook);
        world.update();
        assertThatThrownBy(() -> world.hierarchy().parent(hook)).isInstanceOf(NoSuchEntityException.class);

        funeral.stranger = hook;
        world.despawn(arm);
        assertThatThrownBy(world::update).hasCauseInstanceOf(NoSuchEntityException.class);
    }
}
