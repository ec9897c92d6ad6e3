package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A map: an object if its keys are saved as distinct strings, and otherwise an array of pairs. */
final class MapForm extends Form {
    private final Container container;
    private final Form keys;
    private final Form values;
    private final Twins twins;

    MapForm(ValueType type, Container container, Form keys, Form values) {
        super(type);
        this.container = container;
        this.keys = keys;
        this.values = values;
        twins = new Twins(keys, "keys");
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        out.check(this, value);
        Map<?, ?> map = (Map<?, ?>) value;
        if (container.isOrdered() && out.isHash()) {
            writePairs(map, out);
        } else if (keys instanceof CodecForm codec) {
            writeByCodec(map, codec, out);
        } else if (map.isEmpty() || (keys.isString() && !hasNullKey(map))) {
            out.begin(FormSink.Nest.OBJECT);
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                keys.write(entry.getKey(), out);
                out.endKey();
                values.write(entry.getValue(), out);
            }
            out.end(FormSink.Nest.OBJECT);
        } else {
            writePairs(map, out);
        }
    }

    /** Many maps throw when they are asked for null. */
    private static boolean hasNullKey(Map<?, ?> map) {
        for (Object key : map.keySet()) {
            if (key == null) {
                return true;
            }
        }
        return false;
    }

    private void writePairs(Map<?, ?> map, FormSink out) throws IOException {
        FormSink.Nest nest = container.isOrdered() ? FormSink.Nest.LIST : FormSink.Nest.SET;
        out.begin(nest);
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            out.begin(FormSink.Nest.LIST);
            keys.write(entry.getKey(), out);
            values.write(entry.getValue(), out);
            out.end(FormSink.Nest.LIST);
        }
        out.end(nest);
    }

    /** Only the codec's results tell whether the keys are distinct strings. */
    private void writeByCodec(Map<?, ?> map, CodecForm codec, FormSink out) throws IOException {
        Map<@Nullable Object, @Nullable Object> byName = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Object key = entry.getKey();
            Object name = key != null && codec.accepts(key) ? codec.encode(key) : null;
            if (!(name instanceof String) || byName.containsKey(name)) {
                writePairs(map, out);
                return;
            }
            byName.put(name, entry.getValue());
        }
        out.begin(FormSink.Nest.OBJECT);
        for (Map.Entry<@Nullable Object, @Nullable Object> entry : byName.entrySet()) {
            out.plain(entry.getKey());
            out.endKey();
            values.write(entry.getValue(), out);
        }
        out.end(FormSink.Nest.OBJECT);
    }

    @Override
    void check(Object value) throws IOException {
        container.check(this, value);
        twins.refuse(value, ((Map<?, ?>) value).keySet(), container);
    }

    @Override
    @SuppressWarnings("unchecked") // This container is a map.
    Object readValue(JsonCursor in) {
        Map<@Nullable Object, @Nullable Object> map =
                (Map<@Nullable Object, @Nullable Object>) container.create(keys.type.rawClass());
        if (in.kind() == SavedNode.Kind.ARRAY) {
            in.beginArray();
            while (in.nextItem()) {
                readPair(map, in);
            }
            return map;
        }
        require(in, SavedNode.Kind.OBJECT, "an object");
        boolean isVerbatim = keys instanceof ScalarForm && keys.type.rawClass() == String.class;
        // Equal keys are found as they are put, but a codec's or a builder's may be equal only to themselves.
        if (keys.isExact()) {
            in.beginMap();
        } else {
            in.beginObject();
        }
        for (String name = in.nextKey(); name != null; name = in.nextKey()) {
            readEntry(map, requireNew(map, isVerbatim ? name : keys.read(in.keyCursor()), in), in);
        }
        return map;
    }

    private void readPair(Map<@Nullable Object, @Nullable Object> map, JsonCursor in) {
        in.beginArray();
        if (!in.nextItem()) {
            throw notAPair(in, 0);
        }
        Object key = requireNew(map, keys.read(in), in);
        if (!in.nextItem()) {
            throw notAPair(in, 1);
        }
        readEntry(map, key, in);
        int count = 2;
        for (; in.nextItem(); count++) {
            in.skip();
        }
        if (count > 2) {
            throw notAPair(in, count);
        }
    }

    private static ColonnadeException notAPair(JsonCursor in, int count) {
        return in.fault("Expected a key and a value, but found " + count + " elements.");
    }

    /** Returns the key. In a scene, all entities from outside become one key, and the first keeps its value. */
    private @Nullable Object requireNew(
            Map<@Nullable Object, @Nullable Object> map, @Nullable Object key, JsonCursor in) {
        boolean isRepeated;
        try {
            isRepeated = key != ColumnType.DROPPED && map.containsKey(key);
        } catch (RuntimeException e) {
            throw refused(key == null, in, e);
        }
        if (isRepeated && keys.losses().mayHoldEntity && in.place().origin.hasMergedIds()) {
            return ColumnType.DROPPED;
        }
        if (isRepeated) {
            throw in.fault(
                    "The map has this key twice."
                            + (keys.isExact()
                                    ? ""
                                    : " Keys also become equal if what told them apart was removed or dropped. Merge them in a migration."));
        }
        return key;
    }

    private void readEntry(Map<@Nullable Object, @Nullable Object> map, @Nullable Object key, JsonCursor in) {
        if (key == ColumnType.DROPPED) {
            in.skip();
            return;
        }
        Object value = values.read(in);
        try {
            if (value != ColumnType.DROPPED) {
                map.put(key, value);
            }
        } catch (RuntimeException e) {
            throw refused(key == null || value == null, in, e);
        }
    }

    private ColonnadeException refused(boolean isNull, JsonCursor in, RuntimeException thrown) {
        return isNull
                ? in.fault("A " + container.tag() + " cannot hold null.")
                : in.blame("Adding it to a " + container.tag(), thrown);
    }

    @SuppressWarnings("unchecked") // This container is a map.
    @Override
    Object redirectValue(Object value, LongUnaryOperator ids) throws IOException {
        Object[] allKeys = ((Map<?, ?>) value).keySet().toArray();
        Object[] allValues = ((Map<?, ?>) value).values().toArray();
        boolean keysChanged = keys.redirectAll(allKeys, ids);
        if (!values.redirectAll(allValues, ids) && !keysChanged) {
            return value;
        }
        container.check(this, value);
        Map<Object, Object> copy = (Map<Object, Object>) container.create(keys.type.rawClass());
        for (int i = 0; i < allKeys.length; i++) {
            copy.put(allKeys[i], allValues[i]);
        }
        return copy;
    }

    @Override
    List<Form> parts() {
        return Arrays.asList(keys, values);
    }

    @Override
    int format() {
        return type.rawClass() == Map.class ? 1 : 2;
    }
}
