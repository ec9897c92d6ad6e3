package dev.colonnade.sample.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The explorer's page as a user meets it. Elements are named by CSS selectors, and each action waits for its element. */
final class Page {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final RemoteWebDriver driver;

    Page(RemoteWebDriver driver) {
        this.driver = driver;
    }

    /** Repeats a check until it passes. Each try waits for the browser or the game, so it does not spin. */
    static void eventually(Runnable check) {
        long start = System.nanoTime();
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError
                    | NoSuchElementException
                    | StaleElementReferenceException
                    | ElementNotInteractableException e) {
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw e;
                }
            }
        }
    }

    static String field(String name) {
        return "[data-field='" + name + "']";
    }

    static String input(String field) {
        return field(field) + " .field-input";
    }

    static String labelled(String label) {
        return "[aria-label='" + label + "']";
    }

    /** Loads a link anew, and waits until the page has the game's status. */
    void open(String link) {
        leave();
        driver.get(link);
        eventually(() -> assertThat(text("#time-state")).isNotEmpty());
    }

    void leave() {
        driver.get("about:blank");
    }

    String link() {
        return driver.getCurrentUrl();
    }

    void show(String view) {
        click("#tab-" + view);
    }

    /** Types a query into a box and runs it. */
    void find(String box, String query) {
        type(box, query, Keys.ENTER);
        eventually(() -> assertThat(script("return new URLSearchParams(location.hash).get('q')"))
                .isEqualTo(query));
    }

    /** Finds an entity by a query, and opens it in the inspector. */
    void inspect(String query, String id) {
        show("entities");
        find("#query", query);
        click("#results [data-id='" + id + "'] a");
        awaitText("#inspector-title", id);
    }

    /** Waits until the element may be pressed, and clicks it. */
    void click(String css) {
        eventually(() -> {
            WebElement element = element(css);
            assertThat(element.getDomAttribute("aria-disabled")).as(css).isNull();
            element.click();
        });
    }

    /** Replaces what a box holds. */
    void type(String css, CharSequence... keys) {
        click(css);
        element(css).sendKeys(Keys.chord(Keys.CONTROL, "a"));
        press(keys);
    }

    void choose(String select, String value) {
        click(select + " option[value='" + value + "']");
    }

    /** Sends keys to whatever has the focus. */
    void press(CharSequence... keys) {
        actions().sendKeys(keys).perform();
    }

    Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    WebElement element(String css) {
        return driver.findElement(By.cssSelector(css));
    }

    /** Returns the text that is visible. */
    String text(String css) {
        return element(css).getText();
    }

    /** Returns the texts of all the elements, at one instant. */
    List<String> texts(String css) {
        return ((List<?>) script("return [...document.querySelectorAll(arguments[0])].map(it => it.textContent)", css))
                .stream().map(String.class::cast).toList();
    }

    String value(String css) {
        return element(css).getDomProperty("value");
    }

    boolean hasFocus(String css) {
        return (Boolean) script("return document.activeElement.matches(arguments[0])", css);
    }

    Object script(String body, Object... arguments) {
        return driver.executeScript(body, arguments);
    }

    void awaitText(String css, String expected) {
        eventually(() -> assertThat(text(css)).as(css).isEqualTo(expected));
    }

    void awaitWords(String css, String... expected) {
        eventually(() -> assertThat(text(css)).as(css).contains(expected));
    }

    void awaitValue(String css, String expected) {
        eventually(() -> assertThat(value(css)).as(css).isEqualTo(expected));
    }

    void awaitTick(String state, long tick) {
        awaitText("#time-state", state);
        awaitText("#timeline-tick", "Tick " + count(tick));
    }

    /** Writes a number as the page does. */
    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
