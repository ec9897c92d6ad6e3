package dev.colonnade.explorer.world;

import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;

/** Works out the memory of columns. The objects in them are not counted, and a reference counts as four bytes. */
public final class Footprint {
    private Footprint() {}

    /** Returns the bytes of one row of a table, with its id. */
    public static long perRow(EntityTable table) {
        long bytes = Long.BYTES;
        for (int component : table.columnIndexes()) {
            Columns<?> columns = table.columnsOf(component);
            bytes += columns.hasFlags() ? Integer.BYTES : 0;
            for (int field = 0; field < columns.type().fieldCount(); field++) {
                bytes += width(columns.type().field(field).kind());
            }
        }
        return bytes;
    }

    /** Returns the least that a snapshot takes: the rows and the ids. */
    public static long ofSnapshot(Store store) {
        long bytes = (long) Long.BYTES * store.index().nextIndex();
        for (EntityTable table : store.tables().ordered()) {
            bytes += table.size() * perRow(table);
        }
        return bytes;
    }

    private static int width(FieldKind kind) {
        return switch (kind) {
            case BOOLEAN, BYTE -> 1;
            case SHORT, CHAR -> 2;
            case INT, FLOAT, OBJECT -> 4;
            case LONG, DOUBLE, ENTITY -> 8;
        };
    }
}
