package dev.colonnade.sample.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.EcosystemWorld;
import dev.colonnade.sample.sim.Genesis;
import dev.colonnade.sample.sim.Journal;
import dev.colonnade.sample.sim.data.Level;
import dev.colonnade.sample.sim.data.Lifespan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    @TempDir
    Path folder;

    private final News news = new News();
    private final EcosystemWorld world = create(Level.MEADOW);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void eachRewindReturnsToAnEarlierStateExactly() {
        try (Game game = start()) {
            Map<Long, Long> checksums = new HashMap<>();
            // Long enough for the oldest snapshots to be reused.
            for (int tick = 0; tick < 700; tick++) {
                play(game, 1);
                checksums.put(world.time().tick(), world.checksum());
            }
            for (long expected : new long[] {600, 510, 420}) {
                game.rewind();
                assertThat(world.time().tick()).isEqualTo(expected);
                assertThat(world.checksum()).isEqualTo(checksums.get(expected));
            }
            assertThat(game.stage().history().samples()).isNotEmpty().allMatch(sample -> sample.tick() <= 420);
        }
    }

    @Test
    void aLevelWaitsWhileAnotherIsPlayed() {
        try (Game game = start()) {
            play(game, 5);
            long checksum = world.checksum();
            game.enter(Level.OASES);
            play(game, 7);
            assertThat(game.stage().world().time().tick()).isEqualTo(7);

            game.enter(Level.MEADOW);
            assertThat(game.stage().world().checksum()).isEqualTo(checksum);
        }
    }

    @Test
    void aPlayerWhoDiesGetsAnotherCreature() {
        try (Game game = start()) {
            Entity first = game.stage().player();
            world.entity(first).set(new Lifespan(0));
            play(game, 1);

            assertThat(world.isAlive(first)).isFalse();
            assertThat(world.isAlive(game.stage().player())).isTrue();
            assertThat(game.message()).contains("died");
        }
    }

    @Test
    void playGoesOnWithNobodyLeft() {
        try (Game game = start()) {
            world.clear();
            play(game, 2);
            game.toggleFrozen();
            game.possessSelected();

            assertThat(game.stage().player()).isEqualTo(Entity.NONE);
            assertThat(game.ticks()).isEqualTo(2);
        }
    }

    @Test
    void aSaveThatCannotBeWrittenOrFoundIsAMessage() throws IOException {
        try (Game game = start()) {
            game.load();
            assertThat(game.message()).startsWith("Could not load").contains("meadow.json");

            Files.writeString(folder.resolve("saves"), "a file in the folder's place");
            game.save();
            assertThat(game.message()).startsWith("Could not save");
        }
    }

    @ParameterizedTest
    @CsvSource({"MEADOW,a map needs a level", "GRAZER,genes need a species"})
    void aSaveWithAnImpossibleValueIsRefused(String constant, String complaint) throws IOException {
        try (Game game = start()) {
            game.save();
            Path save = folder.resolve("saves/meadow.json");
            Files.writeString(save, Files.readString(save).replace('"' + constant + '"', "null"));
            play(game, 3);
            long checksum = world.checksum();
            game.load();

            assertThat(game.message()).startsWith("Could not load").contains(complaint);
            assertThat(world.checksum()).isEqualTo(checksum);
        }
    }

    @Test
    void allThatThePlayerDoesIsReplayed() {
        Path start = folder.resolve("start.json");
        Path log = folder.resolve("play.log");
        world.save(start);
        try (Recording recording = world.record(log);
                Game game = start()) {
            game.stage().steer(1, -1);
            play(game, 20);
            game.stage().dropFood(0, 0);
            game.toggleFrozen();
            game.toggleSystem("Life.burn");
            play(game, 20);
            game.save();
            game.toggleFrozen();
            game.rewind();
            play(game, 10);
            game.load();
            play(game, 10);
            assertThat(recording.isActive()).isTrue();
        }

        Genesis genesis = new Genesis(Level.MEADOW, 0, 0);
        try (EcosystemWorld replayed =
                genesis.configure(EcosystemWorld.builder(new Journal(news))).replay(start, log)) {
            assertThat(replayed.checksum()).isEqualTo(world.checksum());
        }
    }

    private Game start() {
        return new Game(world, this::create, news, folder.resolve("saves"), Long.MAX_VALUE, null);
    }

    private EcosystemWorld create(Level level) {
        return new Genesis(level, 150, 1).create(new Journal(news), 1);
    }

    private static void play(Game game, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            game.advance(Ecosystem.STEP);
        }
    }
}
