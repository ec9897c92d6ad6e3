package dev.colonnade.worlds.commands;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Commands;
import dev.colonnade.Draft;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.SystemException;
import dev.colonnade.worlds.commands.Dungeon.Aim;
import dev.colonnade.worlds.commands.Dungeon.Flyer;
import dev.colonnade.worlds.commands.Dungeon.Flying;
import dev.colonnade.worlds.commands.Dungeon.Health;
import dev.colonnade.worlds.commands.Dungeon.Monster;
import dev.colonnade.worlds.commands.Dungeon.Rites;
import dev.colonnade.worlds.commands.Dungeon.Script;
import dev.colonnade.worlds.commands.Dungeon.Speed;
import dev.colonnade.worlds.commands.Dungeon.Stranger;
import dev.colonnade.worlds.commands.Dungeon.Tools;
import dev.colonnade.worlds.commands.Dungeon.Unlisted;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CommandsTest {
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
    void aDraftGoesStraightIntoItsOneTable() {
        Draft draft = commands.draft()
                .with(new Aim(Entity.NONE))
                .with(new Flying())
                .with(new Health(1))
                .with(new Speed(2));
        draft.with(new Health(draft.get(Health.class).points() + 1))
                .without(Speed.class)
                .without(Speed.class);

        assertThat(draft.has(Speed.class)).isFalse();
        assertThat(world.size()).isZero();
        Entity bat = draft.spawn();

        assertThat(world.entity(bat).toMap()).containsOnlyKeys("Aim.target", "Health.points");
        assertThat(world.schema().tables())
                .extracting(Schema.Table::name)
                .containsExactly("Monster", "Aim+Flying+Health");
        assertThat(rites.calls).containsExactly("add 2");
    }

    @Test
    void aDraftWithAnArchetypesComponentsJoinsItsTableInTheOrderOfTheQueue() {
        tick(tools -> {
            tools.commands().draft().with(new Speed(1)).with(new Health(1)).spawn();
            world.spawn(monster(2));
            commands.draft(monster(3)).with(new Flying()).without(Flying.class).spawn();
            tools.commands().draft().spawn();
            assertThat(world.size()).isZero();
        });

        assertThat(world.monsterTable().health().points()).startsWith(1, 2, 3);
        assertThat(world.entitiesExactly()).hasSize(1);
    }

    @Test
    void aDraftIsSpentByItsSpawn() {
        Draft draft = commands.draft(monster(1));
        draft.spawn();

        assertRefused(draft::spawn, "spent", "draft()");
        assertRefused(() -> draft.with(new Flying()), "spent");
        assertRefused(() -> draft.has(Flying.class), "spent");
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void eachMisuseNamesItsFixAndQueuesNothing() {
        Entity rat = world.spawn(monster(1));
        Entity dead = world.spawn();
        world.despawn(dead);
        world.update();
        long before = world.checksum();

        assertRefused(() -> commands.add(rat, new Stranger()), "Stranger", "@World(components = ...)");
        assertRefused(() -> commands.addIfAbsent(rat, "text"), "String", "@World(components = ...)");
        assertRefused(() -> commands.remove(rat, Stranger.class), "@World(components = ...)");
        assertRefused(() -> commands.draft().with(new Stranger()), "@World(components = ...)");
        assertRefused(() -> commands.draft(new Unlisted(new Health(1))), "Unlisted", "@World(archetypes = ...)");
        assertRefused(() -> commands.draft(new Health(1)), "is a component", "with(...)");
        assertRefused(() -> commands.add(rat, monster(1)), "is an archetype", "draft(...)");
        assertRefused(() -> commands.add(rat, new Dungeon.Doom(rat)), "a resource or an event", "emit");
        assertRefused(() -> commands.draft().with(Flying.class), "new Flying(...)");
        assertRefused(() -> commands.draft(monster(1)).get(Aim.class), "has no Aim", "Health[points=1]");
        assertRefused(() -> commands.draft(new Monster(new Health(1), null)), "Monster.speed", "null");
        assertRefused(() -> commands.draft().with(new Aim(null)).spawn(), "Aim.target", "null");
        assertRefused(() -> commands.add(rat, new Aim(null)), "Aim.target", "null");
        assertRefused(() -> commands.copy(dead), "not alive");

        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void keptCommandsAndDraftsAreRefused() {
        List<Tools> kept = new ArrayList<>();
        List<Draft> drafts = new ArrayList<>();
        tick(tools -> {
            kept.add(tools);
            drafts.add(tools.commands().draft());
        });

        assertRefused(drafts.get(0)::spawn, "Script.run", "after the system returned");
        assertRefused(kept.get(0).commands()::draft, "after the system returned");
        assertRefused(() -> kept.get(0).health().has(Entity.NONE), "after the system returned");
    }

    @Test
    void addIfAbsentGoesByTheMomentOfLanding() {
        Entity rat = world.spawn(monster(1));
        commands.addIfAbsent(rat, new Health(2));
        commands.remove(rat, Health.class);
        commands.addIfAbsent(rat, new Health(3));
        commands.addIfAbsent(rat, new Health(4));
        world.update();

        assertThat(rites.calls).containsExactly("add 1", "remove 1", "add 3");
    }

    @Test
    void queuedChangesOutliveASaveAndASnapshotInAnotherWorld() {
        Entity rat = world.spawn(monster(1));
        Entity twin = commands.copy(rat);
        commands.addIfAbsent(twin, new Health(2));
        commands.addIfAbsent(twin, new Aim(rat));
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        world.save(save);
        DungeonWorld loaded = DungeonWorld.builder(script, rites).load(new ByteArrayInputStream(save.toByteArray()));
        DungeonWorld restored = DungeonWorld.builder(script, rites).build();
        restored.restore(world.snapshot());

        assertThat(save.toString(StandardCharsets.UTF_8))
                .contains("\"format\": 2", "{\"copy\": \"2v0\", \"of\": \"1v0\"}");
        assertThat(List.of(loaded.checksum(), restored.checksum())).containsOnly(world.checksum());
        for (DungeonWorld each : List.of(world, loaded, restored)) {
            each.update();
            assertThat(each.entity(twin).getHealth()).isEqualTo(new Health(1));
            assertThat(each.entity(twin).getAim()).isEqualTo(new Aim(rat));
        }
    }

    @Test
    void aFailedCallGivesUpTheIdsOfItsDraftsAndCopies() {
        Entity rat = world.spawn(monster(1));
        List<Entity> given = new ArrayList<>();

        assertThatThrownBy(() -> tick(tools -> {
                    given.add(tools.commands().copy(rat));
                    given.add(tools.commands().draft().with(new Flying()).spawn());
                    throw new IllegalStateException("unlucky");
                }))
                .isInstanceOf(SystemException.class);
        tick(tools -> {});

        assertThat(world.entities()).containsExactly(rat);
        assertThat(given).hasSize(2).allSatisfy(id -> assertRefused(() -> world.entity(id), "not alive"));
    }

    @Test
    void singleAndFirstGoByTheCountOfRows() {
        Query<Flyer> flyers = world.query(Flyer.class);
        assertThat(flyers.first()).isEmpty();
        assertRefused(flyers::single, "Flyer has 0 rows", "first()");

        Entity bat = commands.draft(monster(1)).with(new Flying()).spawn();
        assertThat(flyers.single()).isEqualTo(new Flyer(bat, new Health(1)));

        commands.draft(monster(2)).with(new Flying()).spawn();
        assertThat(flyers.first()).contains(new Flyer(bat, new Health(1)));
        assertRefused(flyers::single, "Flyer has 2 rows");
    }
}
