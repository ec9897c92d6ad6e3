package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.FieldKind;
import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes the entities in a row stand for others, wherever they are in its fields. */
public final class References {
    private References() {}

    /** Replaces each object that holds such an entity, and leaves the object itself alone. */
    public static void redirect(Columns<?> columns, int row, LongUnaryOperator ids, SaveSettings settings) {
        RecordType<?> type = columns.type();
        for (int index = 0; index < type.fieldCount(); index++) {
            FieldType field = type.field(index);
            if (field.kind() == FieldKind.ENTITY) {
                long[] cells = (long[]) columns.array(index);
                cells[row] = ids.applyAsLong(cells[row]);
            } else if (field.kind() == FieldKind.OBJECT && !field.isTransient()) {
                @Nullable Object[] cells = (Object[]) columns.array(index);
                try {
                    cells[row] = settings.form(type, index).redirect(cells[row], ids);
                } catch (OutOfMemoryError exhausted) {
                    throw exhausted;
                } catch (Throwable thrown) {
                    throw new ColonnadeException(
                            "The references in " + type.label(index)
                                    + " cannot follow it, because rebuilding the value threw " + thrown,
                            thrown);
                }
            }
        }
    }
}
