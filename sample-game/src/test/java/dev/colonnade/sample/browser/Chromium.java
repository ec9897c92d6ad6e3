package dev.colonnade.sample.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The installed Chromium, headless, with a laptop's screen. */
final class Chromium implements AutoCloseable {
    private final ChromeDriverService service;
    private final RemoteWebDriver driver;

    Chromium() throws IOException {
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(find("chromedriver").orElseThrow().toFile())
                .usingAnyFreePort()
                .build();
        ChromeOptions options = new ChromeOptions()
                .setBinary(find("chromium").orElseThrow().toFile())
                .addArguments(
                        "--headless=new",
                        "--window-size=1440,1000",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-first-run",
                        // A container's shared memory may be too small for it.
                        "--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING"));
        service.start();
        try {
            driver = new RemoteWebDriver(service.getUrl(), options, false);
        } catch (RuntimeException e) {
            service.stop();
            throw e;
        }
    }

    /** Skips the tests with a message, unless the build insists on them. */
    static void requireInstalled() {
        String otherwise = "chromium and chromedriver are not both on the PATH";
        boolean installed = find("chromium").isPresent() && find("chromedriver").isPresent();
        if (!installed) {
            assertThat(Boolean.getBoolean("browser.required")).as(otherwise).isFalse();
            System.out.println("Skipping the browser tests: " + otherwise + ". See docs/sample-game.md.");
        }
        assumeTrue(installed, otherwise);
    }

    RemoteWebDriver driver() {
        return driver;
    }

    /** Returns the console's errors and warnings since the last call, which include breaches of the page's policy. */
    List<String> takeComplaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            service.stop();
        }
    }

    private static Optional<Path> find(String program) {
        return Stream.of(Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
