package dev.colonnade;

import dev.colonnade.internal.Require;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The entities that match a {@code @View}, in table order and then row order. A query is live: it always shows the
 * world as it is.
 *
 * <pre>{@code
 * @System
 * void paint(Query<Drawable> drawables) {
 *     for (Drawable row : drawables) draw(row.sprite(), row.position());
 * }
 * }</pre>
 *
 * <p>These methods build a record per row. The generated subtype ({@code DrawableQuery} for {@code Drawable}) adds a
 * cursor, sorting by a primitive key and the columns, none of which allocate.
 *
 * @param <V> the view
 */
public interface Query<V> extends Iterable<V> {
    /** Returns the number of matching entities. */
    int size();

    /** Visits each row. Spawns made meanwhile are queued, and {@code update()} is refused. */
    @Override
    void forEach(Consumer<? super V> action);

    /** Returns an iterator that throws {@link ColonnadeException} once rows enter or leave the query's tables. */
    @Override
    Iterator<V> iterator();

    /** Returns the matching entities as they are now. */
    List<Entity> entities();

    /** Returns whether the entity is alive and matches. */
    boolean contains(Entity entity);

    /**
     * Returns the entity's row.
     *
     * @throws NoSuchEntityException if it is not alive
     * @throws MissingComponentException if it does not match
     */
    V get(Entity entity);

    /** Returns the row at a position from 0 up to {@link #size()}, counted across all tables. */
    V row(int index);

    /**
     * Returns the rows as they are now, sorted. Equal rows keep the query's order.
     *
     * <pre>{@code
     * for (Drawable row : drawables.sorted(Comparator.comparingInt(d -> d.sprite().layer()))) {
     *     draw(row.sprite(), row.position());
     * }
     * }</pre>
     */
    Iterable<V> sorted(Comparator<? super V> order);

    /**
     * Returns the only row.
     *
     * <pre>{@code
     * Position at = world.query(Player.class).single().position();
     * }</pre>
     *
     * @throws ColonnadeException with their count, unless there is exactly one
     */
    default V single() {
        return row(Require.onlyRow(size(), "The query"));
    }

    /**
     * Returns the first row, if there is any.
     *
     * <pre>{@code
     * boolean gameOver = world.query(Player.class).first().isEmpty();
     * }</pre>
     */
    default Optional<V> first() {
        return size() == 0 ? Optional.empty() : Optional.of(row(0));
    }
}
