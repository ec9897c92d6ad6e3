package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.picture.Palette;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @TempDir
    Path folder;

    private record Result(int code, List<String> out, List<String> err) {
        String checksum() {
            assertThat(err).isEmpty();
            assertThat(code).isZero();
            return last().substring(last().indexOf("checksum="));
        }

        String last() {
            return out.get(out.size() - 1);
        }
    }

    @Test
    void showsProgressAndEndsWithOneLineOfPairs() {
        Result result = run("--creatures 200 --ticks 20 --seed 1 --threads 2");

        assertThat(result.out).hasSize(11);
        assertThat(result.last()).matches("ticks=20 creatures=\\d+ ms/tick=\\d+\\.\\d+ checksum=[0-9a-f]{16}");
    }

    @Test
    void helpNamesTheFlags() {
        Result result = run("--help");

        assertThat(result.code).isZero();
        assertThat(String.join("\n", result.out))
                .contains("--save", "--load", "--record", "--replay", "--png", "--explorer");
    }

    @Test
    void aLoadedRunEndsAsAnUnbrokenOne() {
        run("--creatures 200 --level oases --seed 4 --ticks 70 --save @a.json");

        assertThat(run("--load @a.json --ticks 80 --save @a.json").checksum())
                .isEqualTo(run("--creatures 200 --level oases --seed 4 --ticks 150")
                        .checksum());
    }

    @Test
    void aReplayEndsAsItsRecording() {
        run("--creatures 200 --ticks 10 --save @a.json");
        String recorded = run("--load @a.json --ticks 50 --record @a.log").checksum();

        Result replayed = run("--load @a.json --replay @a.log --threads 2");
        assertThat(replayed.checksum()).isEqualTo(recorded);
        assertThat(replayed.last()).startsWith("ticks=50 ");
        assertThat(run("--load @a.json --replay @a.log --ticks 20").checksum())
                .isEqualTo(run("--creatures 200 --ticks 30").checksum());

        run("--creatures 200 --ticks 10 --seed 2 --save @b.json");
        assertFails(run("--load @b.json --replay @a.log"), 1, "a.log");
    }

    @Test
    void thePictureShowsEachKind() throws IOException {
        run("--creatures 200 --ticks 30 --png @a.png");

        Screenshot picture = new Screenshot(ImageIO.read(folder.resolve("a.png").toFile()));
        for (int colour : new int[] {Palette.PLANT, Palette.GRAZER, Palette.HUNTER}) {
            assertThat(picture.count(colour, 0, 0, 1600, 900)).isGreaterThan(500);
        }
        assertThat(picture.count(Palette.FROZEN, 0, 0, 1600, 900)).isZero();
    }

    @Test
    void theJournalExplainsThePopulation() throws IOException {
        Result result = run("--creatures 200 --journal @a.csv");

        List<String> lines = Files.readAllLines(folder.resolve("a.csv"));
        long births = lines.stream().filter(line -> line.endsWith(",BORN")).count();
        long deaths = lines.size() - 1 - births;
        assertThat(births).isPositive();
        assertThat(result.last()).contains(" creatures=" + (200 + births - deaths) + " ");
    }

    @Test
    @Tag("slow")
    void theArenaGoesOnExactlyFromASaveAtAKeyframeAndReplays() {
        run("--game arena --seed 4 --ticks 150 --save @a.json");
        Result recorded = run("--game arena --load @a.json --ticks 90 --record @a.log");

        assertThat(recorded.last()).matches("tick=240 wave=1 outcome=PLAYING score=\\d+ checksum=[0-9a-f]{16}");
        assertThat(recorded.checksum())
                .isEqualTo(run("--game arena --seed 4 --ticks 240 --threads 2").checksum())
                .isEqualTo(run("--game arena --load @a.json --replay @a.log").checksum());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "width": 1.05         | "width": 0              | Solid
            "Place": {"x": 16.0   | "Place": {"x": "NaN"    | Place
            "Velocity": {"x": 0.0 | "Velocity": {"x": "NaN" | Velocity
            """)
    void aSaveThatWouldAbortBox2dIsOneLine(String good, String bad, String component) throws IOException {
        run("--game arena --ticks 0 --save @a.json");
        Path save = folder.resolve("a.json");
        Files.writeString(save, Files.readString(save).replace(good, bad));

        assertFails(run("--game arena --load @a.json"), 1, "Box2D cannot take " + component);
    }

    @Test
    void neitherGameLoadsTheOthersSave() {
        run("--game arena --ticks 0 --save @arena.json");
        run("--creatures 10 --ticks 0 --save @meadow.json");

        assertFails(run("--load @arena.json"), 1, "arena.json");
        assertFails(run("--game arena --load @meadow.json"), 1, "meadow.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --bogus                                     | 2 | --bogus
            --creatures many                            | 2 | --creatures
            --creatures -1                              | 2 | --creatures
            --creatures 2000000000                      | 2 | --creatures
            --ticks -1                                  | 2 | --ticks
            --threads 0                                 | 2 | --threads
            --game chess                                | 2 | chess
            --game arena --png @a.png                   | 2 | --png is for the ecosystem
            --game arena --load @bad.json               | 1 | bad.json
            --level moon                                | 2 | moon
            --load @missing.json                        | 2 | missing.json does not exist
            --load @                                    | 2 | is a folder
            --save @missing/a.json                      | 2 | folder that does not exist
            --png @missing/a.png                        | 2 | folder that does not exist
            --explorer web                              | 2 | --explorer
            --explorer 65536 --record @a.log            | 2 | --explorer must be a port
            --explorer 0 --load @bad.json --replay @a.log | 2 | explorer.Main replay --world dev.colonnade.sample.sim.Ecosystem
            --replay @bad.json                          | 2 | needs --load
            --load @bad.json --record @bad.json         | 2 | same file
            --load @bad.json --save @bad.json --png @bad.json | 2 | same file
            --load @bad.json --save @bad.json --record @a.log | 2 | same file
            --load @bad.json --journal @a.csv           | 1 | bad.json
            """)
    void aBadFlagOrFileIsOneLineAndTouchesNothing(String flags, int code, String cause) throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.json"), "{\n  not a save");

        assertFails(run(flags), code, cause);
        assertThat(bad).hasContent("{\n  not a save");
        assertThat(folder.toFile().list()).containsExactly("bad.json");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItRunsHeadlessAndSaysSo() throws IOException, InterruptedException {
        ProcessBuilder builder = GameProcess.java(Main.class, "--creatures", "50", "--ticks", "3");
        Process process = builder.redirectErrorStream(true).start();

        assertThat(process.getInputStream())
                .asString(StandardCharsets.UTF_8)
                .startsWith("There is no display, so the game runs headless.")
                .contains("\nticks=3 ");
        assertThat(process.waitFor()).isZero();
    }

    private static void assertFails(Result result, int code, String cause) {
        assertThat(result.code).isEqualTo(code);
        assertThat(result.err).singleElement().asString().contains(cause);
    }

    /** Runs headless. An argument that starts with {@code @} names a file in the test's folder. */
    private Result run(String flags) {
        String[] args = Arrays.stream(("--headless " + flags).split(" ", -1))
                .map(arg ->
                        arg.startsWith("@") ? folder.resolve(arg.substring(1)).toString() : arg)
                .toArray(String[]::new);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(args, new PrintWriter(out), new PrintWriter(err), game -> {}, session -> {});
        return new Result(
                code, out.toString().lines().toList(), err.toString().lines().toList());
    }
}
