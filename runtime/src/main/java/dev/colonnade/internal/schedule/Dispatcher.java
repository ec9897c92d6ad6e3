package dev.colonnade.internal.schedule;

/** Runs a phase's systems on several threads. An interface, so that a one-thread world never links thread code. */
public interface Dispatcher {
    /** Runs the systems, and returns once none is running, also when one throws. */
    void run(Phase phase);

    /** Ends the threads. */
    void close();
}
