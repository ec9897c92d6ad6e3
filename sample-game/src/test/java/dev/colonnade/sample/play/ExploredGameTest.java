package dev.colonnade.sample.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.explorer.Explorer;
import dev.colonnade.sample.ExplorerClient;
import dev.colonnade.sample.picture.Portrait;
import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.EcosystemWorld;
import dev.colonnade.sample.sim.Genesis;
import dev.colonnade.sample.sim.Journal;
import dev.colonnade.sample.sim.data.Level;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game of the window, with the explorer open. Its frames take no time unless a test says so. */
class ExploredGameTest {
    private final News news = new News();
    private final EcosystemWorld world = create(Level.MEADOW);
    private final StringBuilder link = new StringBuilder();
    private final Explorer explorer = Explorer.open(world, 0, link::append);
    private final Game game = new Game(world, this::create, news, Path.of("unused"), Long.MAX_VALUE, explorer);
    private final ExplorerClient api = new ExplorerClient(link.toString(), () -> game.advance(0));

    @AfterEach
    void close() {
        game.close();
        explorer.close();
        world.close();
    }

    @Test
    void aPauseHoldsThePictureAndAStepIsOneTickHoweverLongTheFrames() {
        game.advance(Ecosystem.STEP * 2.5f);
        ExplorerClient slowFrames = new ExplorerClient(link.toString(), () -> {
            game.advance(1);
            assertThat(game.blend()).isOne();
        });
        api.post("pause");

        assertThat(slowFrames.tick()).isEqualTo(2);
        assertThat(slowFrames.step()).isEqualTo(3);
        assertThat(slowFrames.step()).isEqualTo(4);
        api.post("play");
        play(1);
        assertThat(world.time().tick())
                .as("one tick to go on, and one for the frame")
                .isEqualTo(6);
    }

    @Test
    void theExplorerIsAnsweredDuringTheGamesOwnPause() {
        play(3);
        game.togglePause();
        play(3);

        assertThat(api.tick()).isEqualTo(3);
    }

    @Test
    void aRewindFromTheExplorerLeavesTheGameNothingOfTheFuture() {
        explorer.keepHistory(32);
        play(30);
        long atSnapshot = world.checksum();
        play(200);

        api.rewindTo(125);
        assertThat(game.stage().history().samples()).isNotEmpty().allMatch(sample -> sample.tick() <= 125);
        assertThat(news.latest()).isEmpty();
        api.set(api.find("Carnivore").get(0), "Energy.value", "77");
        api.post("play");
        play(150 - (int) world.time().tick());
        long otherFuture = world.checksum();
        play(95);

        game.rewind();
        assertThat(world.checksum()).isEqualTo(otherFuture);
        game.rewind();
        game.rewind();
        play(30);
        assertThat(world.checksum()).isEqualTo(atSnapshot);
    }

    @Test
    void aRewindPastAllOfTheGamesSnapshotsDropsASelectionThatIsNotBornYet() {
        explorer.keepHistory(32);
        play(700);
        Entity young = world.creaturesQuery().entities().stream()
                .filter(creature -> world.entity(creature).getGenes().generation() > 0)
                .findFirst()
                .orElseThrow();
        game.stage()
                .select(
                        game.stage()
                                .camera()
                                .pixelX(world.entity(young).getPosition().x()),
                        game.stage()
                                .camera()
                                .pixelY(world.entity(young).getPosition().y()));
        assertThat(game.stage().selected()).isEqualTo(young);

        api.rewindTo(1);
        assertThat(game.stage().selected()).isEqualTo(Entity.NONE);
        api.step();
        game.rewind();
        assertThat(world.time().tick()).isOne();
    }

    @Test
    void theExplorerFollowsToTheOtherLevelAndBack() {
        play(5);
        game.enter(Level.OASES);
        play(2);
        assertThat(api.get("world").path("resources").toString()).contains("OASES");
        assertThat(api.tick()).isEqualTo(2);

        game.enter(Level.MEADOW);
        assertThat(api.tick()).isEqualTo(5);
        // The explorer is then closed after the world that it is on, as in a run.
        game.enter(Level.OASES);
    }

    @Test
    void thePlayerMayLoseAnyComponentOrBeDespawned(@TempDir Path folder) throws IOException {
        api.post("pause");
        for (String component : api.components(api.find("Steered").get(0))) {
            api.post("remove", "entity", api.find("Steered").get(0), "component", component);
            game.toggleFrozen();
            game.toggleFrozen();
            long tick = api.tick();
            assertThat(api.step()).as("with no %s", component).isEqualTo(tick + 1);
            // A whole creature, for the next round.
            for (String former : api.find("Steered")) {
                api.post("despawn", "entity", former);
            }
            assertThat(game.stage().player()).isEqualTo(Entity.NONE);
            api.step();
        }

        Portrait.write(world, folder.resolve("end.png"));
        assertThat(world.isAlive(game.stage().player())).isTrue();
        assertThat(game.isPaused()).isFalse();
    }

    private EcosystemWorld create(Level level) {
        return new Genesis(level, 150, 1).create(new Journal(news), 1);
    }

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            game.advance(Ecosystem.STEP);
        }
    }
}
