package dev.colonnade.internal.part;

/**
 * One kind of state that decides a world's results. Snapshots, checksums, saves and replay know the state only as a
 * list of these, so no method has a default: a part that forgets a duty does not compile.
 *
 * @param <S> the state when it is held apart from the world, in a snapshot or in a save that has been read. Another
 *     world of the same class may install it.
 */
public interface StatePart<S> {
    /** Returns the state of a new world, which is also what a save that says nothing of this part gives. */
    S newState();

    /** Copies the world's state. It allocates nothing once the target is large enough. */
    void capture(S state);

    /** Does what can fail in {@link #install}, and changes no result. Every part prepares before any installs. */
    void prepare(S state);

    /** Replaces the world's state, after the parts before it in the list have. It leaves its argument as it was. */
    void install(S state);

    /**
     * Hashes what can change the future. Released logs hold checksums, so a new part adds nothing while its state is that
     * of a new world.
     */
    void hash(Digest digest);

    /** Says what a save holds of it, or throws if it cannot be saved. No file is open yet. */
    void write(SaveOutput save);

    /** Says how to read its keys of a save into a new state, leaving the world alone. */
    void read(S state, SaveInput save);

    /** Says how to apply the records by which a log changes it from outside. */
    void replay(LogInput log);
}
