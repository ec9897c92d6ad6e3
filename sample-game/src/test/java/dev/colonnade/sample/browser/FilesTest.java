package dev.colonnade.sample.browser;

import static dev.colonnade.sample.browser.Page.input;
import static dev.colonnade.sample.browser.Page.labelled;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.sample.Program;
import dev.colonnade.sample.arena.Arena;
import dev.colonnade.sample.sim.Ecosystem;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The pages that the explorer's command line serves. */
class FilesTest extends BrowserTest {
    @Test
    void aRecordingIsATimeline() {
        Program.game(folder, "--game arena --ticks 30 --save @start.json").checksum();
        Program.game(folder, "--game arena --load @start.json --ticks 90 --record @play.log")
                .checksum();
        open(Program.explorer(folder, "replay --world " + Arena.class.getName() + " @start.json @play.log"));
        page.awaitTick("Replay", 30);
        String hero = first("Hero");
        String start = api.value(hero, "Place.x");
        page.inspect("Hero", hero);
        page.awaitValue(input("Place.x"), start);
        page.awaitText("#inspector-locked", "A recording cannot be edited.");

        page.element("#scrubber").sendKeys(Keys.END);
        page.awaitTick("Replay", 120);
        assertThat(api.value(hero, "Place.x")).isNotEqualTo(start);
        page.awaitValue(input("Place.x"), api.value(hero, "Place.x"));
        page.click("#step-back");
        page.awaitTick("Replay", 119);

        page.click(labelled("Watch Place.x"));
        page.click("#search");
        page.awaitWords("#changes", "Movement.followBody");
    }

    @Test
    void twoSavesShowTheirFirstDifference() {
        String hunter;
        String energy;
        try (Program game = Program.game(folder, "--creatures 100 --explorer 0 --save @edited.json")) {
            api = game.client();
            long tick = api.post("pause").path("tick").asLong();
            hunter = first("Carnivore");
            energy = api.value(hunter, "Energy.value");
            api.set(hunter, "Energy.value", "12.5");
            Program.game(folder, "--creatures 100 --save @plain.json --ticks " + tick)
                    .checksum();
            game.stop().checksum();
        }
        open(Program.explorer(
                folder, "compare --port 0 --world " + Ecosystem.class.getName() + " @plain.json @edited.json"));

        page.awaitWords("#first-difference", hunter + " Energy.value");
        assertThat(page.texts("#first-difference .value")).containsExactly(energy, "12.5");
        page.click("#first-difference a");
        page.awaitText("#inspector-title", hunter);
        page.awaitText("#inspector-locked", "A save cannot be edited.");
    }
}
