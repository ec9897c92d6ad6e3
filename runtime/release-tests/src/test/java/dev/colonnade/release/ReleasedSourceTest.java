package dev.colonnade.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Opcodes;

/** Source that was written for the release compiles without a new warning, and does the same. */
class ReleasedSourceTest {
    private static final List<String> RELEASED_WARNINGS =
            Program.inOneJar(Version.RELEASED).warnings();

    @Test
    void itCompilesAsOneProjectOnTheClassPath() {
        checkOneProject(Version.CURRENT);
    }

    @Test
    void itCompilesAsModules() {
        checkModules(Version.CURRENT);
    }

    @Test
    void aNewWarningFailsBothChecks() {
        Version broken = Version.RELEASED.withRuntime(
                edit -> edit.method("dev/colonnade/Spawner", "spawn").access |= Opcodes.ACC_DEPRECATED);

        assertThatThrownBy(() -> checkOneProject(broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("new warnings", "has been deprecated");
        assertThatThrownBy(() -> checkModules(broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("new warnings", "has been deprecated");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Spawner", "Changes", "Lookup"})
    void aNewAbstractMethodBreaksTheUsersOwnImplementation(String name) {
        Version broken = Version.RELEASED.withRuntime(edit -> edit.addAbstractMethod("dev/colonnade/" + name, "added"));
        List<Path> libraries = Program.released().jarsBelow(Layer.PROGRAM);

        // Only the last layer is compiled, since generated classes in the others would fail first.
        assertThatThrownBy(() -> Compilation.ofModule(broken, Layer.PROGRAM, libraries))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("Doubles.java", "does not override abstract method added()");
    }

    private static void checkOneProject(Version version) {
        check(Program.inOneJar(version), RELEASED_WARNINGS, Launcher.CLASS_PATH, version);
    }

    private static void checkModules(Version version) {
        check(
                Program.rebuilt(version, EnumSet.allOf(Layer.class)),
                Program.released().warnings(),
                Launcher.MODULE_PATH,
                version);
    }

    private static void check(Program program, List<String> known, Launcher launcher, Version version) {
        assertThat(program.warnings()).as("new warnings").isSubsetOf(known);
        launcher.play(program, version).assertPrintedAs(Run.released());
    }
}
