package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.explorer.cli.CommandLine;
import dev.colonnade.explorer.farm.Farm;
import dev.colonnade.explorer.farm.FarmWorld;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Opening a recording and comparing saves. */
class CommandLineTest {
    private static final String WORLD = "--world=" + FarmWorld.class.getName();

    @TempDir
    Path folder;

    private final FarmGame game = new FarmGame();
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    /** Stands for a game's own way to make its builder. */
    static FarmWorld.Builder builder() {
        return Farm.builder(new Farm.Vet(), new Farm.Tally());
    }

    @AfterEach
    void close() {
        game.close();
    }

    private int run(Object... words) {
        return CommandLine.run(
                Stream.of(words).map(String::valueOf).toList(), new PrintWriter(out, true), new PrintWriter(err, true));
    }

    private Path save(String name) {
        game.world.save(folder.resolve(name));
        return folder.resolve(name);
    }

    private Path record(Runnable play) {
        Recording recording = game.world.record(folder.resolve("play.log"));
        play.run();
        recording.close();
        return folder.resolve("play.log");
    }

    /** Runs a command that serves, on a thread of its own, for as long as a test looks at it. */
    private void serving(Consumer<Client> test, Object... words) throws InterruptedException {
        Thread program = new Thread(() -> run(words));
        program.start();
        try {
            while (!out.toString().contains("#token=") && program.isAlive()) {
                program.join(5);
            }
            assertThat(err.toString()).isEmpty();
            test.accept(
                    new Client(out.toString().replaceAll("(?s).*Explorer: ", "").strip(), () -> {}));
        } finally {
            program.interrupt();
            program.join();
        }
    }

    @Test
    void aRecordingBecomesATimelineWithinItsBudget() throws InterruptedException {
        game.world.spawnSign(
                4000, i -> new Farm.Sign(new Farm.Position(i, 0), new Farm.Label("", Entity.NONE, List.of())));
        Path start = save("start.json");
        Path log = record(() -> game.frames(400));

        serving(
                api -> {
                    Answer status = api.get("status").ok();
                    assertThat(List.of(status.number("first"), status.number("moment"), status.number("last")))
                            .containsExactly(0L, 0L, 400L);
                    assertThat(status.number("history.bytes")).isLessThanOrEqualTo(1 << 20);
                    assertThat(status.number("history.snapshots")).isBetween(2L, 7L);
                    for (int tick : new int[] {400, 129, 128, 1, 333}) {
                        assertThat(api.post("seek", "moment", tick).text("warning"))
                                .isNull();
                        assertThat(api.get("world")
                                        .named("resources", "Weather")
                                        .text("fields.1.value"))
                                .isEqualTo("" + tick);
                    }
                    assertThat(api.search("1v0", null).text("search.changes.0.by"))
                            .isEqualTo("Rules.die (queued despawn)");
                    assertThat(api.post("despawn", "entity", "11v0").status()).isEqualTo(409);
                    assertThat(api.post("rewind").status()).isEqualTo(409);
                },
                "replay",
                WORLD,
                "--megabytes",
                1,
                start,
                log);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void aJumpFindsItsPlaceInALogThatAnEditorHasSaved(String encoding) throws IOException, InterruptedException {
        Path start = save("start.json");
        Path log = record(() -> {
            game.sign("größer 😀", Entity.NONE);
            game.frames(80);
        });
        String text = Files.readString(log);
        Files.writeString(
                log,
                (encoding.equals("UTF-8") ? "\uFEFF" : "") + text.replace("\n", "\r\n"),
                Charset.forName(encoding));

        serving(
                api -> {
                    assertThat(api.post("seek", "moment", 70).text("warning")).isNull();
                    assertThat(api.get("world").named("resources", "Weather").text("fields.1.value"))
                            .isEqualTo("70");
                },
                "replay",
                WORLD,
                start,
                log);
    }

    @Test
    void aRecordingPlaysUntilAQueryMatches() throws InterruptedException {
        Path start = save("start.json");
        Path log = record(() -> game.frames(9));

        serving(
                api -> {
                    api.post("pause-when", "q", "Position.x < 0.1, id != 1v0").ok();
                    Answer status = api.post("play").ok();
                    while (status.text("playing").equals("true")) {
                        status = api.get("status").ok();
                    }
                    assertThat(status.number("tick")).isEqualTo(4);
                    assertThat(status.text("notice.entity")).isEqualTo("11v0");
                },
                "replay",
                WORLD,
                start,
                log);
    }

    @Test
    void aRollbackInALogIsOneMoreMoment() throws InterruptedException {
        Path start = save("start.json");
        Snapshot first = game.world.snapshot();
        Path log = record(() -> {
            game.frames(40);
            game.world.restore(first);
            game.frames(40);
        });

        serving(
                api -> {
                    assertThat(api.post("seek", "moment", 40).number("tick")).isEqualTo(40);
                    assertThat(api.post("step", "by", 1).number("tick")).isEqualTo(1);
                    assertThat(api.post("seek", "moment", 80).number("tick")).isEqualTo(40);
                    assertThat(api.get("compare", "a", 30, "b", 70).number("total"))
                            .isZero();
                },
                "replay",
                "--world",
                Farm.class.getName(),
                start,
                log);
    }

    @Test
    void aCrashEndsTheTimelineWithItsReason() throws InterruptedException {
        Path start = save("start.json");
        Path log = record(() -> {
            game.frames(5);
            game.world.send(new Farm.Bitten(game.animals.get(0), -5000));
            assertThatThrownBy(() -> game.frames(1)).isInstanceOf(SystemException.class);
        });

        serving(
                api -> {
                    Answer status = api.get("status").ok();
                    assertThat(status.number("last")).isEqualTo(5);
                    assertThat(status.text("notice.text")).contains("Rules.bite", "at most 1000");
                },
                "replay",
                WORLD,
                start,
                log);
    }

    @ParameterizedTest
    @CsvSource({"cut, breaks off", "wrong, The replay differs at tick 7"})
    void aDamagedLogIsShownAsFarAsItHolds(String damage, String notice) throws IOException, InterruptedException {
        Path start = save("start.json");
        Path log = record(() -> game.frames(9));
        List<String> lines = new ArrayList<>(Files.readAllLines(log).subList(0, 8));
        lines.set(
                7,
                damage.equals("cut")
                        ? lines.get(7).substring(0, 9)
                        : lines.get(7).replace("0.05", "0.06"));
        Files.writeString(log, "\uFEFF" + String.join("\r\n", lines));

        serving(
                api -> {
                    Answer status = api.post("seek", "moment", 99).ok();
                    assertThat(status.number("tick")).isEqualTo(6);
                    assertThat(status.text("notice.text")).contains(notice);
                },
                "replay",
                WORLD,
                start,
                log);
    }

    @Test
    void anEmptyLogIsSaidToBeEmpty() throws IOException, InterruptedException {
        Path log = Files.createFile(folder.resolve("empty.log"));

        serving(
                api -> assertThat(api.get("status").text("notice.text")).contains("empty"),
                "replay",
                WORLD,
                save("start.json"),
                log);
    }

    @Test
    void compareNamesTheFirstEntityAndField() throws InterruptedException {
        Entity sign = game.sign("hello", Entity.NONE);
        Path before = save("a.json");
        game.world.entity(sign).set(new Farm.Label("\u001b[2J", Entity.NONE, List.of()));
        game.world.entity(game.animals.get(6)).add(new Farm.Sick(1)).set(new Farm.Health(1));
        game.world.hierarchy().attach(sign, game.animals.get(0));
        game.world.update();
        Path after = save("b.json");

        assertThat(run("compare", "--world", getClass().getName() + "#builder", before, after))
                .isEqualTo(1);
        assertThat(out.toString().lines())
                .containsExactly(
                        "7v0 Health.points: 90 -> 1",
                        "7v0 Sick: absent -> present",
                        "11v0 Label.text: hello -> \\u001b[2J",
                        "11v0 parent: none -> 1v0",
                        "4 differences.");
        serving(
                api -> {
                    assertThat(api.get("compare", "a", 0, "b", 1).text("differences.0.field"))
                            .isEqualTo("Health.points");
                    assertThat(api.post("step", "by", 1).text("label")).endsWith("b.json");
                    assertThat(api.value("7v0", "Health.points")).isEqualTo("1");
                },
                "compare",
                WORLD,
                "--port",
                0,
                before,
                after);
    }

    @Test
    void savesAreTheSameOnlyIfTheirChecksumsAre() {
        Path before = save("a.json");
        assertThat(run("compare", WORLD, before, save("b.json"))).isZero();

        game.world.despawn(game.animals.get(0));
        assertThat(run("compare", WORLD, before, save("c.json"))).isEqualTo(1);
        assertThat(out.toString()).contains("the same world", "queued changes");
    }

    @Test
    void eachFaultIsOneLineThatNamesItsCause() throws IOException {
        Path start = save("start.json");
        Path log = record(() -> game.frames(2));
        Path later = save("later.json");
        Path broken = Files.writeString(folder.resolve("broken.json"), "{\"colonnade\": ");

        refuses("replay or compare");
        refuses("--world must name", "compare", start, start);
        refuses("no option --prot", "compare", WORLD, "--prot", 1, start, start);
        refuses("--port must be from 0 to 65535", "replay", WORLD, "--port=x", start, log);
        refuses("two saves, but got 1", "compare", WORLD, start);
        refuses("no class game.Sim", "compare", "--world", "game.Sim", start, start);
        refuses("neither a generated world", "compare", "--world", "java.lang.String", start, start);
        refuses("no static method make", "compare", "--world", "java.lang.String#make", start, start);
        refuses("no such file", "replay", WORLD, start, folder.resolve("lost.log"));
        refuses("broken.json", "compare", WORLD, start, broken);
        refuses("log", "replay", WORLD, log, start);
        refuses("Start from a save that was made just before", "replay", WORLD, later, log);
    }

    private void refuses(String cause, Object... words) {
        err.getBuffer().setLength(0);

        assertThat(run(words)).isEqualTo(2);
        assertThat(err.toString()).startsWith("explorer: ").contains(cause).hasLineCount(1);
    }
}
