package dev.colonnade.internal.storage;

/** Lands a queued copy. It comes from above, since it follows links and looks into objects. */
public interface Copier {
    /**
     * Writes the rows of a copy of a live entity and all below it, and changes no result.
     *
     * @throws dev.colonnade.ColonnadeException if the tree cannot be copied
     */
    void prepare(long original, long id);

    /** Makes the prepared rows entities. It allocates nothing. */
    void commit();

    /** Gives back the buffers that grew with the largest tree. */
    void trim();
}
