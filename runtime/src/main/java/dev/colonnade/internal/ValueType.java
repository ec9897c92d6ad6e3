package dev.colonnade.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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
}
