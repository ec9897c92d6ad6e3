package dev.colonnade.internal.storage;

/**
 * Hears of components that come, go or are written, in the tables that it {@link #watches}. Changes to a watched table
 * land one by one, so that its values are in place for each call; other tables cost nothing.
 *
 * <p>A listener must not change rows. It may queue changes in {@link Store#reactions}, or run systems later as {@link
 * DeferredCalls}. A load or a restore calls none of these methods: what must follow one is a {@code StatePart} too.
 *
 * <p>A call goes to every listener if any asked for it, so each must check the table and the component itself.
 */
public interface RowListener {
    /** In place of a component, for an entity that comes or goes whole. */
    int ALL_COMPONENTS = -1;

    /** Returns whether it must hear of this table. It is asked again when the table gets columns for a sparse component. */
    boolean watches(EntityTable table);

    /** Returns whether it must hear of writes to a component. It is asked once. */
    boolean watchesWrites(int component);

    /** Allocates what it needs to hear of so many rows arriving in a table or leaving it. Those calls must not throw. */
    void makeRoom(EntityTable table, int rows, boolean arriving);

    /** Follows the arrival of a component in a row, by a spawn or an add. */
    void arrived(EntityTable table, int row, int component);

    /** Precedes the departure of a component from a row, by a despawn, a removal or an add that replaces it. */
    void leaving(EntityTable table, int row, int component);

    /** Precedes an add or a removal of a component, which moves the row to another table unless the component is sparse. */
    void moving(EntityTable from, int row, EntityTable to, int component);

    /**
     * Follows a write by id to a row, or the end of a system that may have written any of {@code [from, to)}. It runs on
     * the writer's thread, so calls for different components may overlap.
     *
     * <p>A system reports its rows only for a component with an {@code @Indexed} field, since that keeps it out of
     * fused loops. To follow systems' writes of another component, use its change marks.
     */
    void written(EntityTable table, int from, int to, int component);

    /** The world has closed, and its rows are gone. */
    void closed();
}
