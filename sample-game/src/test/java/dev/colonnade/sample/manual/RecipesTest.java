package dev.colonnade.sample.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the recipes that need libGDX, which the processor's tests of the manual do not have. */
class RecipesTest {
    @TempDir
    Path folder;

    @Test
    void theLibgdxLoopCompiles() throws IOException {
        Step recipe = recipe("libgdx");
        Build.of(recipe, folder);
        assertThat(recipe.output()).as("output that no test compares").isEmpty();
    }

    @Test
    void theBox2dRecipePrintsWhatThePageShows() throws Exception {
        Step recipe = recipe("box2d");
        assertThat(Build.of(recipe, folder).run()).isNotEmpty().isEqualToNormalizingNewlines(recipe.output());
    }

    private static Step recipe(String name) throws IOException {
        List<Step> steps = Walkthrough.read("recipes/" + name + ".md");
        assertThat(steps).hasSize(1);
        return steps.get(0);
    }
}
