package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A record inside an object column, as an object by field name. Unlike a flattened one, it loads by its constructor. */
final class RecordForm extends Form {
    /** Marks a field that the file has not given yet. */
    private static final Object ABSENT = new Object();

    private static final int RECENT = 1024;

    /** How far below a record its check clears transient fields. Each record of a long chain has a check. */
    private static final int CHECKED_DEPTH = 4;

    private final Function<@Nullable Object[], Object> constructor;
    private final List<ValueDefinitions.Member> members;
    private final boolean dropsUnknown;

    /** By member, and null for a transient one. They come later, since a record may hold itself. */
    private final @Nullable Form[] forms;

    /** The members that each key stands for. Several may share a former name, and each then reads its value. */
    private final Map<String, List<Integer>> byName = new HashMap<>();

    private final boolean hasTransient;

    /** Each default is parsed once and decoded for each use, so that no two records share a list. */
    private final @Nullable SavedNode[] defaults;

    /** Whether a member is being filled in, which a record that holds itself could do without end. */
    private final boolean[] defaulting;

    /** Records that were loaded lately, if nothing in one can change. Threads that race only share less. */
    private @Nullable Loaded @Nullable [] recent;

    RecordForm(ValueType type, ValueDefinitions.Product product, boolean dropsUnknown) {
        super(type);
        constructor = product.constructor;
        members = product.members;
        this.dropsUnknown = dropsUnknown;
        forms = new Form[members.size()];
        defaults = new SavedNode[members.size()];
        defaulting = new boolean[members.size()];
        boolean anyTransient = false;
        for (int i = 0; i < members.size(); i++) {
            anyTransient |= members.get(i).accessor == null;
            for (String former : new HashSet<>(Arrays.asList(members.get(i).formerNames))) {
                byName.computeIfAbsent(former, name -> new ArrayList<>()).add(i);
            }
        }
        for (int i = 0; i < members.size(); i++) {
            byName.put(members.get(i).name, Collections.singletonList(i));
        }
        hasTransient = anyTransient;
    }

    void resolve(Function<ValueType, Form> resolver) {
        boolean isImmutable = true;
        for (int i = 0; i < forms.length; i++) {
            Form form = members.get(i).accessor == null ? null : resolver.apply(members.get(i).type);
            forms[i] = form;
            isImmutable &= form != null && form.isExact();
        }
        recent = isImmutable ? new Loaded[RECENT] : null;
    }

    @Override
    void writeValue(Object value, FormSink out) throws IOException {
        out.check(this, value);
        out.begin(FormSink.Nest.OBJECT);
        for (int i = 0; i < forms.length; i++) {
            Form form = forms[i];
            if (form != null) {
                out.key(members.get(i).name);
                form.write(members.get(i).get(value), out);
            }
        }
        out.end(FormSink.Nest.OBJECT);
    }

    /** Builds it as a load would, since its constructor may refuse or change what it holds by now. */
    @Override
    void check(Object value) {
        @Nullable Object[] fields = loadedFields(value, CHECKED_DEPTH);
        Object rebuilt = rebuild(fields);
        for (int i = 0; i < fields.length; i++) {
            Form form = forms[i];
            if (form != null
                    && !Likeness.savesAlike(form, fields[i], members.get(i).get(rebuilt))) {
                throw changed(
                        "a " + name() + " whose constructor or accessor converts " + label(i) + " again each time",
                        "Convert it in a factory method");
            }
        }
    }

    @Override
    Object withoutTransients(Object value, int depth) {
        return losses().byTransient && depth > 0 ? rebuild(loadedFields(value, depth - 1)) : value;
    }

    @Override
    Object redirectValue(Object value, LongUnaryOperator ids) throws IOException {
        @Nullable Object[] fields = new Object[forms.length];
        boolean changed = false;
        for (int i = 0; i < fields.length; i++) {
            Form form = forms[i];
            Object before = members.get(i).get(value);
            fields[i] = form == null ? before : form.redirect(before, ids);
            changed |= fields[i] != before;
        }
        return changed ? constructor.apply(fields) : value;
    }

    private @Nullable Object[] loadedFields(Object value, int depth) {
        @Nullable Object[] fields = new Object[forms.length];
        for (int i = 0; i < fields.length; i++) {
            Form form = forms[i];
            Object field = form == null ? zero(i) : members.get(i).get(value);
            fields[i] = form == null || field == null || !form.accepts(field)
                    ? field
                    : form.withoutTransients(field, depth);
        }
        return fields;
    }

    private Object rebuild(@Nullable Object[] fields) {
        try {
            return constructor.apply(fields);
        } catch (RuntimeException e) {
            throw new ColonnadeException(
                    "A " + name() + " would not load, since its constructor refuses what it holds"
                            + (hasTransient ? ", with zero or null for a @Transient field: " : ": ") + e,
                    e);
        } catch (NoSuchMethodError e) {
            throw new ColonnadeException(
                    "The fields of " + name()
                            + " have changed since its code was generated. Rebuild the project from clean.",
                    e);
        }
    }

    boolean hasTransient() {
        return hasTransient;
    }

    @Override
    Object readValue(JsonCursor in) {
        require(in, SavedNode.Kind.OBJECT, "an object");
        @Nullable Object[] fields = new Object[forms.length];
        Arrays.fill(fields, ABSENT);
        in.beginObject();
        for (String key = in.nextKey(); key != null; key = in.nextKey()) {
            List<Integer> takers = byName.get(key);
            if (takers != null) {
                JsonCursor value = takers.size() == 1 ? in : in.tree().cursor();
                for (int i = 0; i < takers.size(); i++) {
                    readField(takers.get(i), value, fields);
                }
            } else if (dropsUnknown) {
                in.skip();
            } else {
                throw unknown(key, in);
            }
        }
        for (int i = 0; i < fields.length; i++) {
            if (fields[i] == ABSENT && forms[i] != null && !members.get(i).hasDefault) {
                fields[i] = missing(i, in);
            } else if (fields[i] == ABSENT || fields[i] == ColumnType.DROPPED) {
                fields[i] = fallback(i);
            }
        }
        try {
            Object record = constructor.apply(fields);
            return recent == null ? record : share(record, fields, recent);
        } catch (RuntimeException e) {
            throw in.blame("The constructor of " + name(), e);
        }
    }

    /** A map of a million tiles may hold only a few objects, and must not need a million to load. */
    private static Object share(Object record, @Nullable Object[] fields, @Nullable Loaded[] recent) {
        int slot = (int) Hashes.fold(0, Arrays.hashCode(fields)) & (recent.length - 1);
        Loaded earlier = recent[slot];
        if (earlier != null && Arrays.equals(earlier.fields, fields) && earlier.record.equals(record)) {
            return earlier.record;
        }
        recent[slot] = new Loaded(record, fields);
        return record;
    }

    private void readField(int index, JsonCursor in, @Nullable Object[] fields) {
        Form form = forms[index];
        if (form == null) {
            in.skip();
        } else if (fields[index] == ABSENT) {
            fields[index] = form.read(in);
        } else {
            throw in.fault("This and an earlier key both stand for " + label(index) + ". Keep one.");
        }
    }

    /** A record is built from the defaults of its own fields, as a flattened one is. */
    private @Nullable Object missing(int index, JsonCursor owner) {
        if (forms[index] instanceof RecordForm record && !defaulting[index]) {
            return fillIn(index, record, owner.place().absent(members.get(index).name, SavedNode.Kind.OBJECT));
        }
        throw owner.fault("The field " + label(index) + " is missing. Give it a @Default, or add it in a migration.");
    }

    private ColonnadeException unknown(String key, JsonCursor in) {
        List<String> known = new ArrayList<>();
        for (ValueDefinitions.Member member : members) {
            known.add(member.name);
        }
        return ValueDecoder.unknown(in.place(), name() + " field", key, known);
    }

    private @Nullable Object fallback(int index) {
        Form form = forms[index];
        String text = members.get(index).defaultText;
        if (form == null || text == null) {
            return zero(index);
        }
        SavedNode saved = defaults[index];
        if (saved == null) {
            Class<?> raw = form.type.rawClass();
            boolean isText =
                    raw == String.class || raw == Character.class || raw == char.class || form.type.constants() != null;
            saved = ValueDecoder.parseDefault(label(index), isText, text);
            defaults[index] = saved;
        }
        if (defaulting[index]) {
            throw saved.fault("It lacks the field that it is the default of. Give that field a value, such as null.");
        }
        return fillIn(index, form, saved);
    }

    private @Nullable Object fillIn(int index, Form form, SavedNode saved) {
        defaulting[index] = true;
        try {
            Object value = form.read(saved.cursor());
            if (value == ColumnType.DROPPED) {
                throw saved.expected("a " + form.name() + " that exists");
            }
            return value;
        } finally {
            defaulting[index] = false;
        }
    }

    private @Nullable Object zero(int index) {
        return members.get(index).zero;
    }

    String label(int index) {
        return name() + "." + members.get(index).name;
    }

    /** Returns the forms of the saved fields, by their names as users write them. */
    Map<String, Form> fields() {
        Map<String, Form> fields = new LinkedHashMap<>();
        for (int i = 0; i < forms.length; i++) {
            Form form = forms[i];
            if (form != null) {
                fields.put(label(i), form);
            }
        }
        return fields;
    }

    @Override
    List<Form> parts() {
        return new ArrayList<>(fields().values());
    }

    private static final class Loaded {
        final Object record;
        final @Nullable Object[] fields;

        Loaded(Object record, @Nullable Object[] fields) {
            this.record = record;
            this.fields = fields;
        }
    }
}
