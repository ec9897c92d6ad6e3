package dev.colonnade;

/**
 * A range of rows in one table: the part of the column arrays that a column system may touch.
 *
 * <pre>{@code
 * @System
 * static void heal(@Writes HealthColumns health, Rows rows) {
 *     int[] points = health.points();
 *     for (int row = rows.from(); row < rows.to(); row++) points[row]++;
 * }
 * }</pre>
 */
public interface Rows {
    /** Returns the first row. */
    int from();

    /** Returns the row after the last. */
    int to();

    /** Returns the entity in a row, from {@link #from()} up to {@link #to()}. */
    Entity entity(int row);
}
