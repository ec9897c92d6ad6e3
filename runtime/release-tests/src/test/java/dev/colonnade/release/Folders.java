package dev.colonnade.release;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folders that the build hands to the tests, and new ones for their output. */
final class Folders {
    private Folders() {}

    static Path release() {
        return property("lock.release");
    }

    static Path current() {
        return property("lock.current");
    }

    /** Returns an empty folder, which outlives the tests so that a failure can be inspected. */
    static Path create(String name) {
        try {
            return Files.createTempDirectory(Files.createDirectories(property("lock.work")), name + "-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the files in a folder and below it, in a fixed order. */
    static List<Path> files(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String searchPath(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static Path property(String name) {
        return Path.of(Objects.requireNonNull(System.getProperty(name), name + " is not set. Run .ci/lock/run."));
    }
}
