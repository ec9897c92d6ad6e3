package dev.colonnade.internal.codec;

import dev.colonnade.Codec;
import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.FieldType;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.ValueType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Picks the {@link Form} of each type in one record's object columns. A codec comes before anything else. */
final class FormResolver implements Function<ValueType, Form> {
    private final ValueDefinitions definitions;
    private final Map<Class<?>, Codec<?>> codecs;
    private final boolean dropsUnknown;
    private final Map<ValueType, Form> forms = new HashMap<>();

    /** Records and sealed interfaces whose parts have no forms yet. */
    private final Deque<Form> unresolved = new ArrayDeque<>();

    private FormResolver(ValueDefinitions definitions, Map<Class<?>, Codec<?>> codecs, boolean dropsUnknown) {
        this.definitions = definitions;
        this.codecs = codecs;
        this.dropsUnknown = dropsUnknown;
    }

    /** Returns a form for each object column that is not transient, by field. */
    static @Nullable Form[] columns(RecordType<?> record, Map<Class<?>, Codec<?>> codecs, boolean dropsUnknown) {
        FormResolver resolver = new FormResolver(ValueDefinitions.of(record), codecs, dropsUnknown);
        @Nullable Form[] columns = new Form[record.fieldCount()];
        for (int i = 0; i < columns.length; i++) {
            FieldType field = record.field(i);
            ValueType type = field.valueType();
            if (type != null && !field.isTransient()) {
                columns[i] = resolver.apply(resolver.definitions.columns.getOrDefault(field.path(), type));
            }
        }
        for (Form form = resolver.unresolved.poll(); form != null; form = resolver.unresolved.poll()) {
            if (form instanceof RecordForm product) {
                product.resolve(resolver);
            } else {
                ((SealedForm) form).resolve(resolver, codecs.keySet());
            }
        }
        return columns;
    }

    @Override
    public Form apply(ValueType type) {
        Form form = forms.get(type);
        if (form == null) {
            Codec<?> codec = codecs.get(type.rawClass());
            form = codec == null ? own(type) : new CodecForm(type, codec, own(type));
            if (form instanceof MissingForm && definitions.failure != null) {
                throw new ColonnadeException(
                        form.name() + " has no codec, and a class inside it or beside it cannot be loaded: "
                                + definitions.failure,
                        definitions.failure);
            }
            forms.put(type, form);
        }
        return form;
    }

    private Form own(ValueType type) {
        List<Enum<?>> constants = type.constants();
        if (constants != null) {
            return new EnumForm(type, constants, definitions.history, dropsUnknown);
        }
        Form form = ScalarForm.find(type);
        if (form == null) {
            form = defined(type);
        }
        if (form == null) {
            form = holding(type);
        }
        if (form == null) {
            form = TextForm.find(type);
        }
        if (form == null) {
            form = HolderForm.find(type);
        }
        return form == null ? new MissingForm(type) : form;
    }

    private @Nullable Form defined(ValueType type) {
        ValueDefinitions.Product product = definitions.records.get(type);
        List<ValueDefinitions.Subtype> subtypes = definitions.choices.get(type);
        Form form = product != null
                ? new RecordForm(type, product, dropsUnknown)
                : subtypes != null ? new SealedForm(type, subtypes, dropsUnknown) : null;
        if (form != null) {
            unresolved.add(form);
        }
        return form;
    }

    /** Returns the form of an array, a collection, a map or an optional. */
    private @Nullable Form holding(ValueType type) {
        List<ValueType> arguments = type.arguments();
        Class<?> component = type.rawClass().getComponentType();
        if (component != null) {
            return new ArrayForm(type, apply(arguments.isEmpty() ? ValueType.of(component) : arguments.get(0)));
        }
        Container container = Container.of(type);
        if (container != null) {
            return container.isMap()
                    ? new MapForm(type, container, apply(arguments.get(0)), apply(arguments.get(1)))
                    : new CollectionForm(type, container, apply(arguments.get(0)));
        }
        ValueType content = OptionalForm.contentOf(type);
        return content == null ? null : new OptionalForm(type, apply(content));
    }
}
