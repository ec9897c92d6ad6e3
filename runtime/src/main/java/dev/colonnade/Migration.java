package dev.colonnade;

/**
 * Edits the data of an older save or prefab while it is read, before {@code @Formerly} and {@code @Default} apply.
 * Each method gets an object that is keyed by name, as in {@code {"Health": {"hp": 3}}}, and changes it in place.
 *
 * <pre>{@code
 * GameWorld.builder().migration(1, components -> {
 *     if (components.has("Health")) components.get("Health").rename("hp", "points");
 * });
 * }</pre>
 */
@FunctionalInterface
public interface Migration {
    /** Edits the components of one entity, or those of a pending spawn or add. */
    void components(SavedValue components);

    /** Edits the resources. */
    default void resources(SavedValue resources) {}

    /** Edits one unread event. Removing its key drops it. */
    default void event(SavedValue event) {}

    /** Edits a pending removal, whose components have no fields. */
    default void removal(SavedValue components) {}

    /** Edits the state of the systems that have any, by full name. */
    default void systems(SavedValue systems) {}

    /** Edits the call counts of the phases. */
    default void phases(SavedValue calls) {}
}
