package dev.colonnade.worlds.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditedSaveTest {
    private static final String CLEAN = Game.committed("town.json");

    @TempDir
    Path folder;

    private final TownWorld world = Game.town().load(Game.stream(CLEAN));

    private void assertLoadsClean(byte[] bytes) throws IOException {
        assertThat(Game.text(Game.town().load(Files.write(folder.resolve("edited.json"), bytes))))
                .isEqualTo(CLEAN);
        assertThat(Game.text(Game.town().load(new ByteArrayInputStream(bytes)))).isEqualTo(CLEAN);
    }

    private String refusal(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("edited.json"), bytes);
        world.spawn();
        String before = Game.text(world);
        Throwable thrown = catchThrowable(() -> world.load(file));
        assertThat(thrown).isInstanceOf(ColonnadeException.class).hasMessageStartingWith(file + ", line ");
        assertThat(Game.text(world)).isEqualTo(before);
        return thrown.getMessage();
    }

    private static long lineOf(String text) {
        return CLEAN.substring(0, CLEAN.indexOf(text) + 1).lines().count();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkAndCrLfChangeNothing(String encoding) throws IOException {
        assertLoadsClean(("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(Charset.forName(encoding)));
    }

    @Test
    void spacingNumberSpellingAndUnmarkedUtf16ChangeNothing() throws IOException {
        assertLoadsClean(CLEAN.replace("\n", "").replace("\": ", "\"\t:\n\n").getBytes(UTF_8));
        assertLoadsClean(CLEAN.replaceAll("(\\d)\\.0\\b", "$1").getBytes(StandardCharsets.UTF_16LE));
        assertLoadsClean(CLEAN.replaceAll("(\": \\d+)([,}])", "$1.0$2")
                .replace("90.0", "0.9e2")
                .getBytes(UTF_8));
    }

    @Test
    void commentsAndTrailingCommasChangeNothing() throws IOException {
        assertLoadsClean(("// mine\n"
                        + Game.edit(CLEAN, "\"hp\": 90", "/* was 10 */ \"hp\": 90,")
                                .replace("\n  ]", ",\n  ]"))
                .getBytes(UTF_8));
    }

    @Test
    void keysMayComeInAnyOrder() throws IOException {
        List<String> members =
                Arrays.asList(CLEAN.substring(2, CLEAN.length() - 3).split(",\n(?=  \")", -1));
        assertThat(members).hasSizeGreaterThan(10);
        Collections.reverse(members);
        String reversed = "{" + String.join("," + " ".repeat(3000), members) + "}";

        assertLoadsClean(reversed.replaceAll("(\"x\": [^,}]+), (\"y\": [^,}]+)", "$2, $1")
                .getBytes(UTF_8));
    }

    @Test
    void theKeysOfEveryObjectMayComeInAnyOrder() throws IOException {
        assertLoadsClean(KeyOrder.reversed(CLEAN).getBytes(UTF_8));
        for (int seed = 0; seed < 20; seed++) {
            assertLoadsClean(KeyOrder.shuffled(CLEAN, new Random(seed)).getBytes(UTF_8));
        }
    }

    @Test
    void aHeaderFarDownAStreamIsStillChecked() throws IOException {
        String late = KeyOrder.reversed(CLEAN).replace("\"seed\"", " ".repeat(2_000_000) + "\"seed\"");

        assertLoadsClean(late.getBytes(UTF_8));
        assertThatThrownBy(() -> world.load(Game.stream(Game.edit(late, "\"version\": 0", "\"version\": 3"))))
                .hasMessageContaining("Version 3 is newer");
    }

    @Test
    void withoutCallsTheTicksAreCountedByTheClock() {
        TownWorld ticked = Game.town().build();
        ticked.tick(1);
        String saved = Game.text(ticked);
        String calls = ",\n    \"calls\": {\"tick\": 1}";

        world.load(Game.stream(Game.edit(saved, calls, "")));
        assertThat(Game.text(world)).isEqualTo(saved);

        String emptied = Game.edit(saved, "{\"tick\": 1}", "{}");
        world.load(Game.stream(emptied));
        assertThat(Game.text(world)).isEqualTo(emptied);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "format": 1       | "format": 3              | $.format                     | newer than format 2
            "version": 0      | "version": 3             | $.version                    | newer than this world's
            "save"            | "log"                    | $.colonnade                  | Expected a Colonnade "save"
            "seed": 7         | "seed": 7, "seed": 8     | $.seed                       | Duplicate field 'seed'
            "seed": 7         | "seed": 7, "sead": 8     | $.sead                       | is none of
            "seed": 7         | "seed": 1e999999999      | $.seed                       | a whole number
            "hp": 90          | "hp": "90"               | components.Health.hp         | found the string "90"
            "hp": 90          | "hp": 90.5               | components.Health.hp         | a whole number
            "hp": 90          | "hp": 2147483648         | components.Health.hp         | to 2147483647
            "hp": 90          | "hp": null               | components.Health.hp         | found null
            "hp": 90          | "hp": 90;                | components.Health            | not valid JSON
            "hp": 90          | "hp": 90, "mp": 1        | components.Health.mp         | "mp" is unknown
            {"hp": 90}        | {}                       | components.Health            | Health.hp is missing
            "y": 0.5          | "y": 1e39                | components.Position.at.y     | range of a float
            "ANGRY"           | "java.lang.Thread"       | components.Name.mood         | [CALM, ANGRY]
            "friend": "2v0"   | "friend": 2              | components.Name.friend       | Expected an entity
            "red.png"         | 5                        | components.Bag.skin          | Expected a string
            "id": "1v0"       | "id": "2v0"              | ].id                         | The index 2 is a duplicate
            "id": "1v0"       | "id": "none"             | ].id                         | an index from 1
            "id": "1v0"       | "id": "1v1048575"        | ].id                         | a generation below
            "id": "1v0"       | "id": "200000000v0"      | ].id                         | too high
            "id": "1v0",      | ``                       | $.entities[                  | "id" is missing
            "id": "1v0"       | "id": "1v0", "di": 1     | ].di                         | is none of
            "remove": "1v0"   | "remove": "1v0", "by": 1 | ].by                         | is none of
            "remove": "1v0"   | "despawn": "1v0"         | ].components                 | is none of
            "remove": "1v0"   | "drop": "1v0"            | $.pending[                   | needs one of the keys
            "parent": "1v0"   | "mother": "1v0"          | $.hierarchy[0].mother        | is none of
            "parent": "1v0"   | "parent": "2v0"          | $.hierarchy[0]               | cycle
            "parent": "1v0"   | "parent": "1v5"          | $.hierarchy[0]               | not in the save
            "Rules.die"       | "Rules.expire"           | $.systems."Rules.expire"     | is unknown
            "tally": 1        | "tolly": 1               | $.clock.calls.tolly          | is unknown
            """)
    void aFaultIsPlacedAndLeavesTheWorldAlone(String from, String to, String path, String problem) throws IOException {
        assertThat(refusal(Game.edit(CLEAN, from, to).getBytes(UTF_8)))
                .contains("line " + lineOf(from) + ",", path, problem);
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() {
        byte[] bytes = CLEAN.getBytes(UTF_8);
        for (int length = 1; length < bytes.length - 1; length++) {
            InputStream cut = new ByteArrayInputStream(bytes, 0, length);
            assertThatThrownBy(() -> world.load(cut))
                    .isInstanceOf(ColonnadeException.class)
                    .hasMessageContaining("cut off");
        }
        assertThat(Game.text(world)).isEqualTo(CLEAN);
    }

    @Test
    void whatIsNotOneSaveInUnicodeIsRefused() throws IOException {
        assertThat(refusal(new byte[0])).contains("empty");
        assertThat(refusal("{\"name\": 1}".getBytes(UTF_8))).contains("not a Colonnade save");
        assertThat(refusal((CLEAN + CLEAN).getBytes(UTF_8))).contains("more after the end");
        assertThat(refusal(CLEAN.getBytes(StandardCharsets.ISO_8859_1)))
                .contains("not valid UTF-8", "line " + lineOf("Zoë") + ",");
    }

    @Test
    void damagedUtf16IsRefusedRatherThanReadAsOtherText() throws IOException {
        byte[] bytes = CLEAN.getBytes(StandardCharsets.UTF_16BE);
        // The high byte of a letter becomes that of half a surrogate pair.
        bytes[2 * CLEAN.indexOf("Zoë")] = (byte) 0xDC;

        assertThat(refusal(bytes)).contains("not valid UTF-16BE", "line " + lineOf("Zoë") + ",");
    }

    @Test
    void limitsAreStated() throws IOException {
        assertThat(refusal(Game.edit(CLEAN, "\"red.png\"", "[".repeat(100_000)).getBytes(UTF_8)))
                .contains("limit", "128");
        assertThat(refusal(Game.edit(CLEAN, "red.png", "x".repeat(16_100_000)).getBytes(UTF_8)))
                .contains("limit", "16000000");
        assertThat(refusal(Game.edit(CLEAN, "\"hp\": 90", "\"hp\": " + "9".repeat(1001))
                        .getBytes(UTF_8)))
                .contains("limit", "1000");
        assertThatThrownBy(() -> Game.town().entityLimit(3).load(Game.stream(CLEAN)))
                .hasMessageContainingAll("$.entities[3].id", "more than 3 ids");
    }

    @Test
    void aHugeIdOrCountAllocatesLittle() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (String huge : List.of(
                Game.edit(CLEAN, "\"id\": \"1v0\"", "\"id\": \"40000000v0\""),
                CLEAN.replaceAll("\"nextIndex\": \\d+", "\"nextIndex\": 40000000"))) {
            long before = threads.getCurrentThreadAllocatedBytes();
            Throwable thrown = catchThrowable(() -> world.load(Game.stream(huge)));
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(5_000_000);
            assertThat(thrown).hasMessageContaining("too high");
        }
    }

    @Test
    void anEntityMayBeDeletedOrAddedByHand() {
        TownWorld small = Game.town().build();
        small.spawnWalker(2, Game::walker);

        small.load(Game.stream(Game.edit(Game.text(small), "\"id\": \"1v0\"", "\"id\": \"50v0\"")));

        assertThat(small.entities()).containsExactly(Entity.of(50), Entity.of(2));
        assertThat(small.spawn()).isEqualTo(Entity.of(51));
        assertThat(small.isAlive(Entity.of(1))).isFalse();
        assertThat(Game.town().load(Game.stream(Game.text(small))).checksum()).isEqualTo(small.checksum());
    }
}
