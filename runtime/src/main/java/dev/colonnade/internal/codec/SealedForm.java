package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A sealed interface, as an object whose one key names the subtype: {@code {"Circle": {"r": 1.0}}}. */
final class SealedForm extends Form {
    private final List<ValueDefinitions.Subtype> subtypes;
    private final boolean dropsUnknown;

    /** The cases that are written. Those below a group that has a codec are only read. */
    private final List<Case> written = new ArrayList<>();

    private final Map<Class<?>, Case> byClass = new HashMap<>();
    private final Map<String, Form> byName = new HashMap<>();
    private final Set<String> contested = new HashSet<>();

    SealedForm(ValueType type, List<ValueDefinitions.Subtype> subtypes, boolean dropsUnknown) {
        super(type);
        this.subtypes = subtypes;
        this.dropsUnknown = dropsUnknown;
    }

    /** Comes later, since a subtype may hold the interface. */
    void resolve(Function<ValueType, Form> resolver, Set<Class<?>> withCodec) {
        List<Class<?>> groups = new ArrayList<>();
        for (ValueDefinitions.Subtype subtype : subtypes) {
            if (subtype.isGroup && withCodec.contains(subtype.type.rawClass())) {
                groups.add(subtype.type.rawClass());
            }
        }
        Map<String, Form> present = new HashMap<>();
        for (ValueDefinitions.Subtype subtype : subtypes) {
            Class<?> raw = subtype.type.rawClass();
            if (subtype.isGroup && !groups.contains(raw)) {
                continue;
            }
            Form form = resolver.apply(subtype.type);
            present.put(subtype.name, form);
            for (String former : subtype.formerNames) {
                Form other = byName.put(former, form);
                if (other != null && other != form) {
                    contested.add(former);
                }
            }
            if (!isBelow(raw, groups)) {
                Case own = new Case(subtype.name, form);
                written.add(own);
                byClass.put(raw, own);
            }
        }
        byName.putAll(present);
        contested.removeAll(present.keySet());
    }

    private static boolean isBelow(Class<?> subtype, List<Class<?>> groups) {
        for (Class<?> group : groups) {
            if (group != subtype && group.isAssignableFrom(subtype)) {
                return true;
            }
        }
        return false;
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        Case found = caseOf(value);
        out.begin(FormSink.Nest.OBJECT);
        out.key(found.name);
        found.form.writeValue(value, out);
        out.end(FormSink.Nest.OBJECT);
    }

    @Override
    Object withoutTransients(Object value, int depth) {
        return caseOf(value).form.withoutTransients(value, depth);
    }

    @Override
    Object redirectValue(Object value, LongUnaryOperator ids) throws IOException {
        return Objects.requireNonNull(caseOf(value).form.redirect(value, ids));
    }

    private Case caseOf(Object value) {
        Case exact = byClass.get(value.getClass());
        if (exact != null) {
            return exact;
        }
        for (Case candidate : written) {
            if (candidate.form.accepts(value)) {
                return candidate;
            }
        }
        throw new ColonnadeException("It holds a " + value.getClass().getName() + ", which was no " + name()
                + " when its code was generated. Rebuild the project from clean.");
    }

    @Override
    @Nullable
    Object readValue(JsonCursor in) {
        require(in, SavedNode.Kind.OBJECT, "an object");
        in.beginObject();
        String tag = in.nextKey();
        if (tag == null) {
            throw in.fault("Expected one key, which names a kind of " + name() + ", but found none.");
        }
        Object value = readCase(tag, in);
        if (in.nextKey() != null) {
            throw in.fault("Expected one key, which names a kind of " + name() + ", but this is a second.");
        }
        return value;
    }

    private @Nullable Object readCase(String tag, JsonCursor in) {
        Form form = byName.get(tag);
        if (contested.contains(tag)) {
            throw in.fault("Two kinds of " + name() + " are @Formerly(" + SavedNode.quote(tag)
                    + "). Keep one, and pick the other in a migration.");
        } else if (form != null) {
            if (in.isNull()) {
                throw in.expected("a " + form.name());
            }
            return form.readValue(in);
        } else if (dropsUnknown) {
            in.skip();
            return ColumnType.DROPPED;
        }
        List<String> known = new ArrayList<>();
        for (Case each : written) {
            known.add(each.name);
        }
        throw ValueDecoder.unknown(in.place(), name(), tag, known);
    }

    @Override
    List<Form> parts() {
        List<Form> parts = new ArrayList<>();
        for (Case each : written) {
            parts.add(each.form);
        }
        return parts;
    }

    private static final class Case {
        final String name;
        final Form form;

        Case(String name, Form form) {
            this.name = name;
            this.form = form;
        }
    }
}
