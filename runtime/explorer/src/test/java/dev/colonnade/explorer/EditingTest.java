package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.farm.Farm;
import dev.colonnade.explorer.farm.FarmWorld;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edits go through the world's API, and a bad one changes nothing. */
class EditingTest {
    private final FarmGame game = new FarmGame();
    private final Client api = game.api;
    private final FarmWorld world = game.world;
    private final Entity hen = game.animals.get(0);
    private final String id = game.animal(0);

    @BeforeEach
    void addFields() {
        world.entity(hen)
                .add(new Farm.Odds(0, (byte) 0, 0, 'a', false))
                .add(new Farm.Label("", Entity.NONE, List.of()));
        world.update();
    }

    @AfterEach
    void close() {
        game.close();
    }

    private Answer set(Object... fields) {
        return api.post("set", "entity", id, "fields", Json.object(fields));
    }

    @Test
    void eachKindOfValueIsWritten() {
        set(
                        "Odds.big",
                        "-9223372036854775808",
                        "Odds.small",
                        " 12 ",
                        "Odds.exact",
                        "-Infinity",
                        "Odds.letter",
                        " ",
                        "Odds.flag",
                        true)
                .ok();
        set("Label.text", " null ", "Label.about", "2v0", "Label.readers", "[\"3v0\"]", "Position.x", 0.1)
                .ok();

        assertThat(world.entity(hen).getOdds())
                .isEqualTo(new Farm.Odds(Long.MIN_VALUE, (byte) 12, Double.NEGATIVE_INFINITY, ' ', true));
        assertThat(world.entity(hen).getLabel())
                .isEqualTo(new Farm.Label(" null ", game.animals.get(1), List.of(game.animals.get(2))));
        assertThat(world.entity(hen).getPosition().x()).isEqualTo(0.1f);

        set("Label.text", null).ok();
        assertThat(world.entity(hen).getLabel().text()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Health.points | ten        | takes a number
            Health.points | ``         | takes a number
            Health.points |            | not null
            Health.points | 1.5        | a whole number
            Health.points | 2147483648 | to 2147483647
            Health.points | 1001       | points must be at most 1000
            Odds.small    | 128        | from -128 to 127
            Odds.exact    | 1,5        | takes a number
            Odds.exact    | 1e999      | that a double can hold
            Odds.letter   | ab         | one character
            Odds.flag     | yes        | one of false, true
            Breed.kind    | hen        | one of HEN, GOAT
            Label.about   | 77v0       | not alive
            Label.readers | [1]        | Label.readers
            Label.readers | [          | Label.readers
            Label.readers | ` `        | takes JSON
            Label.readers | ["77v0"]   | not alive
            Look.sprite   | {}         | transient
            Label.txt     | a          | Did you mean "Label.text"?
            """)
    void aBadValueIsRefusedAtItsFieldAndChangesNothing(String field, String value, String message) {
        long before = world.checksum();

        Answer answer = set("Position.x", "5", field, value);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.text("field")).isEqualTo(field);
        assertThat(answer.text("error")).contains(message);
        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void indexesAndListenersSeeEdits() {
        set("Breed.kind", "GOAT").ok();
        assertThat(world.breedIndex().byKind(Farm.Kind.GOAT)).contains(hen);

        api.post("remove", "entity", id, "component", "Health").ok();
        assertThat(game.vet.patients).doesNotContain(hen);

        api.post("add", "entity", id, "component", "Health", "fields", Map.of("Health.points", "9"))
                .ok();
        assertThat(game.vet.patients).contains(hen);
        assertThat(world.entity(hen).getHealth().points()).isEqualTo(9);

        api.post("despawn", "entity", id).ok();
        assertThat(game.vet.patients).doesNotContain(hen);
        assertThat(world.isAlive(hen)).isFalse();
    }

    @Test
    void whatCannotBeDoneIsRefused() {
        long before = world.checksum();

        assertThat(api.post("add", "entity", id, "component", "Health").text("error"))
                .contains("already");
        assertThat(api.post("add", "entity", id, "component", "Sick", "fields", Map.of("Health.points", "1"))
                        .text("field"))
                .isEqualTo("Health.points");
        assertThat(api.post("remove", "entity", id, "component", "Sick").text("error"))
                .contains("has no Sick");
        assertThat(set("Position.x", "5", "Sick.since", "1").text("error")).contains("has no Sick");
        assertThat(api.post("despawn", "entity", "77v0").status()).isEqualTo(409);
        assertThat(api.post("system", "name", "Rules.dye", "enabled", false).text("error"))
                .contains("Rules.die");
        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void aRecordingBesideTheHistoryHoldsEveryEditAndARewind(@TempDir Path folder) {
        Path start = folder.resolve("start.json");
        Path log = folder.resolve("play.log");
        game.explorer.keepHistory(16);
        world.save(start);
        try (Recording recording = world.record(log)) {
            game.frames(10);
            api.post("seek", "moment", 4).ok();
            api.post("rewind", "play", true).ok();
            set("Health.points", "500").ok();
            api.post("set", "fields", Map.of("Weather.wind", "-2")).ok();
            api.post("add", "entity", id, "component", "Sick").ok();
            api.post("remove", "entity", id, "component", "Odds").ok();
            api.post("despawn", "entity", game.animal(1)).ok();
            api.post("system", "name", "Rules.age", "enabled", false).ok();
            game.frames(5);
            assertThat(recording.isActive()).isTrue();
        }
        game.frames(2);

        assertThat(api.post("seek", "moment", 9).text("warning")).isNull();
        assertThat(api.value(id, "Health.points")).isEqualTo("500");
        try (FarmWorld replayed = Farm.builder(new Farm.Vet(), new Farm.Tally()).replay(start, log)) {
            replayed.tick(Farm.STEP);
            replayed.tick(Farm.STEP);
            assertThat(replayed.getWeather().wind()).isEqualTo(-2);
            assertThat(replayed.checksum()).isEqualTo(world.checksum());
        }
    }
}
