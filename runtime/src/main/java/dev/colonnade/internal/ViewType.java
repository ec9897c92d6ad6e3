package dev.colonnade.internal;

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
}
