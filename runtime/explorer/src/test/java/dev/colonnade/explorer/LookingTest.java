package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.explorer.farm.Farm;
import dev.colonnade.explorer.farm.FarmWorld;
import dev.colonnade.explorer.world.WorldHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The views of one moment. */
class LookingTest {
    private final FarmGame game = new FarmGame();
    private final Client api = game.api;

    @AfterEach
    void close() {
        game.close();
    }

    @Test
    void theSummaryHasTheTablesResourcesAndEventRates() {
        game.frames(8);

        Answer world = api.get("world").ok();
        Answer animals = world.named("tables", "Animal");
        assertThat(world.number("tick")).isEqualTo(8);
        assertThat(world.number("entities")).isEqualTo(12);
        assertThat(animals.number("rows")).isEqualTo(12);
        // The id, two floats, an int and two references.
        assertThat(animals.number("bytes")).isEqualTo(animals.number("capacity") * 28);
        assertThat(api.get("entities", "q", animals.text("query")).number("total"))
                .isEqualTo(12);
        assertThat(world.named("resources", "Weather").each("fields", "value")).containsExactly("0.5", "8");
        assertThat(world.named("events", "Laid").text("perTick")).isEqualTo("0.25");
        assertThat(world.named("events", "Laid").text("perSecond")).startsWith("4.9999");
        assertThat(world.named("events", "Bitten").text("perTick")).isEqualTo("0.0");
    }

    @Test
    void eventsThatARestoreBringsBackAreNotCountedAgain() {
        game.world.send(new Farm.Bitten(game.animals.get(0), 1));
        Snapshot unread = game.world.snapshot();
        game.frames(1);
        game.world.restore(unread);
        game.frames(1);

        assertThat(api.get("world").named("events", "Bitten").text("perTick")).isEqualTo("0.5");
    }

    @Test
    void theSchemaSaysHowToEditEachField() {
        Answer schema = api.get("schema").ok();

        assertThat(schema.named("components", "Odds").each("fields", "kind"))
                .containsExactly("whole", "whole", "real", "text", "boolean");
        assertThat(schema.named("components", "Label").each("fields", "kind"))
                .containsExactly("text", "entity", "json");
        assertThat(schema.named("components", "Breed").texts("fields.0.constants"))
                .containsExactly("HEN", "GOAT");
        assertThat(schema.named("components", "Sick").text("sparse")).isEqualTo("true");
        assertThat(schema.named("components", "Look").text("fields.0.transient"))
                .isEqualTo("true");
    }

    @Test
    void anEntityShowsItsValuesAndReferences() {
        String text = "</script>\"\\\u0000\ud800 é";
        Entity sign = game.sign(text, game.animals.get(1), game.animals.get(2), game.animals.get(3));
        game.world.entity(sign).add(new Farm.Odds(Long.MAX_VALUE, (byte) -1, Double.NaN, 'x', true));
        game.world.update();
        String id = FarmGame.id(sign);

        assertThat(api.value(id, "Label.text")).isEqualTo(text);
        assertThat(api.value(id, "Odds.big")).isEqualTo("9223372036854775807");
        assertThat(api.field(id, "Label.about").texts("entities")).containsExactly(game.animal(1));
        assertThat(api.field(id, "Label.readers").texts("entities")).containsExactly(game.animal(2), game.animal(3));
        assertThat(api.value(id, "Label.readers")).isEqualTo("[\"3v0\",\"4v0\"]");
        assertThat(api.value(game.animal(0), "Look.sprite")).isEqualTo("(java.lang.Object)");
        assertThat(api.field(game.animal(0), "Look.sprite").text("editable")).isEqualTo("false");
        assertThat(api.get("entity", "id", "999v0").text("alive")).isEqualTo("false");
        assertThat(api.get("entity", "id", "4294967295v4294967295").text("alive"))
                .isEqualTo("false");
    }

    @Test
    void aValueThatIsCutShortCannotBeEdited() {
        Answer field = api.field(FarmGame.id(game.sign("a".repeat(5000), Entity.NONE)), "Label.text");

        assertThat(field.text("value")).hasSize(2001);
        assertThat(field.text("editable")).isEqualTo("false");
    }

    @Test
    void theHierarchyIsWalkedInPages() {
        game.world.hierarchy().attach(game.animals.get(1), game.animals.get(0));
        game.world.hierarchy().attach(game.animals.get(2), game.animals.get(1));
        List<String> children = new ArrayList<>();
        for (int i = 0; i < 130; i++) {
            Entity child = game.sign("child", Entity.NONE);
            game.world.hierarchy().attach(child, game.animals.get(2));
            children.add(FarmGame.id(child));
        }

        Answer entity = api.get("entity", "id", game.animal(2), "offset", 100).ok();
        assertThat(entity.texts("ancestors")).containsExactly(game.animal(0), game.animal(1));
        assertThat(entity.number("childCount")).isEqualTo(130);
        assertThat(entity.each("children", "id")).isEqualTo(children.subList(100, 130));
        assertThat(api.get("entities", "q", "parent = " + game.animal(2)).number("total"))
                .isEqualTo(130);
    }

    @Test
    void aPlotHasAPointForEachResultWithBothAxes() {
        game.sign("no breed", Entity.NONE);
        game.world.entity(game.animals.get(9)).set(new Farm.Position(Float.NaN, 0));

        Answer plot = api.get(
                        "plot", "q", "Position.y < 55", "x", "Position.x", "y", "Position.y", "colour", "Breed.kind")
                .ok();
        assertThat(plot.texts("ids")).containsExactly("1v0", "2v0", "3v0", "4v0", "5v0", "6v0", "11v0");
        assertThat(plot.texts("y")).containsExactly("0.0", "10.0", "20.0", "30.0", "40.0", "50.0", "2.0");
        assertThat(plot.texts("colour")).containsExactly("0.0", "0.0", "0.0", "0.0", "0.0", "1.0", null);
        assertThat(plot.texts("categories")).containsExactly("HEN", "GOAT");
        assertThat(api.get("plot", "x", "Label.text", "y", "Position.y").text("field"))
                .isEqualTo("Label.text");
    }

    @Test
    void aLargePlotKeepsToOneSampleAsRowsMove() {
        game.world.spawnSign(
                60_000, i -> new Farm.Sign(new Farm.Position(i, 0), new Farm.Label("", Entity.NONE, List.of())));
        Answer before = api.get("plot", "x", "Position.x", "y", "Position.y").ok();
        game.world
                .entities(Farm.Label.class)
                .subList(0, 30_000)
                .forEach(sign -> game.world.entity(sign).add(new Farm.Marked()));
        game.world.update();

        assertThat(before.number("total")).isEqualTo(60_010);
        assertThat(before.texts("ids")).hasSizeBetween(19_000, 20_000);
        assertThat(Set.copyOf(
                        api.get("plot", "x", "Position.x", "y", "Position.y").texts("ids")))
                .isEqualTo(Set.copyOf(before.texts("ids")));
    }

    @Test
    void theScheduleHasContractsMeasurementsAndLoops() {
        api.post("measure").ok();
        game.frames(1);

        Answer tick = api.get("systems").named("phases", "tick");
        Answer drift = tick.named("systems", "Rules.drift");
        assertThat(drift.texts("reads")).contains("Health", "Weather");
        assertThat(drift.texts("writes")).containsExactly("Position");
        assertThat(drift.number("rows")).isEqualTo(10);
        assertThat(drift.number("nanos")).isPositive();
        assertThat(drift.text("loop")).isEqualTo("inlined");
        assertThat(tick.named("systems", "Rules.bite").text("loop")).isEqualTo("unknown");
        assertThat(tick.named("systems", "Rules.age").text("loop")).isEqualTo("called");
        assertThat(tick.named("systems", "Rules.age").each("after", "system")).containsExactly("Rules.drift");
    }

    @Test
    void aConflictIsExplainedAlongItsPath() {
        Answer conflict =
                api.get("conflict", "a", "Rules.bite", "b", "Rules.drift").ok();

        assertThat(conflict.texts("path")).containsExactly("Rules.drift", "Rules.age", "Rules.bite");
        assertThat(conflict.texts("reasons"))
                .containsExactly(
                        "Rules.age waits for Rules.drift: Rules.age writes Health, which Rules.drift reads.",
                        "Rules.bite waits for Rules.age: both write Health.");
        assertThat(api.get("conflict", "a", "Rules.sicken", "b", "Rules.die").text("together"))
                .isEqualTo("true");
        assertThat(api.get("conflict", "a", "Rules.count", "b", "Vet.round").text("reasons.0"))
                .contains("instance system");
        assertThat(api.get("conflict", "a", "Rules.agee", "b", "Rules.die").text("error"))
                .contains("Rules.age\"");
    }

    @Test
    void followingAnotherWorldKeepsTheLinkAndFreesTheFirst() {
        game.explorer.keepHistory(8);
        api.post("pause").ok();
        try (FarmWorld next = Farm.builder(new Farm.Vet(), new Farm.Tally()).build()) {
            game.explorer.follow(next);

            Answer status = api.get("status").ok();
            assertThat(status.number("epoch")).isEqualTo(1);
            assertThat(status.text("playing")).isEqualTo("true");
            assertThat(status.number("history.budget")).isEqualTo(8 << 20);
            assertThat(api.get("world").number("entities")).isZero();
            assertThat(new WorldHandle(game.world).engine.hasWitness()).isFalse();
        }
        assertThat(api.get("world").text("error")).isEqualTo("The world is closed.");
    }

    @Test
    void aFrameInsideATickIsRefused() {
        game.world.systems().register("early", (world, dt) -> game.explorer.frame());

        assertThatThrownBy(() -> game.frames(1)).hasMessageContaining("Cannot call frame() while tick() is running");
    }
}
