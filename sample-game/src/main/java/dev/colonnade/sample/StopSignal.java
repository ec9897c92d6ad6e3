package dev.colonnade.sample;

import java.util.concurrent.CompletableFuture;

/** Lets Ctrl-C end an endless run in order, so that its files and its last line are still written. */
final class StopSignal {
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    private volatile boolean raised;

    /** From now on, a JVM that is told to end raises the signal and waits for {@link #release()}. */
    void listen() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            raise();
            finished.join();
        }));
    }

    void raise() {
        raised = true;
    }

    boolean isRaised() {
        return raised;
    }

    void release() {
        finished.complete(true);
    }
}
