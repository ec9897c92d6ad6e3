package dev.colonnade.release;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a program on a version's runtime, in a JVM of its own. */
enum Launcher {
    CLASS_PATH("--class-path", "fixture.program.Main"),
    MODULE_PATH("--module-path", "--module=fixture.program/fixture.program.Main");

    private static final int TIMEOUT_MINUTES = 2;

    private final String pathOption;
    private final String main;

    Launcher(String pathOption, String main) {
        this.pathOption = pathOption;
        this.main = main;
    }

    /** Plays every scenario, which also writes saves, a prefab and logs. */
    Run play(Program program, Version version) {
        return launch(program, version, "play", Folders.create("saves"));
    }

    /** Loads and replays the files that {@link #play} wrote, and plays on from them. */
    Run resume(Program program, Version version, Path saves) {
        return launch(program, version, "resume", saves);
    }

    private Run launch(Program program, Version version, String command, Path saves) {
        Path folder = Folders.create(version.name() + "-" + command);
        Path output = folder.resolve("output.txt");
        Path errors = folder.resolve("errors.txt");
        List<Path> path = new ArrayList<>(program.jars());
        path.addAll(version.runtime());
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Dfile.encoding=UTF-8",
                        "-Dstdout.encoding=UTF-8",
                        pathOption,
                        Folders.searchPath(path),
                        main,
                        command,
                        saves.toString())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        try {
            if (exitCode(java.start()) != 0) {
                throw new AssertionError("The program failed, in " + folder + ":\n" + Files.readString(errors));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Run(output, saves);
    }

    private static int exitCode(Process process) {
        try {
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                throw new AssertionError("The program did not end within " + TIMEOUT_MINUTES + " minutes.");
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } finally {
            process.destroyForcibly();
        }
    }
}
