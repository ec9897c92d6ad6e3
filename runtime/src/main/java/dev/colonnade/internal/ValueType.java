package dev.colonnade.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The declared type of an object column, spelled out by generated code so that no reflection is needed. */
public final class ValueType {
    private final Class<?> rawClass;
    private final List<ValueType> arguments;

    private final @Nullable List<Enum<?>> constants;

    private ValueType(Class<?> rawClass, List<ValueType> arguments, @Nullable List<Enum<?>> constants) {
        this.rawClass = rawClass;
        this.arguments = arguments;
        this.constants = constants;
    }

    public static ValueType of(Class<?> rawClass, ValueType... arguments) {
        return new ValueType(rawClass, Arrays.asList(arguments), null);
    }

    public static ValueType ofEnum(Class<?> rawClass, Enum<?>[] constants) {
        return new ValueType(rawClass, Collections.emptyList(), Arrays.asList(constants));
    }

    public Class<?> rawClass() {
        return rawClass;
    }

    public List<ValueType> arguments() {
        return arguments;
    }

    /** Returns null unless this is an enum. */
    public @Nullable List<Enum<?>> constants() {
        return constants;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // The first release gives no constants for an enum in an array, which must not stand for the enum elsewhere.
        return other instanceof ValueType type
                && rawClass == type.rawClass
                && arguments.equals(type.arguments)
                && (constants == null) == (type.constants == null);
    }

    @Override
    public int hashCode() {
        return 31 * rawClass.hashCode() + arguments.hashCode();
    }

    /**
     * Hears from generated code what the types in a record's object columns are made of. A generic type is defined once
     * for each list of arguments. Fields and subtypes belong to the record or sealed interface before them.
     */
    public interface Definitions {
        /** Spells a column's type again, with the element of each array as its argument where its class does not say. */
        void column(String path, ValueType type);

        /** Begins a record, whose constructor takes its fields in order, boxed. */
        void record(ValueType type, Function<@Nullable Object[], Object> constructor);

        void field(String name, ValueType type, Function<Object, @Nullable Object> accessor, String... formerNames);

        void transientField(String name, Class<?> type, String... formerNames);

        /** Says how to read the last field, which is transient, for a copy of the record. */
        void readBy(Function<Object, @Nullable Object> accessor);

        /** Gives the last field a default. Null stands for zero. */
        void defaultsTo(@Nullable String text);

        void sealed(ValueType type);

        void subtype(String name, ValueType type, String... formerNames);

        /** Lists a sealed subtype whose own subtypes are listed too. It counts only if it has a codec. */
        void group(String name, ValueType type, String... formerNames);

        void constant(Enum<?> constant, String... formerNames);
    }
}
