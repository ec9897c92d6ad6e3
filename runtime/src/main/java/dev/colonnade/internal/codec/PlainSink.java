package dev.colonnade.internal.codec;

import dev.colonnade.internal.json.Plain;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the {@link Plain} form of a value, for a log's record that is written later. */
final class PlainSink extends FormSink {
    /** The values so far of the innermost array or object. An object has its keys and values in turn. */
    private List<@Nullable Object> items = new ArrayList<>();

    private final Deque<List<@Nullable Object>> outer = new ArrayDeque<>();

    static @Nullable Object of(Form form, @Nullable Object value, int depth) {
        PlainSink sink = new PlainSink();
        sink.start(depth);
        try {
            form.write(value, sink);
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return sink.items.get(0);
    }

    @Override
    void check(Form form, Object value) throws IOException {
        form.check(value);
    }

    @Override
    void nullValue() {
        items.add(null);
    }

    @Override
    void bool(boolean value) {
        items.add(value);
    }

    @Override
    void whole(long value) {
        items.add(value);
    }

    @Override
    void real(float value) {
        items.add(value);
    }

    @Override
    void real(double value) {
        items.add(value);
    }

    @Override
    void string(String text) {
        items.add(Plain.string(text));
    }

    @Override
    void endKey() {}

    @Override
    void open(Nest nest) {
        outer.push(items);
        items = new ArrayList<>();
    }

    @Override
    void close(Nest nest) {
        List<@Nullable Object> inner = items;
        items = outer.pop();
        items.add(nest == Nest.LIST ? inner : nest == Nest.SET ? new Plain.Unordered(inner) : members(inner));
    }

    private static Object members(List<@Nullable Object> inTurn) {
        Map<@Nullable Object, @Nullable Object> members = new LinkedHashMap<>();
        for (int i = 0; i < inTurn.size(); i += 2) {
            members.put(inTurn.get(i), inTurn.get(i + 1));
        }
        return members;
    }
}
