package dev.colonnade.processor.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** A record that is stored as columns: a component, a resource or an event. */
public record Data(
        Kind kind,
        ClassRef type,
        String name,
        List<Field> fields,
        History history,
        Contents contents,
        boolean isTracked,
        boolean isSparse,
        List<Field> indexedFields,
        Element origin)
        implements Declaration {
    /** What the name of the class that finds entities by an indexed field ends in. */
    public static final String INDEX = "Index";

    @Override
    public List<String> suffixes() {
        return indexedFields.isEmpty()
                ? kind.suffixes()
                : Stream.concat(kind.suffixes().stream(), Stream.of(INDEX)).toList();
    }
    /** Returns every field, nested ones included, parents first. */
    public List<Field> allFields() {
        return fields.stream().flatMap(Field::flattened).toList();
    }

    /** Returns every class that its fields mention, or that saves find inside them. */
    public Stream<ClassRef> classes() {
        return Stream.concat(
                allFields().stream().flatMap(field -> field.type().classes().stream()), contents.classes());
    }

    /** Returns the fields that have an array. */
    public List<Field> columns() {
        return allFields().stream().filter(Field::isColumn).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Data data && data.type.equals(type);
    }

    @Override
    public int hashCode() {
        return type.qualifiedName().hashCode();
    }
}
