package dev.colonnade.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The release's saves, prefabs and logs give the same worlds now, and the same run writes the same files. */
class ReleasedFilesTest {
    private static final Run RESUMED = Launcher.CLASS_PATH.resume(
            Program.released(), Version.RELEASED, Run.released().saves());

    static Stream<Named<Program>> programs() {
        return Stream.of(
                Named.of("released classes", Program.released()),
                Named.of("rebuilt classes", Program.rebuilt(Version.CURRENT, EnumSet.allOf(Layer.class))));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theyLoadAndReplayWithTheSameChecksums(Program program) {
        checkReading(program, Version.CURRENT, Run.released().saves());
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theSameRunWritesTheSameBytes(Program program) {
        checkWriting(program, Version.CURRENT);
    }

    @Test
    void anotherChecksumFailsTheCheckOfReading() {
        Version broken =
                Version.RELEASED.withRuntime(edit -> edit.negateResult("dev/colonnade/internal/BaseWorld", "checksum"));

        assertThatThrownBy(() ->
                        checkReading(Program.released(), broken, Run.released().saves()))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("start.json had the checksum");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            end.json     | "seed": 7  | "seed": 8  | end.json had the checksum
            whole.log    | "dt": 0.3  | "dt": 0.4  | ReplayException
            crate.prefab | "CALM"     | "ANGRY"    | output.txt differs
            ancient.json | "kmh": 36  | "kmh": 72  | output.txt differs
            """)
    void aFileThatGivesAnotherWorldFailsTheCheckOfReading(String name, String from, String to, String message)
            throws IOException {
        Path saves = Folders.create("edited-saves");
        for (Path file : Run.released().savedFiles()) {
            Files.copy(Run.released().saves().resolve(file), saves.resolve(file));
        }
        String text = Files.readString(saves.resolve(name));
        assertThat(text).contains(from);
        Files.writeString(saves.resolve(name), text.replace(from, to));

        assertThatThrownBy(() -> checkReading(Program.released(), Version.RELEASED, saves))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(message);
    }

    @Test
    void aRenamedKeyFailsBothChecks() {
        // This runtime reads what it writes, so only a comparison with the release can tell.
        Version broken = Version.RELEASED.withRuntime(edit -> edit.replaceString("freeIds", "spareIds"));

        assertThatThrownBy(() -> checkWriting(Program.released(), broken))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(".json differs", "spareIds");
        assertThatThrownBy(() ->
                        checkReading(Program.released(), broken, Run.released().saves()))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("The program failed", "freeIds");
    }

    private static void checkReading(Program program, Version version, Path saves) {
        Launcher.CLASS_PATH.resume(program, version, saves).assertPrintedAs(RESUMED);
    }

    private static void checkWriting(Program program, Version version) {
        Launcher.CLASS_PATH.play(program, version).assertSavedAs(Run.released());
    }
}
