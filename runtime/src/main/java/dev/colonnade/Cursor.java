package dev.colonnade;

/**
 * Steps through a query without building records. The generated subtype ({@code DrawableCursor} for {@code Drawable})
 * has a {@code Ref} per component, which follows the cursor.
 *
 * <pre>{@code
 * DrawableCursor row = world.drawableQuery().cursor();
 * while (row.next()) {
 *     draw(row.sprite().image(), row.position().x(), row.position().y());
 * }
 * }</pre>
 */
public interface Cursor {
    /**
     * Moves to the next row, and returns false if there is none.
     *
     * @throws ColonnadeException if rows entered or left the query's tables since the walk began
     */
    boolean next();

    /** Moves to the entity, and returns false if it is dead or does not match. A walk carries on where it was. */
    boolean moveTo(Entity entity);

    /** As {@link #moveTo(Entity)}, by {@link Entity#id()}. */
    boolean moveTo(long id);

    /** Goes back to before the first row, in the query's own order. */
    void rewind();

    /** Returns the entity in the current row. */
    Entity entity();

    /** Returns the {@link Entity#id()} of the current row. */
    long id();
}
