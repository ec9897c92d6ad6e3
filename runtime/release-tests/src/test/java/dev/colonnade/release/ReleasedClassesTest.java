package dev.colonnade.release;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Classes that the released processor generated run on the current runtime. */
class ReleasedClassesTest {
    @ParameterizedTest
    @EnumSource
    void theyPrintWhatTheyPrintedOnTheReleasedRuntime(Launcher launcher) {
        check(launcher, Version.CURRENT);
    }

    @ParameterizedTest
    @EnumSource
    void aRemovedMemberFailsTheCheck(Launcher launcher) {
        Version broken =
                Version.RELEASED.withRuntime(edit -> edit.removeMethod("dev/colonnade/internal/Require", "id"));

        assertThatThrownBy(() -> check(launcher, broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("NoSuchMethodError", "Require.id");
    }

    @Test
    void otherRandomNumbersFailTheCheck() {
        Version broken =
                Version.RELEASED.withRuntime(edit -> edit.negateResult("dev/colonnade/internal/RowRng", "nextLong"));

        assertThatThrownBy(() -> check(Launcher.CLASS_PATH, broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("output.txt differs");
    }

    @Test
    void aLostExportFailsTheCheckOnTheModulePath() {
        Version broken = Version.RELEASED.withRuntime(edit -> edit.removeExport("dev/colonnade/internal"));

        assertThatThrownBy(() -> check(Launcher.MODULE_PATH, broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("does not export dev.colonnade.internal");
    }

    private static void check(Launcher launcher, Version version) {
        launcher.play(Program.released(), version).assertPrintedAs(Run.released());
    }
}
