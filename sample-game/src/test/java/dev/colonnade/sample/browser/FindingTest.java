package dev.colonnade.sample.browser;

import static dev.colonnade.sample.browser.Page.count;
import static dev.colonnade.sample.browser.Page.eventually;
import static dev.colonnade.sample.browser.Page.input;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** The overview, queries and the map. */
class FindingTest extends BrowserTest {
    private static final String IDS = "#results tbody td:first-child";

    @Test
    void theOverviewFollowsTheTablesTheResourcesAndTheEvents() {
        playEcosystem();
        eventually(() -> assertThat(page.value(input("Season.sunlight"))).isNotEmpty());
        String sunlight = page.value(input("Season.sunlight"));
        eventually(() -> assertThat(page.value(input("Season.sunlight"))).isNotEqualTo(sunlight));
        eventually(() -> assertThat(page.text("#events")).containsPattern("Bite\\s+[\\d.]+\\s+[\\d.]+"));
        pause();

        JsonNode world = api.get("world");
        page.awaitText("#entity-count", count(world.path("entities").asLong()));
        eventually(() -> assertThat(page.texts("#tables tbody td:nth-child(2)"))
                .containsExactlyInAnyOrderElementsOf(world.path("tables")
                        .valueStream()
                        .map(table -> count(table.path("rows").asLong()))
                        .toList()));
        assertThat(page.texts("#tables tbody td:nth-child(3)")).allMatch(size -> size.matches("[\\d.,]+ [KM]?B"));

        page.click("#tables [title='Hunter']");
        page.awaitText("#result-count", api.find("Carnivore").size() + " entities");
    }

    @Test
    void aQueryIsCompletedAndItsErrorIsMarkedInPlace() {
        expectRefusalsOf("entities");
        playEcosystem();
        pause();
        page.show("entities");

        page.type("#query", "Carniv");
        eventually(() -> assertThat(page.texts("#query-options code")).containsExactly("Carnivore"));
        page.press(Keys.TAB, ", Energy.valeu > 80", Keys.ENTER);
        page.awaitWords("#query-error", "Energy.valeu", "Energy.value");
        assertThat(page.texts(".query-copy mark")).containsExactly("Energy.valeu");

        page.find("#query", "Carnivore, Energy.value > 80");
        List<String> expected = api.find("Carnivore, Energy.value > 80");
        eventually(() -> assertThat(page.texts(IDS)).isNotEmpty().isEqualTo(expected));
        assertThat(page.text("#query-error")).isEmpty();
    }

    @Test
    void resultsAreSortedAndPagedAndTheirLinkCanBeReloaded() {
        playEcosystem();
        pause();
        page.show("entities");
        page.find("#query", "Herbivore, Energy");
        page.click("[data-column='Energy.value'] button");
        page.click("[data-column='Energy.value'][aria-sort=ascending] button");
        page.click("#page-next");

        JsonNode answer =
                api.get("entities", "q", "Herbivore, Energy", "sort", "Energy.value", "order", "desc", "offset", 50);
        List<String> expected = answer.path("rows").findValuesAsText("id");
        eventually(() -> assertThat(page.texts(IDS)).hasSize(50).isEqualTo(expected));
        page.click("#results [data-id='" + expected.get(3) + "'] a");
        page.awaitText("#inspector-title", expected.get(3));

        page.open(page.link());
        eventually(() -> assertThat(page.texts(IDS)).isEqualTo(expected));
        page.awaitValue("#query", "Herbivore, Energy");
        page.awaitWords("#page-range", "51", "100 of " + answer.path("total").asInt());
        page.awaitValue(input("Energy.value"), api.value(expected.get(3), "Energy.value"));
    }

    @Test
    void aClickOnTheLeftmostDotOpensTheEntityThatIsFurthestLeft() {
        playEcosystem();
        pause();
        page.show("map");
        page.choose("#map-x", "Energy.value");
        page.choose("#map-y", "Position.y");
        page.choose("#map-colour", "Genes.speed");
        page.find("#map-query", "Carnivore");
        JsonNode plot = api.get("plot", "q", "Carnivore", "x", "Energy.value", "y", "Position.y");
        page.awaitText("#map-count", plot.path("total").asInt() + " entities");
        double least = plot.path("x")
                .valueStream()
                .mapToDouble(JsonNode::asDouble)
                .min()
                .orElseThrow();

        // The count comes a frame before the dots.
        eventually(() -> {
            pointAtTheLeftmostDot();
            assertThat(page.text("#map-tip")).contains("Genes.speed");
            assertThat(plot.path("ids").toString()).contains('"' + page.text("#map-tip strong") + '"');
        });
        String entity = page.text("#map-tip strong");
        page.actions().click().perform();

        page.awaitText("#inspector-title", entity);
        // Two dots may begin in the same column of pixels.
        assertThat(Double.parseDouble(api.value(entity, "Energy.value"))).isCloseTo(least, within(1.0));
    }

    private void pointAtTheLeftmostDot() {
        List<?> pixel = (List<?>) page.script("""
                const canvas = document.getElementById("map-canvas");
                const { width, height } = canvas;
                const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
                for (let x = 0; x < width; x++) {
                  for (let y = 0; y < height; y++) if (data[4 * (y * width + x) + 3] === 255) return [x, y];
                }
                return [];
                """);
        assertThat(pixel).as("a painted pixel").isNotEmpty();
        Rectangle canvas = page.element("#map-canvas").getRect();
        page.actions()
                .moveToLocation(
                        canvas.x + ((Number) pixel.get(0)).intValue(), canvas.y + ((Number) pixel.get(1)).intValue())
                .perform();
    }
}
