package dev.colonnade.internal.codec;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.json.SavedNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A class that the builder has a codec for. Only these values are built as trees. */
final class CodecForm extends Form {
    private final Codec<Object> codec;

    /** The form that the class had before it got the codec. */
    private final Form own;

    @SuppressWarnings("unchecked") // A codec is keyed by its own class.
    CodecForm(ValueType type, Codec<?> codec, Form own) {
        super(type);
        this.codec = (Codec<Object>) codec;
        this.own = own;
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        out.plain(encode(value));
    }

    /** Returns the {@link Plain} form. */
    @Nullable
    Object encode(Object value) {
        Object result;
        try {
            result = codec.encode(value);
        } catch (ColonnadeException e) {
            throw e;
        } catch (ClassCastException e) {
            throw isTooNarrow(value, e) ? tooNarrow(value, e) : new Failure(e);
        } catch (RuntimeException e) {
            throw new Failure(e);
        }
        return Plain.of(Require.value(result, "A codec's result"));
    }

    /** The builder takes a codec of any subtype, and Java infers one from a lambda such as {@code Circle::new}. */
    private boolean isTooNarrow(Object value, ClassCastException thrown) {
        // A JVM may leave the message out of an exception that it throws often.
        String message = thrown.getMessage();
        return message == null
                ? value.getClass() != type.rawClass()
                : message.contains(value.getClass().getName() + " cannot be cast");
    }

    private ColonnadeException tooNarrow(Object value, ClassCastException thrown) {
        ColonnadeException refusal = new ColonnadeException("It holds a "
                + value.getClass().getName() + ", but the codec that was given for " + name()
                + " is one for another subtype. It must take every " + name() + ": make it a Codec<" + name()
                + ">, as in Codec.<" + name() + ">ofString(...).");
        refusal.addSuppressed(thrown);
        return refusal;
    }

    @Override
    @Nullable
    Object readValue(JsonCursor in) {
        SavedNode saved = in.tree();
        Object value;
        try {
            value = codec.decode(saved);
        } catch (Origin.Fault misread) {
            return readOwn(saved, misread);
        } catch (RuntimeException e) {
            throw saved.blame("The codec of " + name(), e);
        }
        if (value != null && !accepts(value)) {
            throw saved.fault(
                    "The codec of " + name() + " returned a " + value.getClass().getName() + ".");
        }
        return value;
    }

    /** A codec that finds another shape than its own may have been added after the file was written. */
    private Object readOwn(SavedNode saved, Origin.Fault misread) {
        // In format 1 the codec's word was final.
        if (own.format() > 1) {
            try {
                Object value = own.readValue(saved.cursor());
                if (value != null && value != ColumnType.DROPPED) {
                    return value;
                }
            } catch (Origin.Fault neither) {
                misread.addSuppressed(neither);
            }
        }
        throw misread;
    }

    /** Only the codec knows where its entities are. It decodes only if its result names one that is to change. */
    @Override
    Object redirectValue(Object value, LongUnaryOperator ids) throws IOException {
        Object plain;
        try {
            plain = encode(value);
        } catch (ColonnadeException unsavable) {
            // Such as a texture that was drawn by code. Nothing says that it holds an entity, so it is shared.
            return value;
        }
        if (!namesAny(plain, ids)) {
            return value;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        JsonOutput out = new JsonOutput(bytes, 0);
        out.value(plain);
        out.flush();
        SavedNode saved = JsonInput.parse("The saved form", new String(bytes.toByteArray(), StandardCharsets.UTF_8));
        saved.origin.redirect(ids);
        return Require.value(readValue(saved.cursor()), "A codec's result");
    }

    private static boolean namesAny(@Nullable Object plain, LongUnaryOperator ids) {
        if (plain instanceof String text) {
            Entity entity = EntityText.parse(text);
            return entity != null && ids.applyAsLong(entity.id()) != entity.id();
        }
        Collection<?> items = plain instanceof Map<?, ?> map
                ? map.values()
                : plain instanceof Plain.Unordered set
                        ? set.items
                        : plain instanceof List<?> list ? list : Collections.emptyList();
        for (Object item : items) {
            if (namesAny(item, ids)) {
                return true;
            }
        }
        return false;
    }

    @Override
    int format() {
        return 1;
    }

    /** Carries what a codec threw to where the field is known. */
    static final class Failure extends ColonnadeException {
        private static final long serialVersionUID = 1;

        private Failure(RuntimeException thrown) {
            super("Its codec threw " + thrown, thrown);
        }
    }
}
