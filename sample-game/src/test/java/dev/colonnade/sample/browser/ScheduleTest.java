package dev.colonnade.sample.browser;

import static dev.colonnade.sample.browser.Page.eventually;
import static dev.colonnade.sample.browser.Page.labelled;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The graph of the arena's systems. */
class ScheduleTest extends BrowserTest {
    @Test
    void itShowsEachSystemWithItsContractItsTimeAndItsConflicts() {
        playArena();
        page.show("schedule");
        List<String> systems = api.get("systems")
                .path("phases")
                .valueStream()
                .flatMap(phase -> phase.path("systems").valueStream())
                .map(system -> system.path("name").asText())
                .toList();
        eventually(() -> assertThat(page.texts(".system strong")).containsExactlyInAnyOrderElementsOf(systems));
        assertThat(page.texts(".edge")).isNotEmpty();

        page.click(system("Steering.run") + " .pick");
        page.awaitWords("[data-part=Reads]", "Intent");
        page.awaitWords("[data-part=Writes]", "Velocity");
        eventually(() -> assertThat(page.texts("#system-details .figures dd"))
                .satisfiesExactly(
                        time -> assertThat(time).matches("[\\d.]+ .?s"),
                        rows -> assertThat(rows).isEqualTo("1"),
                        loop -> assertThat(loop).isEqualTo("inlined")));

        page.choose("#other-system", "Steering.chase");
        JsonNode conflict = api.get("conflict", "a", "Steering.run", "b", "Steering.chase");
        page.awaitWords("#conflict", conflict.at("/reasons/0").asText());
        page.choose("#other-system", "Movement.followBody");
        page.awaitWords("#conflict", "cannot run together", "Velocity");
    }

    @Test
    void aSwitchStopsASystemAndStartsItAgain() {
        playArena();
        String blade = first("Blade");
        pause();
        page.show("schedule");
        String place = api.value(blade, "Place.x");

        page.click(labelled("Run Movement.orbit"));
        page.awaitWords(system("Movement.orbit") + ".off", "off");
        api.step();
        assertThat(api.value(blade, "Place.x")).isEqualTo(place);

        page.click(labelled("Run Movement.orbit"));
        page.awaitWords(system("Movement.orbit") + ":not(.off)", "orbit");
        api.step();
        assertThat(api.value(blade, "Place.x")).isNotEqualTo(place);
    }

    private static String system(String name) {
        return "[data-system='" + name + "']";
    }
}
