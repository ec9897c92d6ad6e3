package dev.colonnade.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a program printed, and the folder of its saves, prefab and logs. */
record Run(Path output, Path saves) {
    private static @Nullable Run released;

    /** Returns the run that all others are held to: the released program on the released runtime. */
    static Run released() {
        if (released == null) {
            released = Launcher.CLASS_PATH.play(Program.released(), Version.RELEASED);
        }
        return released;
    }

    void assertPrintedAs(Run expected) {
        assertSameBytes(output, expected.output);
    }

    void assertSavedAs(Run expected) {
        assertThat(savedFiles()).isNotEmpty().isEqualTo(expected.savedFiles());
        savedFiles()
                .forEach(file ->
                        assertSameBytes(asFormatOne(saves.resolve(file)), asFormatOne(expected.saves.resolve(file))));
    }

    /**
     * Returns a copy of a log without what differs in format 2: its number, the call that failed, and the place of the one
     * instance system to which the first release showed events again after a restore.
     */
    private static Path asFormatOne(Path file) {
        if (!file.toString().endsWith(".log")) {
            return file;
        }
        try {
            String text = Files.readString(file, ISO_8859_1)
                    .replaceFirst("^(\\{\"colonnade\": \"log\", \"format\": )2", "$11")
                    .replaceFirst("(?m)^(\\{\"end\": \"failed\", .*?), \"during\": .*", "$1}")
                    .replaceFirst("(\"Screen.beep\": \\{\"events\": \\{\"Ping\": \\{\"read\": )\\d+", "$10");
            return Files.writeString(Folders.create("log").resolve(file.getFileName()), text, ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Path> savedFiles() {
        return Folders.files(saves).stream().map(saves::relativize).toList();
    }

    /** Reports only the first line that differs, since every checksum after it tends to differ too. */
    private static void assertSameBytes(Path actual, Path expected) {
        try {
            long offset = Files.mismatch(actual, expected);
            if (offset >= 0) {
                throw new AssertionError("%s differs from the release's %s.%nreleased: %s%n     now: %s"
                        .formatted(actual, expected, lineAt(expected, offset), lineAt(actual, offset)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String lineAt(Path file, long offset) throws IOException {
        // This encoding has one character for each byte.
        String text = Files.readString(file, ISO_8859_1);
        int start = text.lastIndexOf('\n', (int) offset - 1) + 1;
        return text.substring(start).lines().findFirst().orElse("(the end of the file)");
    }
}
