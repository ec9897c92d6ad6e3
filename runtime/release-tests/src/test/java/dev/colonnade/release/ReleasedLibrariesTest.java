package dev.colonnade.release;

import static dev.colonnade.release.Layer.BASE;
import static dev.colonnade.release.Layer.DATA;
import static dev.colonnade.release.Layer.MIDDLE;
import static dev.colonnade.release.Layer.PROGRAM;
import static dev.colonnade.release.Layer.RULES;
import static dev.colonnade.release.Layer.TOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Jars that the release built work together with jars that the current processor builds, above them or below. */
class ReleasedLibrariesTest {
    /** The layers that are compiled again. The worlds are in BASE, MIDDLE and TOP, and each extends the one before. */
    enum Mix {
        NEW_WORLDS_OVER_RELEASED_LIBRARIES(BASE, MIDDLE, TOP, PROGRAM),
        NEW_WORLDS_EXTEND_A_RELEASED_WORLD(MIDDLE, TOP, PROGRAM),
        A_NEW_WORLD_EXTENDS_TWO_RELEASED_WORLDS(TOP, PROGRAM),
        A_NEW_PROGRAM_OVER_RELEASED_WORLDS(PROGRAM),
        A_NEW_WORLD_BETWEEN_RELEASED_WORLDS(MIDDLE),
        A_RELEASED_WORLD_BETWEEN_NEW_WORLDS(BASE, TOP, PROGRAM),
        RELEASED_WORLDS_EXTEND_A_NEW_WORLD(BASE),
        A_RELEASED_WORLD_EXTENDS_TWO_NEW_WORLDS(BASE, MIDDLE),
        RELEASED_LOOPS_AND_WORLDS_OVER_NEW_COMPONENTS(DATA),
        RELEASED_LOOPS_BETWEEN_NEW_COMPONENTS_AND_WORLDS(DATA, BASE, MIDDLE, TOP, PROGRAM),
        NEW_LOOPS_BETWEEN_RELEASED_COMPONENTS_AND_WORLDS(RULES),
        A_RELEASED_PROGRAM_OVER_NEW_LIBRARIES(DATA, RULES, BASE, MIDDLE, TOP);

        @SuppressWarnings("ImmutableEnumChecker") // Set.of makes it immutable.
        private final Set<Layer> layers;

        Mix(Layer... layers) {
            this.layers = Set.of(layers);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theProgramPrintsWhatTheReleasedOnePrinted(Mix mix) {
        check(mix, Version.CURRENT);
    }

    @Test
    void aReleasedWorldCanBeRebuiltUnderNewWorldsThatExtendIt() {
        Program program = Program.rebuilt(Version.CURRENT, Mix.NEW_WORLDS_EXTEND_A_RELEASED_WORLD.layers)
                .withJarOf(Program.rebuilt(Version.CURRENT, Set.of(BASE)), BASE);

        Launcher.MODULE_PATH.play(program, Version.CURRENT).assertPrintedAs(Run.released());
    }

    @ParameterizedTest
    @EnumSource(names = {"BASE", "MIDDLE"})
    void aWorldIsStaleOverAnOlderJarOfItsParentThanItWasCompiledWith(Layer parent) {
        Program program = Program.rebuilt(Version.CURRENT, Mix.NEW_WORLDS_OVER_RELEASED_LIBRARIES.layers)
                .withJarOf(Program.released(), parent);

        assertThatThrownBy(() -> Launcher.MODULE_PATH.play(program, Version.CURRENT))
                .hasMessageContaining("The world is stale");
    }

    @ParameterizedTest
    @EnumSource(names = {"NEW_WORLDS_OVER_RELEASED_LIBRARIES", "NEW_LOOPS_BETWEEN_RELEASED_COMPONENTS_AND_WORLDS"})
    void aChangedFingerprintFailsTheCheck(Mix mix) {
        // Fingerprints hash the name of each parameter's role.
        Version broken = Version.RELEASED.withProcessor(edit -> edit.replaceString("RNG", "RANDOM"));

        assertThatThrownBy(() -> check(mix, broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("The world is stale");
    }

    @Test
    void aRenamedLoopFailsTheCheck() {
        // The first character stands for the name of the system in the processor's string concatenation.
        Version broken = Version.RELEASED.withProcessor(edit -> edit.replaceString("\1Fused", "\1Merged"));

        assertThatThrownBy(() -> check(Mix.NEW_WORLDS_OVER_RELEASED_LIBRARIES, broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("does not compile", "blowMerged");
    }

    private static void check(Mix mix, Version version) {
        Program program = Program.rebuilt(version, mix.layers);
        assertThat(program.warnings())
                .as("warnings")
                .isSubsetOf(Program.released().warnings());
        Launcher.MODULE_PATH.play(program, version).assertPrintedAs(Run.released());
    }
}
