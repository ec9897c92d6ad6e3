package dev.colonnade.sample;

import java.util.concurrent.CompletableFuture;

/** Lets Ctrl-C end an endless run in order, so that its files and its last line are still written. */
final class StopSignal {
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    private volatile boolean raised;

    /** From now on, a JVM that is told to end raises the signal and waits for {@link #release()}. */
    void listen() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            raised = true;
            finished.join();
        }));
    }

    /** An interrupt counts too. It is cleared, since it would abort the writing of a save. */
    boolean isRaised() {
        return raised || Thread.interrupted();
    }

    void release() {
        finished.complete(true);
    }
}
