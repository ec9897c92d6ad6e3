package dev.colonnade.internal.codec;

import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An array. Primitives are never boxed. */
final class ArrayForm extends Form {
    private static final int FIRST_CHUNK = 16;
    private static final int LARGEST_CHUNK = 1 << 15;
    private static final Object[] NO_OBJECTS = {};

    private final Form element;

    ArrayForm(ValueType type, Form element) {
        super(type);
        this.element = element;
    }

    /** Generic code makes a {@code T[]} as an {@code Object[]}. Each element is checked anyway. */
    @Override
    boolean accepts(Object value) {
        return super.accepts(value)
                || (value instanceof Object[] && !element.type.rawClass().isPrimitive());
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        out.begin(FormSink.Nest.LIST);
        if (value instanceof Object[] items) {
            for (Object item : items) {
                element.write(item, out);
            }
        } else {
            writePrimitives(value, out);
        }
        out.end(FormSink.Nest.LIST);
    }

    private static void writePrimitives(Object array, FormSink out) throws IOException {
        if (array instanceof float[] items) {
            for (float item : items) {
                out.real(item);
            }
        } else if (array instanceof double[] items) {
            for (double item : items) {
                out.real(item);
            }
        } else if (array instanceof int[] items) {
            for (int item : items) {
                out.whole(item);
            }
        } else if (array instanceof long[] items) {
            for (long item : items) {
                out.whole(item);
            }
        } else if (array instanceof byte[] items) {
            for (byte item : items) {
                out.whole(item);
            }
        } else if (array instanceof short[] items) {
            for (short item : items) {
                out.whole(item);
            }
        } else if (array instanceof char[] items) {
            for (char item : items) {
                out.character(item);
            }
        } else {
            for (boolean item : (boolean[]) array) {
                out.bool(item);
            }
        }
    }

    /** The length is not known before the end. Chunks hold one more copy at most, where doubling would hold two. */
    @Override
    Object readValue(JsonCursor in) {
        require(in, SavedNode.Kind.ARRAY, "an array");
        in.beginArray();
        List<Object> full = new ArrayList<>();
        int capacity = FIRST_CHUNK;
        Object chunk = allocate(capacity);
        int used = 0;
        int length = 0;
        while (in.nextItem()) {
            if (used == capacity) {
                full.add(chunk);
                capacity = nextCapacity(capacity);
                chunk = allocate(capacity);
                used = 0;
            }
            readElement(in, chunk, used++);
            length++;
        }
        Object array = allocate(length);
        int at = 0;
        for (int i = 0, size = FIRST_CHUNK; i < full.size(); i++, size = nextCapacity(size)) {
            System.arraycopy(full.get(i), 0, array, at, size);
            at += size;
        }
        System.arraycopy(chunk, 0, array, at, used);
        return array;
    }

    private static int nextCapacity(int capacity) {
        return Math.min(2 * capacity, LARGEST_CHUNK);
    }

    private void readElement(JsonCursor in, Object array, int at) {
        if (array instanceof float[] items) {
            items[at] = in.asFloat();
        } else if (array instanceof double[] items) {
            items[at] = in.asDouble();
        } else if (array instanceof int[] items) {
            items[at] = in.asInt();
        } else if (array instanceof long[] items) {
            items[at] = in.asLong();
        } else if (array instanceof byte[] items) {
            items[at] = (byte) in.whole(Byte.MIN_VALUE, Byte.MAX_VALUE);
        } else if (array instanceof short[] items) {
            items[at] = (short) in.whole(Short.MIN_VALUE, Short.MAX_VALUE);
        } else if (array instanceof char[] items) {
            items[at] = in.asChar();
        } else if (array instanceof boolean[] items) {
            items[at] = in.asBoolean();
        } else {
            // A dropped element leaves null, so that the others keep their places.
            Object item = element.read(in);
            if (item != ColumnType.DROPPED) {
                ((@Nullable Object[]) array)[at] = item;
            }
        }
    }

    @SuppressWarnings("unchecked") // An array of anything but a primitive is an Object[].
    private Object allocate(int length) {
        Class<?> raw = type.rawClass();
        if (raw == float[].class) {
            return new float[length];
        } else if (raw == double[].class) {
            return new double[length];
        } else if (raw == int[].class) {
            return new int[length];
        } else if (raw == long[].class) {
            return new long[length];
        } else if (raw == byte[].class) {
            return new byte[length];
        } else if (raw == short[].class) {
            return new short[length];
        } else if (raw == char[].class) {
            return new char[length];
        } else if (raw == boolean[].class) {
            return new boolean[length];
        }
        return Arrays.copyOf(NO_OBJECTS, length, (Class<? extends Object[]>) raw);
    }

    @Override
    Object redirectValue(Object value, LongUnaryOperator ids) throws IOException {
        if (!(value instanceof Object[] items)) {
            return value;
        }
        Object[] copy = items.clone();
        return element.redirectAll(copy, ids) ? copy : value;
    }

    @Override
    List<Form> parts() {
        return Collections.singletonList(element);
    }
}
