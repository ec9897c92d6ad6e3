package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Names the accessors of a record's fields in one generated class. {@code at.x} is {@code atX}, or {@code at_x} where
 * that clashes; a name that the class needs for itself gains an underscore.
 */
public final class Accessors {
    private static final Set<String> OBJECT_METHODS =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final Map<List<String>, String> names = new HashMap<>();

    private Accessors(Data data, Set<String> reserved) {
        List<Field> fields = data.allFields();
        Map<String, Long> uses =
                fields.stream().collect(Collectors.groupingBy(Accessors::camel, Collectors.counting()));
        Set<String> taken = new HashSet<>(reserved);
        // Names as the user wrote them have first pick.
        Comparator<Field> byPick =
                Comparator.comparing((Field field) -> field.path().size() > 1 || reserved.contains(field.name()));
        for (Field field : fields.stream().sorted(byPick).toList()) {
            String camel = camel(field);
            boolean clashes = uses.getOrDefault(camel, 0L) > 1 || OBJECT_METHODS.contains(camel);
            String name = clashes ? String.join("_", field.path()) : camel;
            while (!taken.add(name)) {
                name += "_";
            }
            names.put(field.path(), name);
        }
    }

    /** Returns the names of a {@code Columns} class's array accessors. */
    public static Accessors ofColumns(Data data) {
        return new Accessors(data, Set.of());
    }

    /** Returns the names in a {@code Ref} or a {@code Mut}. */
    public static Accessors ofRow(Data data) {
        return new Accessors(data, Set.of("get", "set", "equals", "bind"));
    }

    /** Returns the names in a {@code ById}. */
    public static Accessors ofLookup(Data data) {
        return new Accessors(
                data,
                Set.of("get", "set", "has", "find", "equals", "idOf", "slotOf", "columnsAt", "rowAt", "afterWrite"));
    }

    /** Returns the one of these fields that has an accessor of this name, or null. */
    public @Nullable Field find(List<Field> fields, String accessor) {
        return fields.stream()
                .filter(field -> of(field).equals(accessor))
                .findFirst()
                .orElse(null);
    }

    public String of(Field field) {
        return Objects.requireNonNull(names.get(field.path()));
    }

    private static String camel(Field field) {
        return field.path().get(0)
                + field.path().stream().skip(1).map(Words::capitalized).collect(Collectors.joining());
    }
}
