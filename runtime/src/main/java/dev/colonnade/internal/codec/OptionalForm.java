package dev.colonnade.internal.codec;

import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An optional, as an array of at most one element, so that an empty one differs from null at any depth. */
final class OptionalForm extends Form {
    private final Form content;

    OptionalForm(ValueType type, Form content) {
        super(type);
        this.content = content;
    }

    /** Returns the type that an optional holds, or null for any other. */
    static @Nullable ValueType contentOf(ValueType type) {
        return switch (type.rawClass().getName()) {
            case "java.util.Optional" ->
                type.arguments().isEmpty() ? null : type.arguments().get(0);
            case "java.util.OptionalInt" -> ValueType.of(int.class);
            case "java.util.OptionalLong" -> ValueType.of(long.class);
            case "java.util.OptionalDouble" -> ValueType.of(double.class);
            default -> null;
        };
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        out.begin(FormSink.Nest.LIST);
        if (value instanceof Optional<?> optional && optional.isPresent()) {
            content.write(optional.get(), out);
        } else if (value instanceof OptionalInt optional && optional.isPresent()) {
            out.whole(optional.getAsInt());
        } else if (value instanceof OptionalLong optional && optional.isPresent()) {
            out.whole(optional.getAsLong());
        } else if (value instanceof OptionalDouble optional && optional.isPresent()) {
            out.real(optional.getAsDouble());
        }
        out.end(FormSink.Nest.LIST);
    }

    @Override
    Object readValue(JsonCursor in) {
        require(in, SavedNode.Kind.ARRAY, "an array");
        in.beginArray();
        Object held = null;
        if (in.nextItem()) {
            held = content.read(in);
            if (held == null) {
                throw in.fault("An Optional cannot hold null. An empty one is [].");
            }
            if (in.nextItem()) {
                throw in.fault("An " + name() + " holds at most one element.");
            }
        }
        Class<?> raw = type.rawClass();
        if (raw == OptionalInt.class) {
            return held == null ? OptionalInt.empty() : OptionalInt.of((Integer) held);
        } else if (raw == OptionalLong.class) {
            return held == null ? OptionalLong.empty() : OptionalLong.of((Long) held);
        } else if (raw == OptionalDouble.class) {
            return held == null ? OptionalDouble.empty() : OptionalDouble.of((Double) held);
        }
        return Optional.ofNullable(held == ColumnType.DROPPED ? null : held);
    }

    @Override
    Object redirectValue(Object value, LongUnaryOperator ids) throws IOException {
        Object held = ((Optional<?>) value).orElse(null);
        Object redirected = content.redirect(held, ids);
        return redirected == held ? value : Optional.ofNullable(redirected);
    }

    @Override
    List<Form> parts() {
        return Collections.singletonList(content);
    }
}
