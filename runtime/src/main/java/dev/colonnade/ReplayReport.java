package dev.colonnade;

/** How a replay ended that found no difference. */
public interface ReplayReport {
    /** Why a replay ended. */
    enum Ending {
        /** The log ended where its recording was closed. */
        COMPLETE,
        /** The clock reached the tick that was asked for. */
        STOPPED,
        /** The log is cut off, as by a crash. Every whole record was replayed. */
        CUT,
        /** A call failed during the recording. The world is as that call found it, ready to {@link #repeat} it. */
        FAILED
    }

    /** Returns why the replay ended. */
    Ending ending();

    /** Returns the clock's tick at the end. */
    long tick();

    /** Returns the line on which the last record that was read whole begins. */
    int line();

    /**
     * Makes the call that failed again, with its logged input, and throws what it throws. Of the instance systems and
     * hooks, only the one that failed is run.
     *
     * <pre>{@code
     * if (report.ending() == ReplayReport.Ending.FAILED) report.repeat(); // Set a breakpoint first.
     * }</pre>
     *
     * @throws ColonnadeException if the log holds no failed call
     */
    default void repeat() {
        throw new ColonnadeException("There is no call to repeat: the replay ended as " + ending()
                + (ending() == Ending.FAILED ? ", but the log does not hold the call." : "."));
    }
}
