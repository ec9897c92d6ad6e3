package dev.colonnade.internal.index;

/** A field with {@code @Indexed}: one column of a component or, for a nested record, several in a row. */
public final class IndexedField {
    final int component;
    final int firstColumn;
    final int columnCount;

    public IndexedField(int component, int firstColumn, int columnCount) {
        this.component = component;
        this.firstColumn = firstColumn;
        this.columnCount = columnCount;
    }
}
