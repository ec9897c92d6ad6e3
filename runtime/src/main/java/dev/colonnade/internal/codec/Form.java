package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one declared type are saved. One walk over a value serves files, logs and checksums, each with its
 * own {@link FormSink}. A world makes its forms once, and its threads share them.
 *
 * <p>A checksum must link on platforms that have only part of the JDK. So {@link #writeValue} names only common
 * classes, and all else belongs in {@link #check} or {@link #readValue}.
 */
abstract class Form {
    final ValueType type;

    /** Known on first use, since a record gets its parts late. Threads that race find the same. */
    private @Nullable Losses losses;

    Form(ValueType type) {
        this.type = type;
    }

    abstract void writeValue(Object value, FormSink out) throws IOException;

    /** Takes the cursor's value, and returns the object or {@link ColumnType#DROPPED}. */
    abstract @Nullable Object readValue(JsonCursor in);

    /** Refuses a value that would not load as it is. The values inside it have a check of their own. */
    void check(Object value) throws IOException {}

    /** Returns a record without the transient fields that a load would lose, down to some depth. Other values stay. */
    Object withoutTransients(Object value, int depth) {
        return value;
    }

    /** Returns a value whose entities stand for others: the same object if none does, and else a new one. */
    Object redirectValue(Object value, LongUnaryOperator ids) throws IOException {
        return value;
    }

    final @Nullable Object redirect(@Nullable Object value, LongUnaryOperator ids) throws IOException {
        return value != null && losses().mayHoldEntity && accepts(value) ? redirectValue(value, ids) : value;
    }

    /** Redirects each item in place, and returns whether any changed. */
    final boolean redirectAll(@Nullable Object[] items, LongUnaryOperator ids) throws IOException {
        boolean changed = false;
        for (int i = 0; i < items.length; i++) {
            Object before = items[i];
            items[i] = redirect(before, ids);
            changed |= items[i] != before;
        }
        return changed;
    }

    /** Returns the forms that writing a value may use. */
    List<Form> parts() {
        return Collections.emptyList();
    }

    /** Returns whether every value is a string, and so can be the key of an object. */
    boolean isString() {
        return false;
    }

    /** Returns whether values that are not equal always have different forms. */
    boolean isExact() {
        return false;
    }

    /** Returns the first format of files that has this form. */
    int format() {
        return 2;
    }

    boolean accepts(Object value) {
        return type.rawClass().isInstance(value);
    }

    final Losses losses() {
        Losses known = losses;
        if (known == null) {
            known = new Losses(this);
            losses = known;
        }
        return known;
    }

    final String name() {
        return type.rawClass().getSimpleName();
    }

    final void write(@Nullable Object value, FormSink out) throws IOException {
        if (value == null) {
            out.nullValue();
        } else if (accepts(value)) {
            writeValue(value, out);
        } else {
            throw new ColonnadeException("It holds a " + value.getClass().getName() + " in place of a " + name() + ".");
        }
    }

    final @Nullable Object read(JsonCursor in) {
        return in.isNull() && !type.rawClass().isPrimitive() ? null : readValue(in);
    }

    /** Refuses another kind of JSON value, which most often comes from a codec that is no longer there. */
    final void require(JsonCursor in, SavedNode.Kind kind, String what) {
        if (in.kind() != kind) {
            throw in.expected(
                    format() == 1
                            ? what
                            : what + " for " + name()
                                    + " (if a codec wrote this, give it to the builder again, or convert the"
                                    + " value in a migration)");
        }
    }

    /** Words the refusal of an object that would come back as something else. */
    final ColonnadeException changed(String what, String fix) {
        return new ColonnadeException("It holds " + what + ", which would not load as it is. " + fix
                + ", or give the builder codec(" + name() + ".class, ...).");
    }
}
