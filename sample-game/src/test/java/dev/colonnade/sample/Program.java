package dev.colonnade.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.explorer.cli.CommandLine;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * A headless game or the explorer's command line, on a thread of its own. An argument that starts with {@code @} names a
 * file in the given folder.
 */
public final class Program implements AutoCloseable {
    private static final String LINK = "Explorer: ";
    private static final int PATIENCE_SECONDS = 60;

    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final CompletableFuture<String> link = new CompletableFuture<>();
    private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    private final Thread thread;
    private final Consumer<Thread> stopper;

    private Program(ToIntFunction<PrintWriter> main, Consumer<Thread> stopper) {
        this.stopper = stopper;
        thread = new Thread(() -> exitCode.complete(main.applyAsInt(output())), "program");
        thread.setUncaughtExceptionHandler((ended, crash) -> exitCode.completeExceptionally(crash));
        thread.setDaemon(true);
        thread.start();
    }

    public static Program game(Path folder, String flags) {
        String[] args = split(folder, "--headless " + flags);
        StopSignal stop = new StopSignal();
        return new Program(out -> Main.run(args, out, out, stop, game -> {}, session -> {}), unused -> stop.raise());
    }

    public static Program explorer(Path folder, String words) {
        return new Program(out -> CommandLine.run(List.of(split(folder, words)), out, out), Thread::interrupt);
    }

    /** Waits for the link. */
    public ExplorerClient client() {
        within(CompletableFuture.anyOf(link, exitCode));
        assertThat(link).as("the link, in %s", lines).isDone();
        return new ExplorerClient(link.join());
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    /** Waits for the end. */
    public int exitCode() {
        return within(exitCode);
    }

    /** Waits for a good end, and returns the checksum in the last line. */
    public String checksum() {
        assertThat(exitCode()).as("the exit code, after %s", lines).isZero();
        String last = lines.get(lines.size() - 1);
        return last.substring(last.indexOf("checksum="));
    }

    /** Stops it, as Ctrl-C would. */
    @Override
    public void close() {
        stopper.accept(thread);
        within(exitCode);
    }

    public Program stop() {
        close();
        return this;
    }

    private static <T> T within(CompletableFuture<T> future) {
        return future.copy().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    private static String[] split(Path folder, String words) {
        return Arrays.stream(words.split(" ", -1))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
    }

    private PrintWriter output() {
        StringWriter text = new StringWriter() {
            @Override
            public void flush() {
                toString().lines().forEach(Program.this::take);
                getBuffer().setLength(0);
            }
        };
        return new PrintWriter(text, true);
    }

    private void take(String line) {
        lines.add(line);
        if (line.startsWith(LINK)) {
            link.complete(line.substring(LINK.length()));
        }
    }
}
