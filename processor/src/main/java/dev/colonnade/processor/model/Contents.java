package dev.colonnade.processor.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The records and sealed interfaces inside a stored record's object columns, as saves need them. Each use of a generic
 * type is listed with its own arguments, and no type here has a wildcard or a variable.
 *
 * @param arrays by dotted path, the types of the columns with an array whose class does not say what its elements are
 * @param constants the renamed enum constants that these types mention
 */
public record Contents(
        Map<String, TypeRef> arrays, List<Product> records, List<Choice> choices, List<History.Constant> constants) {
    /** A record. */
    public record Product(TypeRef.Named type, List<Member> members) {}

    /**
     * A field of a record.
     *
     * @param parameter the erased type that the constructor takes, or null for a transient field whose type has no name
     *     in generated code
     * @param fallback its {@code @Default}, whose path is the field's name
     */
    public record Member(
            String name,
            TypeRef type,
            @Nullable TypeRef parameter,
            boolean isTransient,
            List<String> formerNames,
            History.@Nullable Fallback fallback) {}

    /** A sealed interface, with the subtypes at every level below it. */
    public record Choice(TypeRef.Named type, List<Subtype> subtypes) {}

    /** A subtype, under the name that saves give it. It is a group if its own subtypes are listed too. */
    public record Subtype(String name, TypeRef.Named type, boolean isGroup, List<String> formerNames) {}

    public boolean isEmpty() {
        return arrays.isEmpty() && records.isEmpty() && choices.isEmpty();
    }

    /** Returns the classes that the description names, apart from those of the columns' own types. */
    public Stream<ClassRef> classes() {
        Stream<TypeRef> fields = records.stream()
                .flatMap(record -> record.members().stream())
                .flatMap(member -> Stream.concat(
                        Stream.ofNullable(member.parameter()),
                        member.isTransient() ? Stream.empty() : Stream.of(member.type())));
        Stream<TypeRef> subtypes =
                choices.stream().flatMap(choice -> choice.subtypes().stream()).map(Subtype::type);
        return Stream.concat(fields, subtypes).flatMap(type -> type.classes().stream());
    }
}
