package dev.colonnade.sample.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Builds the tutorial's project after each step, and runs what needs no window. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TutorialTest {
    private static final int CONSOLE_STEPS = 3;

    @TempDir
    Path folder;

    static List<Step> steps() throws IOException {
        return Walkthrough.read("tutorial.md");
    }

    static Stream<Step> consoleSteps() throws IOException {
        return steps().stream().limit(CONSOLE_STEPS);
    }

    /** Leaves out the last two steps, whose main sources are built for the unit test. */
    static List<Step> windowSteps() throws IOException {
        List<Step> steps = steps();
        return steps.subList(CONSOLE_STEPS, steps.size() - 2);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("consoleSteps")
    void aConsoleStepPrintsWhatThePageShows(Step step) throws Exception {
        assertThat(Build.of(step, folder).run()).isNotEmpty().isEqualToNormalizingNewlines(step.output());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("windowSteps")
    void aWindowStepCompiles(Step step) throws IOException {
        Build.of(step, folder);
        assertThat(step.output()).as("output that no test compares").isEmpty();
    }

    @Test
    void theLastStepOnlyAddsAUnitTestWhichPasses() throws Exception {
        List<Step> steps = steps();
        Step game = steps.get(steps.size() - 2);
        Step last = steps.get(steps.size() - 1);
        assertThat(last.files())
                .containsAllEntriesOf(game.files())
                .hasSize(game.files().size() + 1);

        TestExecutionSummary summary = Build.of(last, folder).test();
        assertThat(summary.getFailures())
                .extracting(TestExecutionSummary.Failure::getException)
                .isEmpty();
        assertThat(summary.getTestsSucceededCount()).isEqualTo(2);
    }

    @Test
    void thePomNamesTheLibrariesThatAreTestedHere() throws IOException {
        String lwjgl = org.lwjgl.Version.getVersion().split("[^\\d.]", 2)[0];
        assertThat(steps().get(0).files().get("pom.xml"))
                .contains("<gdx.version>" + com.badlogic.gdx.Version.VERSION + "<", "<lwjgl.version>" + lwjgl + "<");
    }
}
