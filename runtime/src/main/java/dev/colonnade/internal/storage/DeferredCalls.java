package dev.colonnade.internal.storage;

/**
 * The calls to systems that a {@link RowListener} holds back until a landing has ended, since no system may run while
 * rows move. None is due while the world is idle, unless a landing ran out of memory.
 */
public interface DeferredCalls {
    /** Returns whether calls are due and may be made now. */
    boolean isDue();

    /** Makes the calls that are due and lands their changes, until none is left. Then throws the first failure. */
    void settle();

    /** Makes the last calls, while the world still holds its rows. Nothing that they queue lands. */
    void beforeClose();

    /** Drops the calls that are due. */
    void forgetCalls();
}
