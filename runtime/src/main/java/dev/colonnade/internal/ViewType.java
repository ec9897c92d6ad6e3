package dev.colonnade.internal;

import org.jspecify.annotations.Nullable;

/**
 * A {@code @View}.
 *
 * @param <Q> its generated query
 */
public abstract class ViewType<Q extends ViewQuery<?>> {
    final String name;
    final Class<?> javaClass;
    final Match match;

    /** The components that a row shows, optional ones included, in the record's order. */
    final ComponentType<?>[] shown;

    protected ViewType(String name, Class<?> javaClass, Match match, ComponentType<?>... shown) {
        this.name = name;
        this.javaClass = javaClass;
        this.match = match;
        this.shown = shown;
    }

    public final String name() {
        return name;
    }

    protected abstract Q newQuery(Reach reach);

    /** Builds the view's record of a row, for a query that {@link #newQuery} made. */
    protected Object read(ViewQuery<?> query, Table table, int row) {
        throw new UnsupportedOperationException(name);
    }

    /** Returns a part's columns, or null if it is optional and the table lacks it. */
    protected static @Nullable RecordColumns<?> columns(ViewQuery<?> query, Table table, int part) {
        return query.columns(table, part);
    }
}
