package dev.colonnade.explorer;

import dev.colonnade.ColonnadeException;
import dev.colonnade.EcsWorld;
import dev.colonnade.explorer.history.LiveHistory;
import dev.colonnade.explorer.http.Server;
import dev.colonnade.explorer.session.Api;
import dev.colonnade.explorer.session.LiveSession;
import dev.colonnade.explorer.session.Mailbox;
import dev.colonnade.internal.Require;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A debugger in the browser for a running world. It is for development only.
 *
 * <pre>{@code
 * Explorer explorer = Explorer.open(world);  // Prints the link to its page.
 *
 * // In each frame:
 * if (explorer.frame()) world.tick(dt);
 *
 * // At the end:
 * explorer.close();
 * }</pre>
 *
 * <p>Call all its methods on the world's thread, between phase calls. The page's requests wait for {@link #frame()},
 * and no other thread touches the world.
 */
public final class Explorer implements AutoCloseable {
    private final Mailbox mailbox = new Mailbox(System::nanoTime);
    private final Map<Class<?>, Object> spareScratches = new HashMap<>();
    private final Api api;
    private final Server server;
    private LiveSession session;
    private boolean closed;

    private Explorer(EcsWorld world, int port) {
        session = new LiveSession(world, spareScratches);
        session.requireAtRest("open");
        api = new Api(mailbox, session);
        server = new Server(port, api.routes());
    }

    /** Opens an explorer on a free port, and prints its link to {@code System.out}. */
    public static Explorer open(EcsWorld world) {
        return open(world, 0);
    }

    /**
     * Opens an explorer on a port of the loopback address, and prints its link to {@code System.out}.
     *
     * @param port 0 for any free one
     * @throws ColonnadeException if the port cannot be used
     */
    public static Explorer open(EcsWorld world, int port) {
        return open(world, port, link -> System.out.println("Explorer: " + link));
    }

    /**
     * As {@link #open(EcsWorld, int)}, but hands the link to a function in place of printing it. The link's token lets
     * anyone on this machine read and change the world.
     */
    public static Explorer open(EcsWorld world, int port, Consumer<String> onLink) {
        Require.value(onLink, "The function");
        Explorer explorer = new Explorer(world, port);
        try {
            onLink.accept(explorer.server.link());
        } catch (RuntimeException e) {
            explorer.close();
            throw e;
        }
        return explorer;
    }

    /**
     * Answers the page, keeps the history, and returns whether the game is to tick. While the page has paused the game it
     * returns false, after waiting up to two milliseconds for a request.
     *
     * <p>Call it once a frame. A game that runs several ticks in a frame may also call it before each, which makes steps
     * and "pause when" exact to the tick.
     *
     * @throws ColonnadeException if it is called from inside a system, a hook or a query's {@code forEach}
     */
    public boolean frame() {
        return closed || session.frame(mailbox);
    }

    /**
     * Keeps history from now on, rather than from when a page first opens. By default it may take 256 MB, or a quarter of
     * the heap if that is less.
     *
     * <pre>{@code
     * Explorer explorer = Explorer.open(world).keepHistory(128);
     * }</pre>
     *
     * @param megabytes the memory that it may take, or 0 to keep none
     * @return this explorer
     */
    public Explorer keepHistory(int megabytes) {
        if (megabytes < 0) {
            throw new ColonnadeException("The history needs 0 megabytes or more, but got " + megabytes + ".");
        }
        requireOpen("keepHistory");
        session.keepHistory(megabytes * LiveHistory.MEGABYTE);
        return this;
    }

    /**
     * Gives replays a {@code @Scratch} of their own, which the game does not use. It is needed for one that a static system
     * writes, and that has no constructor without parameters.
     *
     * <pre>{@code
     * explorer.spareScratch(new Grid(width, height));
     * }</pre>
     *
     * @return this explorer
     */
    public Explorer spareScratch(Object scratch) {
        requireOpen("spareScratch");
        spareScratches.put(session.scratchClassOf(Require.value(scratch, "The scratch")), scratch);
        session.scratchesChanged();
        return this;
    }

    /**
     * Turns to another world, as at a change of level, under the same link. The history starts anew, and the game plays.
     *
     * <pre>{@code
     * explorer.follow(nextLevel);
     * }</pre>
     */
    public void follow(EcsWorld world) {
        if (closed || session.isOn(world)) {
            return;
        }
        LiveSession next = new LiveSession(world, spareScratches);
        next.requireAtRest("follow");
        next.succeed(session);
        session.close();
        session = next;
        api.follow(next);
    }

    /** Stops the server and lets go of the history. The world stays open, and {@link #frame()} returns true from now on. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            mailbox.close();
            server.close();
            session.close();
        }
    }

    private void requireOpen(String call) {
        if (closed) {
            throw new ColonnadeException("The explorer is closed.");
        }
        session.requireAtRest(call);
    }
}
