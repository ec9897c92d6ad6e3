package dev.colonnade.sample.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.sample.ExplorerClient;
import dev.colonnade.sample.Program;
import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.Level;
import dev.colonnade.sample.arena.data.Blade;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Shot;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.physics.Physics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a game or a command line of its own, and fails it if the browser's console has a complaint. */
@Tag("slow")
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BrowserTest {
    @TempDir
    Path folder;

    Page page;
    Program program;
    ExplorerClient api;

    private Chromium chromium;

    /** The paths whose refusal the test asks for. The browser logs each as an error. */
    private List<String> refused = List.of();

    @BeforeAll
    void startTheBrowser() throws IOException {
        Chromium.requireInstalled();
        chromium = new Chromium();
        page = new Page(chromium.driver());
    }

    @AfterEach
    void checkTheConsole() {
        try {
            page.leave();
            List<String> complaints = chromium.takeComplaints();
            assertThat(complaints).allMatch(this::isExpected, "is a refusal that the test asked for");
            // It also shows that the console is really read.
            assertThat(complaints).hasSizeGreaterThanOrEqualTo(refused.size());
        } finally {
            refused = List.of();
            if (program != null) {
                program.close();
            }
        }
    }

    @AfterAll
    void stopTheBrowser() {
        if (chromium != null) {
            chromium.close();
        }
    }

    /** Opens the page on the meadow, which is playing. */
    void playEcosystem() {
        open(Program.game(folder, "--creatures 300 --explorer 0"));
    }

    /** Opens the page on a courtyard with no enemies, where the hero has a blade, and one shot refers to the hero. */
    void playArena() {
        try (Physics physics = new Physics(Physics.KEYFRAME_TICKS);
                ArenaWorld world = Level.courtyard(physics, 1, 1)) {
            Entity hero = world.query(Heroes.class).single().entity();
            Entity blade = world.commands()
                    .draft()
                    .with(Stadium.MIDDLE)
                    .with(new Blade(0))
                    .spawn();
            world.hierarchy().attach(blade, hero);
            world.commands().draft().with(new Shot(0, hero)).spawn();
            world.update();
            world.systems().disable("Waves.summon");
            world.systems().disable("Waves.advance");
            world.save(folder.resolve("arena.json"));
        }
        open(Program.game(folder, "--game arena --load @arena.json --explorer 0"));
    }

    void open(Program started) {
        program = started;
        api = program.client();
        page.open(api.link());
    }

    /** Presses the pause button, and returns the tick. */
    long pause() {
        page.awaitText("#time-state", "Live");
        page.click("#play");
        page.awaitText("#time-state", "Paused");
        return api.tick();
    }

    /** Waits until the history, which the page has switched on, holds so many ticks. */
    void awaitHistory(int ticks) {
        api.await(
                "status",
                status -> status.path("last").asLong() - status.path("first").asLong() >= ticks);
    }

    String first(String query) {
        return api.find(query).get(0);
    }

    void expectRefusalsOf(String... paths) {
        refused = List.of(paths);
    }

    private boolean isExpected(String complaint) {
        return complaint.contains("status of 400")
                && refused.stream().anyMatch(path -> complaint.contains("/api/" + path));
    }
}
