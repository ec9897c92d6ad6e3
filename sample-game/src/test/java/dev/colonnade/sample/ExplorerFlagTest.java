package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.sample.arena.Arena;
import dev.colonnade.sample.arena.physics.Physics;
import dev.colonnade.sample.sim.Ecosystem;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Both games, headless, with the explorer used through HTTP. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class ExplorerFlagTest {
    @TempDir
    Path folder;

    /** A game, with a query for long-lived entities, and a field of theirs that changes as they move. */
    enum Sample {
        ECOSYSTEM("--creatures 200", Ecosystem.class, "Carnivore", "Position.x"),
        ARENA("--game arena", Arena.class, "Hero", "Place.x");

        final String flags;
        final String world;
        final String query;
        final String field;

        Sample(String flags, Class<?> world, String query, String field) {
            this.flags = flags;
            this.world = world.getName();
            this.query = query;
            this.field = field;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRunOfSomeTicksPrintsTheLinkAndEndsAsWithoutIt(Sample sample) {
        Program explored = start(sample, "--ticks 40 --explorer 0");

        assertThat(explored.checksum()).isEqualTo(start(sample, "--ticks 40").checksum());
        assertThat(explored.lines().get(0)).matches("Explorer: http://127\\.0\\.0\\.1:\\d+/#token=\\S+");
    }

    @ParameterizedTest
    @CsvSource({"ECOSYSTEM, 1", "ECOSYSTEM, 2", "ARENA, 1", "ARENA, 2"})
    void lookingChangesNothing(Sample sample, int threads) {
        try (Program game = start(sample, "--explorer 0 --threads " + threads)) {
            ExplorerClient api = game.client();
            long first = api.pauseAndKeepHistory();
            long present = api.playFor(40);
            // Only between its keyframes does Box2D hold state that a restore would lose.
            while (present % Physics.KEYFRAME_TICKS != 4) {
                present = api.step();
            }
            api.post("watch", "entity", api.find(sample.query).get(0), "field", sample.field);

            for (long moment : List.of(present - 1, first, first + 7, present - 20, first + 33)) {
                JsonNode status = api.post("seek", "moment", moment);
                assertThat(status.path("tick").asLong()).isEqualTo(moment);
                assertThat(status.path("warning").textValue()).isNull();
                assertThat(api.get("world").path("tick").asLong()).isEqualTo(moment);
            }
            assertThat(api.get("trace").path("steps"))
                    .anyMatch(step -> step.path("changed").asBoolean());
            api.post("search");
            JsonNode watch =
                    api.await("watch", now -> now.at("/search/state").asText().equals("done"));
            assertThat(watch.at("/search/changes")).isNotEmpty();
            long end = api.playFor(5);

            assertThat(end).isGreaterThan(present);
            assertThat(game.stop().checksum())
                    .isEqualTo(start(sample, "--ticks " + end).checksum());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRecordingHoldsTheExplorersEditsAndItsRewind(Sample sample) {
        start(sample, "--ticks 10 --save @start.json").checksum();
        long end;
        String recorded;
        try (Program game = start(sample, "--load @start.json --record @play.log --explorer 0")) {
            ExplorerClient api = game.client();
            api.pauseAndKeepHistory();
            String entity = api.find(sample.query).get(0);
            api.set(entity, sample.field, "9");
            long edited = api.playFor(3);
            api.playFor(6);
            api.rewindTo(edited + 2);
            api.post("remove", "entity", entity, "component", "Velocity");
            api.step();
            api.post("add", "entity", entity, "component", "Velocity", "fields", Map.of("Velocity.x", "2"));
            api.post(
                    "despawn",
                    "entity",
                    api.find("Velocity").stream()
                            .filter(other -> !other.equals(entity))
                            .findFirst()
                            .orElseThrow());
            end = api.playFor(3);
            recorded = game.stop().checksum();
        }

        Program replay = start(sample, "--load @start.json --replay @play.log");
        assertThat(replay.checksum()).isEqualTo(recorded);
        assertThat(replay.lines()).contains("The replay matches the whole recording.");
        try (Program timeline = Program.explorer(folder, "replay --world " + sample.world + " @start.json @play.log")) {
            ExplorerClient api = timeline.client();
            JsonNode last =
                    api.post("seek", "moment", api.get("status").path("last").asLong());

            assertThat(timeline.lines()).contains("The log replays to its end.");
            assertThat(last.path("tick").asLong()).isEqualTo(end);
            assertThat(last.path("warning").textValue()).isNull();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theCommandLineNamesTheFieldInWhichTwoSavesDiffer(Sample sample) throws Exception {
        String entity;
        long tick;
        try (Program game = start(sample, "--explorer 0 --save @edited.json")) {
            ExplorerClient api = game.client();
            tick = api.post("pause").path("tick").asLong();
            entity = api.find(sample.query).get(0);
            api.set(entity, sample.field, "9.5");
            game.stop().checksum();
        }
        start(sample, "--ticks " + tick + " --save @plain.json").checksum();

        Process compare = GameProcess.java(
                        dev.colonnade.explorer.Main.class,
                        "compare",
                        "--world",
                        sample.world,
                        "plain.json",
                        "edited.json")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(compare.getInputStream())
                .asString(StandardCharsets.UTF_8)
                .matches(entity + " " + sample.field + ": \\S+ -> 9.5\\R1 difference.\\R");
        assertThat(compare.waitFor()).isOne();
    }

    @ParameterizedTest
    @EnumSource
    void aPortThatIsTakenIsOneLineAndEmptiesNoFile(Sample sample) throws IOException {
        Path log = Files.writeString(folder.resolve("play.log"), "precious");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            Program game = start(sample, "--record @play.log --explorer " + taken.getLocalPort());

            assertThat(game.exitCode()).isOne();
            assertThat(game.lines()).singleElement().asString().contains("port " + taken.getLocalPort());
            assertThat(log).hasContent("precious");
        }
    }

    @Test
    void anArenaWithNoHeroWaitsUntilARewindBringsItBack() {
        try (Program game = start(Sample.ARENA, "--explorer 0")) {
            ExplorerClient api = game.client();
            long before = api.pauseAndKeepHistory();
            long broken = api.step();
            api.post("despawn", "entity", api.find("Hero").get(0));
            api.post("play");
            api.await("status", status -> game.lines().stream().anyMatch(line -> line.startsWith("The game waits")));
            assertThat(api.tick()).isEqualTo(broken);

            api.rewindTo(before);
            long end = api.playFor(3);

            assertThat(game.stop().checksum())
                    .isEqualTo(start(Sample.ARENA, "--ticks " + end).checksum());
            assertThat(game.lines()).filteredOn(line -> line.contains("Heroes")).hasSize(1);
        }
    }

    @Test
    void anArenaThatHasEndedIsStillServed() {
        try (Program game = start(Sample.ARENA, "--explorer 0")) {
            ExplorerClient api = game.client();
            long end = api.post("set", "fields", Map.of("Bout.outcome", "LOST"))
                    .path("tick")
                    .asLong();

            for (int frame = 0; frame < 10; frame++) {
                assertThat(api.tick()).isEqualTo(end);
            }
            assertThat(game.stop().lines())
                    .last()
                    .asString()
                    .startsWith("tick=" + end + " ")
                    .contains("LOST");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aRunThatIsToldToEndStillWritesItsSaveAndItsLastLine() throws Exception {
        Process game = GameProcess.java(
                        Main.class, "--headless", "--creatures", "50", "--explorer", "0", "--save", "end.json")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = game.inputReader(StandardCharsets.UTF_8)) {
            assertThat(output.readLine()).startsWith("Explorer: ");
            assertThat(output.readLine()).contains("in real time");
            // Unlike the process's own method, this leaves its output open.
            game.toHandle().destroy();

            String last = output.readLine();
            game.waitFor();
            assertThat(last)
                    .endsWith(Program.game(folder, "--ticks 0 --load @end.json").checksum());
        } finally {
            game.destroyForcibly();
        }
    }

    private Program start(Sample sample, String flags) {
        return Program.game(folder, sample.flags + " " + flags);
    }
}
