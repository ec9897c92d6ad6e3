package dev.colonnade.sample.browser;

import static dev.colonnade.sample.browser.Page.eventually;
import static dev.colonnade.sample.browser.Page.field;
import static dev.colonnade.sample.browser.Page.input;
import static dev.colonnade.sample.browser.Page.labelled;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Looking into one entity of the arena, and changing it. */
class InspectorTest extends BrowserTest {
    @Test
    void fieldsAreLiveAndAnEditReachesTheGameUnlessItIsBad() {
        expectRefusalsOf("set");
        playArena();
        String hero = first("Hero");
        page.inspect("Hero", hero);
        eventually(() -> assertThat(page.value(input("Place.x"))).isNotEmpty());
        String place = page.value(input("Place.x"));
        eventually(() -> assertThat(page.value(input("Place.x"))).isNotEqualTo(place));

        page.type(input("Health.points"), "many", Keys.ENTER);
        page.awaitWords(field("Health.points") + " .error", "number");
        assertThat(api.value(hero, "Health.points")).isEqualTo("5");

        page.type(input("Health.points"), "3", Keys.ENTER);
        eventually(() -> assertThat(api.value(hero, "Health.points")).isEqualTo("3"));
        page.awaitText(field("Health.points") + " .error", "");
        // WebDriver's click on an option sends no input event, as a user's would.
        page.element(input("Look.figure")).sendKeys("KING");
        eventually(() -> assertThat(api.value(hero, "Look.figure")).isEqualTo("KING"));
    }

    @Test
    void tabWritesADraftAndClosingTheInspectorDropsIt() {
        playArena();
        String hero = first("Hero");
        page.inspect("Hero", hero);
        page.type(input("Health.full"), "9");
        page.click("#inspector-close");

        page.inspect("Hero", hero);
        page.type(input("Health.points"), "4", Keys.TAB);

        // Edits are sent in order, so the first would have arrived by now.
        eventually(() -> assertThat(api.value(hero, "Health.points")).isEqualTo("4"));
        assertThat(api.value(hero, "Health.full")).isEqualTo("5");
    }

    @Test
    void componentsAreAddedAndRemovedAndTheEntityIsDespawned() {
        playArena();
        String crate = first("Loot");
        page.inspect("Loot", crate);

        page.choose("#add-component", "Explosive");
        page.type("[data-draft='Explosive.radius'] input", "2.5");
        page.click("#add-submit");
        page.awaitValue(input("Explosive.radius"), "2.5");
        page.click(labelled("Remove Loot"));
        eventually(() -> assertThat(page.texts("#inspector [data-record] h3"))
                .contains("Explosive")
                .doesNotContain("Loot")
                .isEqualTo(api.components(crate)));

        page.click("#despawn");
        page.awaitWords("#inspector-dead", crate + " is not alive");
        assertThat(api.get("entity", "id", crate).path("alive").asBoolean()).isFalse();
    }

    @Test
    void referencesAndTheHierarchyCanBeWalked() {
        playArena();
        String hero = first("Hero");
        String blade = first("Blade");
        page.inspect("Shot.cameOff = " + hero, first("Shot"));

        page.click(field("Shot.cameOff") + " a");
        page.awaitText("#inspector-title", hero);
        page.click("#children [data-entity='" + blade + "']");
        page.awaitValue(input("Blade.offset"), api.value(blade, "Blade.offset"));
        page.click("#ancestors [data-entity='" + hero + "']");
        page.awaitValue(input("Health.full"), "5");
    }

    @Test
    void aStringOfTheGameStaysText() {
        String markup = "<img id=intruder src=/icon.svg onload=\"document.title='run'\"></textarea><b>&amp;";
        playArena();
        String gate = first("Gate");
        long before = api.pauseAndKeepHistory();
        api.step();
        api.post("add", "entity", gate, "component", "Caption", "fields", Map.of("Caption.text", markup));
        long after = api.step();

        page.inspect("Caption", gate);
        page.awaitValue(input("Caption.text"), markup);
        assertThat(page.texts("#results td")).contains(markup);
        page.click(labelled("Watch Caption.text"));
        page.click("#search");
        eventually(() -> assertThat(page.texts("#changes .value")).contains(markup));
        page.show("compare");
        page.type("#compare-a", String.valueOf(before));
        page.type("#compare-b", String.valueOf(after), Keys.ENTER);
        page.awaitWords("#comparison", "Caption");

        assertThat(page.texts("#intruder, main b")).isEmpty();
        assertThat(page.script("return document.title")).asString().endsWith("Colonnade explorer");
    }

    @Test
    void theKeyboardAlonePausesFindsEditsAndSteps() {
        playArena();
        String hero = first("Hero");
        page.awaitText("#time-state", "Live");
        page.press(" ");
        page.awaitText("#time-state", "Paused");
        long tick = api.tick();

        page.press("/");
        eventually(() -> assertThat(page.hasFocus("#query")).isTrue());
        page.press("Hero", Keys.ENTER);
        page.awaitText("#result-count", "1 entity");
        tabTo("#results [data-id] a");
        page.press(Keys.ENTER);
        page.awaitValue(input("Health.points"), "5");
        page.press("i");
        tabTo(input("Health.points"));
        page.press("2", Keys.ENTER);
        eventually(() -> assertThat(api.value(hero, "Health.points")).isEqualTo("2"));

        eventually(() -> {
            page.press(Keys.ESCAPE);
            assertThat(page.hasFocus("#results [data-id] a")).isTrue();
        });
        page.press(".");
        page.awaitTick("Paused", tick + 1);
        page.press(",");
        page.awaitTick("In the past", tick);
    }

    private void tabTo(String css) {
        eventually(() -> {
            page.press(Keys.TAB);
            assertThat(page.hasFocus(css)).as("Tab reaches %s", css).isTrue();
        });
    }
}
