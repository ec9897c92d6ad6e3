package dev.colonnade.sample.browser;

import static dev.colonnade.sample.browser.Page.count;
import static dev.colonnade.sample.browser.Page.eventually;
import static dev.colonnade.sample.browser.Page.input;
import static dev.colonnade.sample.browser.Page.labelled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.sample.Program;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** The timeline, and asking why a field has its value. */
class TimeTravelTest extends BrowserTest {
    @Test
    void pausingSteppingAndScrubbingLeaveTheGameAsItWouldHaveBeen() {
        playEcosystem();
        awaitHistory(40);
        long paused = pause();
        String hunter = first("Carnivore");
        String energy = api.value(hunter, "Energy.value");
        page.inspect("Carnivore", hunter);
        assertThat(page.text("#history-used")).matches("[\\d.,]+ [KM]B");

        page.click("#step-forward");
        page.awaitTick("Paused", paused + 1);
        page.awaitValue(input("Energy.value"), api.value(hunter, "Energy.value"));
        page.click("#step-back");
        page.awaitTick("In the past", paused);
        page.awaitValue(input("Energy.value"), energy);
        page.awaitWords("#inspector-locked", "The past cannot be edited");

        assertThat(dragTheScrubberToItsMiddle()).isLessThan(paused - 10);
        assertThat(page.texts("#warning")).isEmpty();
        page.click("#to-present");
        page.awaitTick("Paused", paused + 1);
        page.click("#play");
        api.await("status", status -> status.path("tick").asLong() > paused + 5);
        long end = pause();

        page.leave();
        assertThat(program.stop().checksum())
                .isEqualTo(
                        Program.game(folder, "--creatures 300 --ticks " + end).checksum());
    }

    @Test
    void resumingFromThePastUndoesWhatCameAfter() {
        playArena();
        awaitHistory(30);
        pause();
        String crate = first("Loot");
        api.post("despawn", "entity", crate);
        page.awaitTick("Paused", api.tick());

        dragTheScrubberToItsMiddle();
        page.click("#resume");

        page.awaitText("#time-state", "Live");
        assertThat(api.find("Loot")).contains(crate);
    }

    @Test
    void aFieldIsChartedAndItsChangesAreTracedToTheirSystem() {
        playArena();
        String blade = first("Blade");
        page.inspect("Blade", blade);
        page.click(labelled("Watch Place.x"));
        api.await("watch", watch -> watch.at("/series/values").size() > 20);
        long tick = pause();

        String now = api.value(blade, "Place.x");
        eventually(() -> {
            String[] reading = page.text("#chart-reading").split(" at ", -1);
            assertThat(reading).hasSize(2).endsWith(count(tick));
            assertThat(Double.parseDouble(reading[0])).isCloseTo(Double.parseDouble(now), within(1e-4));
        });
        assertThat(page.element("#chart canvas").isDisplayed()).isTrue();

        page.click("#search");
        eventually(
                () -> assertThat(page.texts("#search-outcome[data-state=done]")).hasSize(1));
        assertThat(page.texts("#changes tbody td:nth-child(2)"))
                .hasSizeGreaterThan(10)
                .containsOnly("Movement.orbit");
        page.click("#changes [data-moment='" + (tick - 3) + "'] button");
        page.awaitTick("In the past", tick - 3);
        String after = api.value(blade, "Place.x");
        page.awaitWords("#trace-place", "After Movement.orbit");
        page.awaitText("#trace-value", after);

        page.click("#trace-previous");
        page.awaitWords("#trace-place", "After Movement.drift");
        assertThat(page.text("#trace-value"))
                .isNotEqualTo(after)
                .isEqualTo(api.get("trace").path("before").asText());
    }

    @Test
    void theGamePausesAtTheTickInWhichAQueryFirstMatchesAndADeathIsExplained() {
        playArena();
        pause();
        String gate = first("Gate");
        api.post("add", "entity", gate, "component", "Lifetime", "fields", Map.of("Lifetime.span", "12"));
        long start = api.tick();
        page.show("entities");
        page.type("#query", "Gate, Lifetime.age >= 10");
        page.press(Keys.ESCAPE);
        page.click("#pause-when-matches");
        page.awaitWords("#pause-when", "Lifetime.age >= 10");
        page.click("#play");

        page.awaitWords("#notice", "Paused at tick " + (start + 10));
        page.click("#notice a");
        page.awaitValue(input("Lifetime.age"), "10");

        api.playFor(5);
        page.click("#find-out-why");
        page.awaitWords("#changes tbody tr:first-child", count(start + 12), "Timers.expire");
    }

    /** Returns the tick that is then shown. */
    private long dragTheScrubberToItsMiddle() {
        Rectangle track = page.element("#scrubber").getRect();
        int y = track.y + track.height / 2;
        page.actions()
                .moveToLocation(track.x + track.width * 9 / 10, y)
                .clickAndHold()
                .moveToLocation(track.x + track.width * 3 / 4, y)
                .moveToLocation(track.x + track.width / 2, y)
                .release()
                .perform();
        eventually(() -> {
            JsonNode status = api.get("status");
            long first = status.path("first").asLong();
            long span = status.path("last").asLong() - first;
            assertThat(status.path("tick").asLong()).isCloseTo(first + span / 2, within(1 + span / 50));
            assertThat(page.text("#timeline-tick"))
                    .isEqualTo("Tick " + count(status.path("tick").asLong()));
        });
        return api.tick();
    }
}
