package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.explorer.farm.Farm;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which system changed a field. */
class BlameTest {
    private final FarmGame game = new FarmGame();
    private final Client api = game.api;

    @BeforeEach
    void keepHistory() {
        game.explorer.keepHistory(16);
    }

    @AfterEach
    void close() {
        game.close();
    }

    private static List<String> changed(Answer trace) {
        return trace.items("steps").stream()
                .filter(step -> step.text("changed").equals("true"))
                .map(step -> step.text("by") + " " + step.text("value"))
                .toList();
    }

    @Test
    void aSearchNamesEachSystemAndInputThatChangedAField() {
        game.world.systems().disable("age");
        game.frames(5);
        game.vet.toBite = game.animals.get(0);
        game.frames(40);
        game.world.entity(game.animals.get(0)).set(new Farm.Health(99));
        game.frames(5);
        game.world
                .systems()
                .register(
                        "heal", (world, dt) -> world.entity(game.animals.get(0)).set(new Farm.Health(100)));
        game.frames(3);

        Answer watch = api.search(game.animal(0), "Health.points");

        assertThat(watch.each("search.changes", "by")).containsExactly("The hooks", "Input from outside", "Rules.bite");
        assertThat(watch.each("search.changes", "tick")).containsExactly("51", "46", "7");
        assertThat(watch.each("search.changes", "before")).containsExactly("99", "23", "30");
        assertThat(watch.texts("series.moments")).hasSize(54);
        assertThat(watch.texts("series.values").subList(6, 8)).containsExactly("30.0", "23.0");
        assertThat(watch.text("search.note")).isNull();
    }

    @Test
    void aSystemThatWritesOftenDoesNotHideOneThatWroteOnce() {
        game.world.entity(game.animals.get(0)).set(new Farm.Health(1000));
        game.vet.toBite = game.animals.get(0);
        game.frames(800);

        Answer search = api.search(game.animal(0), "Health.points").at("search");

        assertThat(search.each("changes", "by")).hasSize(22).endsWith("Rules.age", "Rules.bite", "Input from outside");
        assertThat(search.text("note")).contains("latest 20");
    }

    @Test
    void aDeathIsPutDownToTheSystemThatQueuedIt() {
        Entity collar = game.sign("collar", Entity.NONE);
        game.world.hierarchy().attach(collar, game.animals.get(0));
        game.frames(90);

        Answer life = api.search(game.animal(0), null).at("search.changes");
        assertThat(life.text("0.by")).isEqualTo("Rules.die (queued despawn)");
        assertThat(life.text("0.after")).isEqualTo("(not alive)");
        assertThat(life.text("1.by")).isEqualTo("Rules.sicken (queued add Sick)");

        api.post("seek", "moment", life.number("0.moment") - 1).ok();
        assertThat(api.value(game.animal(0), "Health.points")).isEqualTo("1");
        assertThat(api.search(FarmGame.id(collar), "Label.text").each("search.changes", "by"))
                .containsExactly("Rules.die (queued despawn of its ancestor 1v0)", "Input from outside");
    }

    @Test
    void aTransientFieldIsNotSearchedSinceNoLogHoldsIt() {
        game.frames(40);
        api.post("watch", "entity", game.animal(9), "field", "Look.sprite").ok();

        assertThat(api.post("search").text("error")).contains("transient");
        api.post("pause").ok();
        assertThat(api.get("trace").text("note")).contains("transient");
    }

    @Test
    void anEditAfterTheLastTickIsListedAsSuch() {
        game.frames(3);
        api.post("set", "entity", game.animal(0), "fields", Map.of("Position.y", "5"))
                .ok();

        assertThat(api.search(game.animal(0), "Position.y").each("search.changes", "by"))
                .containsExactly("Input from outside, since this tick");
    }

    @Test
    void aTraceShowsTheValueAfterEachSystem() {
        game.frames(2);
        game.world.send(new Farm.Bitten(game.animals.get(9), 50));
        game.frames(4);
        api.post("watch", "entity", game.animal(9), "field", "Health.points").ok();
        assertThat(api.get("trace").status()).isEqualTo(409);
        api.post("seek", "moment", 2).ok();
        String before = api.value(game.animal(9), "Health.points");
        api.post("step", "by", 1).ok();

        Answer trace = api.get("trace").ok();

        assertThat(trace.text("before")).isEqualTo(before);
        assertThat(trace.each("steps", "by"))
                .containsExactly(
                        "Rules.drift",
                        "Rules.age",
                        "Rules.bite",
                        "Rules.sicken",
                        "Rules.die",
                        "Rules.lay",
                        "Rules.count",
                        "Vet.round",
                        "Queued changes land");
        assertThat(trace.each("steps", "declares").subList(0, 4)).containsExactly("false", "true", "true", "false");
        assertThat(trace.number("steps.1.value") - trace.number("steps.2.value"))
                .isEqualTo(50);
        assertThat(trace.text("steps.8.value")).isEqualTo(api.value(game.animal(9), "Health.points"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aStepIsTracedAsTheGameRunsItEvenWithNoHistory(int threads) {
        try (FarmGame plain = new FarmGame(threads)) {
            plain.frames(3);
            plain.api.post("pause").ok();
            plain.api.post("watch", "field", "Weather.ticks").ok();
            assertThat(plain.api.get("trace").text("note")).contains("A step forward");

            plain.step();

            assertThat(changed(plain.api.get("trace"))).containsExactly("Rules.count 4");
        }
    }

    @Test
    void aWatchedFieldIsSampledAtEachTickAndForgetsWhatARewindUndid() {
        api.post("watch", "entity", game.animal(9), "field", "Position.x").ok();
        game.frames(4);
        assertThat(api.get("watch").texts("series.values")).containsExactly("0.0", "0.5", "1.0", "1.5", "2.0");

        api.post("seek", "moment", 2).ok();
        api.post("rewind").ok();
        assertThat(api.get("watch").texts("series.moments")).containsExactly("0", "1", "2");
    }
}
