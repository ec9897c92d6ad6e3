package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The game in a JVM of its own, on a virtual display. */
final class GameProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(40);

    private final Process process;
    private final BufferedReader answers;
    private final PrintWriter questions;
    private final Path errors;

    GameProcess(VirtualDisplay display, Path folder, String... args) throws IOException {
        errors = folder.resolve("game.log");
        ProcessBuilder builder =
                java(Probe.class, args).directory(folder.toFile()).redirectError(errors.toFile());
        builder.environment().put("DISPLAY", display.name());
        process = builder.start();
        answers = process.inputReader(StandardCharsets.UTF_8);
        questions = Main.writer(process.getOutputStream());
    }

    /** Prepares a JVM with the test's class path and no display. */
    static ProcessBuilder java(Class<?> main, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment()
                .keySet()
                .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "JAVA_TOOL_OPTIONS"));
        return builder;
    }

    void requireWindow() throws IOException {
        String first = readLine();
        VirtualDisplay.requireThat(first.equals(Probe.READY), "Xvfb has no OpenGL (" + first + ")");
    }

    String readLine() throws IOException {
        String line = answers.readLine();
        if (line == null) {
            throw new AssertionError("The game ended: " + Files.readString(errors));
        }
        return line;
    }

    GameState state() throws IOException {
        questions.println();
        return GameState.parse(readLine());
    }

    /** Asks frame by frame until the state is as expected. */
    GameState await(String expectation, Predicate<GameState> expected) throws IOException {
        long start = System.nanoTime();
        GameState state = state();
        while (!expected.test(state)) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("waiting until %s, in %s", expectation, state)
                    .isLessThan(PATIENCE);
            state = state();
        }
        return state;
    }

    int exitCode() throws InterruptedException {
        return process.waitFor();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
