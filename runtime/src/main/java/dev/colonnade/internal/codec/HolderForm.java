package dev.colonnade.internal.codec;

import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.json.JsonCursor;
import java.io.IOException;
import java.util.BitSet;
import java.util.Date;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One of the JDK's classes that only hold a primitive or an array, saved as that. */
final class HolderForm extends Form {
    private final Form content;

    private HolderForm(ValueType type, Form content) {
        super(type);
        this.content = content;
    }

    /** Returns null for any other type. */
    static @Nullable Form find(ValueType type) {
        return switch (type.rawClass().getName()) {
            case "java.util.BitSet" ->
                new HolderForm(type, new ArrayForm(ValueType.of(long[].class), ScalarForm.of(long.class)));
            case "java.util.Date", "java.util.concurrent.atomic.AtomicLong" ->
                new HolderForm(type, ScalarForm.of(long.class));
            case "java.util.concurrent.atomic.AtomicInteger" -> new HolderForm(type, ScalarForm.of(int.class));
            case "java.util.concurrent.atomic.AtomicBoolean" -> new HolderForm(type, ScalarForm.of(boolean.class));
            default -> null;
        };
    }

    @Override
    @SuppressWarnings("JavaUtilDate") // The user's choice.
    void writeValue(Object value, FormSink out) throws IOException {
        out.check(this, value);
        if (value instanceof Number atomic) {
            out.whole(atomic.longValue());
        } else if (value instanceof BitSet bits) {
            content.write(bits.toLongArray(), out);
        } else if (value instanceof Date date) {
            out.whole(date.getTime());
        } else {
            out.bool(((AtomicBoolean) value).get());
        }
    }

    @Override
    void check(Object value) {
        if (value.getClass() != type.rawClass()) {
            throw changed("a " + value.getClass().getName(), "Use a plain " + name());
        }
    }

    @Override
    @SuppressWarnings("JavaUtilDate") // The user's choice.
    Object readValue(JsonCursor in) {
        Object held = Objects.requireNonNull(content.readValue(in));
        if (held instanceof long[] words) {
            return BitSet.valueOf(words);
        } else if (held instanceof Boolean flag) {
            return new AtomicBoolean(flag);
        } else if (held instanceof Integer whole) {
            return new AtomicInteger(whole);
        }
        return type.rawClass() == Date.class ? new Date((Long) held) : new AtomicLong((Long) held);
    }
}
