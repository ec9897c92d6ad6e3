package dev.colonnade.internal;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moves a {@link RowRef} for generated loops, keeping that out of what users see on a {@code Ref}. */
public final class RowRefs {
    private RowRefs() {}

    public static void seek(RowRef ref, int row) {
        ref.row = row;
    }

    /** Returns a bit for each row that holds a sparse component. */
    public static long[] holders(RecordColumns<?> columns) {
        return Objects.requireNonNull(columns.holders);
    }

    /** Returns whether a row holds a sparse component, which its table may have no columns for. */
    public static boolean holds(@Nullable RecordColumns<?> columns, int row) {
        return columns != null && (holders(columns)[row >>> 6] & 1L << row) != 0;
    }

    /** Returns an optional tag as absent and as present, so that a loop picks one with no branch and no garbage. */
    @SuppressWarnings("unchecked") // Both are of this tag.
    public static <T> Optional<T>[] choices(RecordColumns<T> tag) {
        Optional<?>[] choices = tag.choices;
        if (choices == null) {
            choices = new Optional<?>[] {Optional.empty(), Optional.of(tag.get(0))};
            tag.choices = choices;
        }
        return (Optional<T>[]) choices;
    }
}
