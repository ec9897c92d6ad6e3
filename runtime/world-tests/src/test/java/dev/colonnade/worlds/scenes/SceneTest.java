package dev.colonnade.worlds.scenes;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static dev.colonnade.worlds.scenes.Camps.assertBonds;
import static dev.colonnade.worlds.scenes.Camps.outline;
import static dev.colonnade.worlds.scenes.Camps.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Migration;
import dev.colonnade.Recording;
import dev.colonnade.SavedValue;
import dev.colonnade.SystemException;
import dev.colonnade.worlds.scenes.Camp.Bonds;
import dev.colonnade.worlds.scenes.Camp.Ranks;
import dev.colonnade.worlds.scenes.Camp.Watch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    private static final String HEADER = "{\"colonnade\": \"scene\", \"format\": 2, \"version\": 0, ";

    private final Watch watch = new Watch();
    private final CampWorld world = Camps.builder(watch).build();
    private final Entity outsider = spawn(world, "outsider", Entity.NONE);
    private final Entity tent = spawn(world, "tent", outsider);
    private final Entity bed = spawn(world, "bed", tent);
    private final Entity lamp = spawn(world, "lamp", tent);

    private final Watch nextWatch = new Watch();
    private final CampWorld next = Camps.builder(nextWatch).build();

    SceneTest() {
        spawn(world, "pillow", bed);
    }

    @Test
    void referencesWithinFollowAndOthersBecomeNone() {
        world.commands().add(lamp, Bonds.to(tent, outsider));
        world.update();
        spawn(next, "native", Entity.NONE);
        spawn(next, "native", Entity.NONE);

        List<Entity> moved = next.spawnScene(world.sceneJson(List.of(lamp, tent, lamp)));

        assertThat(moved).hasSize(3).endsWith(moved.get(0));
        assertThat(outline(next, moved.get(1))).isEqualTo("tent(bed(pillow) lamp)");
        assertThat(next.hierarchy().parent(moved.get(1))).isEqualTo(Entity.NONE);
        assertBonds(next.entity(moved.get(0)).getBonds(), moved.get(1), Entity.NONE);
        assertThat(next.entity(moved.get(0)).getName().sprite()).isNull();
        assertThat(nextWatch.calls)
                .endsWith("added tent with 2", "added bed with 1", "added pillow with 0", "added lamp with 0");
    }

    @Test
    void keysThatBecomeNoneKeepTheFirstValue() {
        Map<Entity, Integer> ranks = new LinkedHashMap<>();
        List.of(outsider, lamp, bed, Entity.NONE).forEach(entity -> ranks.put(entity, ranks.size()));
        world.commands().add(lamp, new Ranks(ranks, null));
        world.update();

        Entity moved = next.spawnScene(world.sceneJson(List.of(lamp))).get(0);

        assertThat(next.entity(moved).getRanks().byEntity()).isEqualTo(Map.of(Entity.NONE, 0, moved, 1));
    }

    @Test
    void aSceneByHandNeedsFewIdsAndNoOrder() {
        List<Entity> roots = next.spawnScene(HEADER + """
        "entities": [
          {"parent": "7v0", "components": {"Name": {"text": "leaf"}}},
          {"components": {"Name": {"text": "rock"}}},
          {"id": "7v0", "parent": "none", "components": {"Name": {"text": "tree"}}}]}""");

        assertThat(roots).map(root -> outline(next, root)).containsExactly("rock", "tree(leaf)");
        assertThat(next.spawnScene(world.sceneJson(List.of()))).isEmpty();
    }

    @Test
    void aMigrationSeesTheIdsOfTheFile() {
        world.commands().add(lamp, Bonds.to(tent, outsider));
        world.update();
        CampWorld later = Camps.builder(nextWatch)
                .migration(1, new Migration() {
                    @Override
                    public void components(SavedValue components) {
                        if (components.has("Bonds")) {
                            components
                                    .get("Bonds")
                                    .put(
                                            "plain",
                                            components.get("Bonds").get("plain").asEntity());
                        }
                    }
                })
                .build();

        List<Entity> moved = later.spawnScene(world.sceneJson(List.of(tent, lamp)));

        assertBonds(later.entity(moved.get(1)).getBonds(), moved.get(0), Entity.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"id": "1v0", "components": {}}                                  | duplicate
        {"parent": "9v0", "components": {}}                              | No entity of the scene has the id "9v0"
        {"id": "2v0", "parent": "2v0", "components": {}}                 | cycle
        {"id": "none", "components": {}}                                 | the id of an entity
        {"components": {"Nmae": {"text": "x"}}}                          | Name
        {"components": {"Name": {"text": 3}}}                            | Name.text
        {"children": [], "components": {}}                               | children
        {"id": "2v0"}                                                    | components
        """)
    void aFaultNamesItsLineAndSpawnsNothing(String entry, String words) {
        long before = next.checksum();

        assertRefused(
                () -> next.spawnScene(
                        HEADER + "\"entities\": [{\"id\": \"1v0\", \"components\": {\"Name\": {\"text\": \"a\"}}},\n"
                                + entry + "]}"),
                "The scene, line 2",
                words);
        assertThat(next.checksum()).isEqualTo(before);
        assertThat(nextWatch.calls).isEmpty();
    }

    @Test
    void otherTextAndDeadEntitiesAreRefused() {
        assertRefused(() -> next.spawnScene(world.entity(tent).toJson()), "\"scene\"");
        assertRefused(() -> next.sceneJson(List.of(tent)), "not alive");
    }

    @Test
    void scenesAreLoggedInsideAPhaseAndOutside(@TempDir Path folder) {
        String scene = world.sceneJson(List.of(tent));
        next.save(folder.resolve("start"));
        Recording recording = next.record(folder.resolve("log"));
        next.spawnScene(scene);
        List<Entity> queued = new ArrayList<>();
        nextWatch.step = () -> {
            queued.addAll(next.spawnScene(scene));
            assertThat(next.size()).isEqualTo(4);
        };
        next.tick(1);
        recording.close();

        CampWorld replayed = Camps.builder(new Watch()).replay(folder.resolve("start"), folder.resolve("log"));
        assertThat(outline(replayed, queued.get(0))).isEqualTo("tent(bed(pillow) lamp)");
        assertThat(replayed.checksum()).isEqualTo(next.checksum());
    }

    @Test
    void aSceneWhoseLifecycleSystemFailedCanBeRepeated(@TempDir Path folder) {
        spawn(world, "curse", lamp);
        String scene = world.sceneJson(List.of(tent)).replace("curse", "cursed");
        next.save(folder.resolve("start"));
        next.record(folder.resolve("log"));
        assertThatThrownBy(() -> next.spawnScene(scene)).isInstanceOf(SystemException.class);

        CampWorld replayed = Camps.builder(new Watch()).replay(folder.resolve("start"), folder.resolve("log"));
        assertThat(replayed.size()).isZero();
        assertThatThrownBy(replayed.lastReplay().orElseThrow()::repeat).hasRootCauseMessage("cursed");
        assertThat(replayed.checksum()).isEqualTo(next.checksum());
    }
}
