package dev.colonnade.internal.base;

import dev.colonnade.ColonnadeException;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * What a world is in the middle of, and therefore what it refuses.
 *
 * <p>A long call claims the world for its thread. A short one, such as a spawn or a read, only looks for a claim, since
 * an atomic operation would cost more than its work.
 */
public final class Guard {
    private final AtomicBoolean claimed = new AtomicBoolean();

    /** Stands for the thread that holds the claim, or is 0. A reference would cost the collector's barrier. */
    private long holder;

    private int claims;

    /** The world's own threads, which act for the holder. */
    private Thread[] workers = {};

    private boolean inPhase;

    /** The name of the running or the last phase. */
    private String phase = "";

    /** How many {@code forEach} calls are running outside a phase. */
    private int loops;

    /** How many bulk spawns are calling their factory. */
    private int fills;

    /** Whether systems are running in answer to changes that have landed. */
    private boolean reacting;

    /** The entity that such a system is being called for. */
    private long subject;

    /** Whether those systems follow a load or a restore, whose state must stay exact. */
    private boolean sealed;

    /** Whether the world is closed or damaged. */
    private boolean ended;

    private boolean closed;
    private @Nullable Throwable damage;

    private final Gate gate = new Gate(false);
    private boolean logsWrites;

    /** Claims the world for this thread until {@link #release}. Claims nest. */
    public void claim() {
        long caller = caller();
        if (holder != caller) {
            if (!claimed.compareAndSet(false, true)) {
                throw secondThread();
            }
            holder = caller;
            gate.setShut(true);
        }
        claims++;
    }

    public void release() {
        if (--claims == 0) {
            holder = 0;
            updateGate();
            claimed.lazySet(false);
        }
    }

    /** Returns a gate that is open while the world is idle, and nothing logs what is written from outside. */
    public Gate gate() {
        return gate;
    }

    public void setLogsWrites(boolean logsWrites) {
        this.logsWrites = logsWrites;
        updateGate();
    }

    private void updateGate() {
        gate.setShut(!isIdle() || logsWrites);
    }

    public void addWorker(Thread worker) {
        Thread[] more = Arrays.copyOf(workers, workers.length + 1);
        more[workers.length] = worker;
        workers = more;
    }

    public void enterPhase(String name) {
        inPhase = true;
        // Storing a reference costs the collector's barrier, which would show in a small world's tick.
        if (!phase.equals(name)) {
            phase = name;
        }
    }

    public void leavePhase() {
        inPhase = false;
    }

    public boolean isInPhase() {
        return inPhase;
    }

    public void enterLoop() {
        loops++;
    }

    public void leaveLoop() {
        loops--;
    }

    public void enterFill() {
        fills++;
    }

    public void leaveFill() {
        fills--;
    }

    public boolean isFilling() {
        return fills > 0;
    }

    public void setReacting(boolean reacting) {
        this.reacting = reacting;
    }

    public boolean isReacting() {
        return reacting;
    }

    public void setSealed(boolean sealed) {
        this.sealed = sealed;
    }

    public boolean isSealed() {
        return sealed;
    }

    public void setSubject(long id) {
        subject = id;
    }

    public long subject() {
        return subject;
    }

    /** Returns whether a lifecycle system is being called for this entity. */
    public boolean isReactingTo(long id) {
        return reacting && subject == id;
    }

    public void close() {
        closed = true;
        ended = true;
        updateGate();
    }

    /** Refuses all further use but {@code close}, because a change stopped half-way. It allocates nothing. */
    public void damage(Throwable cause) {
        damage = damage == null ? cause : damage;
        ended = true;
        updateGate();
    }

    public boolean isDamaged() {
        return damage != null;
    }

    public boolean isClosed() {
        return closed;
    }

    public void requireOpen() {
        if (ended) {
            throw refusal();
        }
    }

    /** As {@link #requireOpen}, for a call through the world, which must not come from a second thread. */
    public void requireUsable() {
        requireOpen();
        if (holder != 0 && holder != caller()) {
            requireWorker();
        }
    }

    /** As {@link #requireUsable}, for a call that queues, sends, links or switches. */
    public void requireChangeable() {
        requireUsable();
        if (sealed) {
            throw sealedAgainst("change the world");
        }
    }

    public static ColonnadeException sealedAgainst(String change) {
        return new ColonnadeException(
                "A system cannot " + change
                        + " while it follows a load or a restore, which must give exactly the saved state. Write only @Transient fields here, and make other changes in an @OnAdd or a static @OnMatch system.");
    }

    private void requireWorker() {
        if (!Arrays.asList(workers).contains(Thread.currentThread())) {
            throw secondThread();
        }
    }

    private static long caller() {
        return ~Thread.currentThread().getId();
    }

    private ColonnadeException refusal() {
        return closed
                ? new ColonnadeException("The world is closed.")
                : new ColonnadeException(
                        "The world cannot be used any more, because a change stopped half-way with " + damage
                                + ". Close it, and load the last save into a new world.",
                        damage);
    }

    private static ColonnadeException secondThread() {
        return new ColonnadeException("The thread \"" + Thread.currentThread().getName()
                + "\" used the world while another thread was busy with it. Use a world from one thread at a time."
                + " To save while the game goes on, call saveInBackground(path) between ticks.");
    }

    /** Returns whether a spawn must be queued, because something is walking the rows. */
    public boolean defersSpawns() {
        return inPhase || loops > 0 || reacting;
    }

    /** Returns whether no call holds the world, and it is open. */
    public boolean isIdle() {
        return holder == 0 && !ended;
    }

    /** Refuses a call that moves rows while something is walking them. */
    public void requireIdle(String call) {
        requireOpen();
        if (reacting) {
            throw new ColonnadeException(
                    "Cannot call " + call + "() inside a lifecycle system. Its changes land when it returns.");
        }
        if (inPhase) {
            throw new ColonnadeException("Cannot call " + call + "() while " + phase + "() is running. Call it"
                    + " afterwards. Changes land when the phase ends, and before a @System(flush = true).");
        }
        if (loops > 0) {
            throw new ColonnadeException(
                    "Cannot call " + call + "() inside a query's forEach. Call it after the loop.");
        }
        if (fills > 0) {
            throw new ColonnadeException("Cannot call " + call + "() inside a bulk spawn. Call it afterwards.");
        }
    }
}
