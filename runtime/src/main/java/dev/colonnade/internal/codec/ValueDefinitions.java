package dev.colonnade.internal.codec;

import dev.colonnade.internal.History;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What generated code says of the types inside one record's object columns. */
final class ValueDefinitions implements ValueType.Definitions {
    final Map<String, ValueType> columns = new HashMap<>();
    final Map<ValueType, Product> records = new HashMap<>();
    final Map<ValueType, List<Subtype>> choices = new HashMap<>();
    final History history;

    /** Why there are no definitions, if a class that they name could not be loaded. */
    @Nullable
    LinkageError failure;

    private List<Member> members = new ArrayList<>();
    private List<Subtype> subtypes = new ArrayList<>();

    private ValueDefinitions(History history) {
        this.history = history;
    }

    static ValueDefinitions of(RecordType<?> record) {
        ValueDefinitions definitions = new ValueDefinitions(record.history());
        try {
            record.listDefinitions(definitions);
        } catch (LinkageError absent) {
            // A codec may stand for a type whose insides are not here, such as a texture on a server.
            definitions = new ValueDefinitions(record.history());
            definitions.failure = absent;
        }
        return definitions;
    }

    @Override
    public void column(String path, ValueType type) {
        columns.put(path, type);
    }

    @Override
    public void record(ValueType type, Function<@Nullable Object[], Object> constructor) {
        members = new ArrayList<>();
        records.put(type, new Product(constructor, members));
    }

    @Override
    public void field(String name, ValueType type, Function<Object, @Nullable Object> accessor, String... formerNames) {
        members.add(new Member(name, type, accessor, formerNames));
    }

    @Override
    public void transientField(String name, Class<?> type, String... formerNames) {
        members.add(new Member(name, ValueType.of(type), null, formerNames));
    }

    @Override
    public void readBy(Function<Object, @Nullable Object> accessor) {
        members.get(members.size() - 1).transientAccessor = accessor;
    }

    @Override
    public void defaultsTo(@Nullable String text) {
        Member last = members.get(members.size() - 1);
        last.hasDefault = true;
        last.defaultText = text;
    }

    @Override
    public void sealed(ValueType type) {
        subtypes = new ArrayList<>();
        choices.put(type, subtypes);
    }

    @Override
    public void subtype(String name, ValueType type, String... formerNames) {
        subtypes.add(new Subtype(name, type, false, formerNames));
    }

    @Override
    public void group(String name, ValueType type, String... formerNames) {
        subtypes.add(new Subtype(name, type, true, formerNames));
    }

    @Override
    public void constant(Enum<?> constant, String... formerNames) {
        history.constant(constant, formerNames);
    }

    /** A record. */
    static final class Product {
        final Function<@Nullable Object[], Object> constructor;
        final List<Member> members;

        private Product(Function<@Nullable Object[], Object> constructor, List<Member> members) {
            this.constructor = constructor;
            this.members = members;
        }
    }

    /** A field of a record. */
    static final class Member {
        final String name;
        final ValueType type;
        final String[] formerNames;
        final @Nullable Object zero;

        /** Null for a transient field. */
        final @Nullable Function<Object, @Nullable Object> accessor;

        /** Null for any other. */
        @Nullable
        Function<Object, @Nullable Object> transientAccessor;

        boolean hasDefault;

        @Nullable
        String defaultText;

        private Member(
                String name,
                ValueType type,
                @Nullable Function<Object, @Nullable Object> accessor,
                String[] formerNames) {
            this.name = name;
            this.type = type;
            this.accessor = accessor;
            this.formerNames = formerNames;
            zero = ScalarForm.zero(type.rawClass());
        }

        @Nullable
        Object get(Object record) {
            return Objects.requireNonNull(accessor != null ? accessor : transientAccessor)
                    .apply(record);
        }
    }

    /** A subtype of a sealed interface. */
    static final class Subtype {
        final String name;
        final ValueType type;
        final boolean isGroup;
        final String[] formerNames;

        private Subtype(String name, ValueType type, boolean isGroup, String[] formerNames) {
            this.name = name;
            this.type = type;
            this.isGroup = isGroup;
            this.formerNames = formerNames;
        }
    }
}
