package dev.colonnade.internal.codec;

import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A collection, as an array. A declared type such as {@code Queue} leaves open how its object behaves, so one that is
 * not of the usual class is wrapped with its own: {@code {"PriorityQueue": [1, 2]}}.
 */
final class CollectionForm extends Form {
    private final Container usual;
    private final Form element;
    private final Twins twins;
    private final boolean isOpen;

    CollectionForm(ValueType type, Container usual, Form element) {
        super(type);
        this.usual = usual;
        this.element = element;
        twins = new Twins(element, "members");
        isOpen = type.rawClass().isInterface() && !usual.isSet() && type.rawClass() != List.class;
    }

    private Container containerOf(Object value) {
        if (!isOpen) {
            return usual;
        } else if (value instanceof Set) {
            return Container.SET;
        }
        Container own = value instanceof Queue ? Container.of(value.getClass()) : null;
        return own == null ? usual : own;
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        out.check(this, value);
        Container container = containerOf(value);
        if (container != usual) {
            out.begin(FormSink.Nest.OBJECT);
            out.key(container.tag());
        }
        FormSink.Nest nest = container.isOrdered() ? FormSink.Nest.LIST : FormSink.Nest.SET;
        out.begin(nest);
        for (Object item : (Collection<?>) value) {
            element.write(item, out);
        }
        out.end(nest);
        if (container != usual) {
            out.end(FormSink.Nest.OBJECT);
        }
    }

    @Override
    void check(Object value) throws IOException {
        Container container = containerOf(value);
        if (isOpen && container == Container.ARRAY_LIST && value instanceof Queue) {
            throw changed("a " + value.getClass().getName(), "Use a plain ArrayDeque");
        }
        container.check(this, value);
        if (container.isSet() || container.isSorted()) {
            twins.refuse(value, (Collection<?>) value, container);
        }
    }

    @Override
    Object readValue(JsonCursor in) {
        if (!isOpen || in.kind() != SavedNode.Kind.OBJECT) {
            return readItems(usual, in);
        }
        in.beginObject();
        Object items = readItems(tagged(in.nextKey(), in), in);
        if (in.nextKey() != null) {
            throw in.fault("A collection has one class, and this is a second.");
        }
        return items;
    }

    private Container tagged(@Nullable String tag, JsonCursor in) {
        for (Container container : Container.values()) {
            if (container.tag().equals(tag)
                    && (container == Container.SET || container.isOrdered())
                    && type.rawClass().isInstance(container.create(Object.class))) {
                return container;
            }
        }
        throw in.fault("Expected an array, or an object whose one key is a class of " + name()
                + ", such as {\"LinkedList\": []}.");
    }

    @SuppressWarnings("unchecked") // A container that is no map is a collection.
    private Object readItems(Container container, JsonCursor in) {
        require(in, SavedNode.Kind.ARRAY, "an array");
        in.beginArray();
        // Each add would copy all that came before.
        boolean inBulk = container == Container.COPY_ON_WRITE_LIST;
        Collection<@Nullable Object> result = (Collection<@Nullable Object>) container.create(element.type.rawClass());
        Collection<@Nullable Object> items = inBulk ? new ArrayList<>() : result;
        while (in.nextItem()) {
            Object item = element.read(in);
            try {
                if (item != ColumnType.DROPPED) {
                    items.add(item);
                }
            } catch (RuntimeException e) {
                throw item == null
                        ? in.fault("A " + container.tag() + " cannot hold null.")
                        : in.blame("Adding it to a " + container.tag(), e);
            }
        }
        if (inBulk) {
            result.addAll(items);
        }
        return result;
    }

    @SuppressWarnings("unchecked") // A container that is no map is a collection.
    @Override
    Object redirectValue(Object value, LongUnaryOperator ids) throws IOException {
        Object[] items = ((Collection<?>) value).toArray();
        if (!element.redirectAll(items, ids)) {
            return value;
        }
        Container container = containerOf(value);
        container.check(this, value);
        Collection<Object> copy = (Collection<Object>) container.create(element.type.rawClass());
        copy.addAll(Arrays.asList(items));
        return copy;
    }

    @Override
    List<Form> parts() {
        return Collections.singletonList(element);
    }

    @Override
    int format() {
        return type.rawClass() == List.class || type.rawClass() == Set.class ? 1 : 2;
    }
}
