package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Kind;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Knows the types of artemis-odb and Ashley by name, to tell a porter what takes the place of each. */
public final class OtherFrameworks {
    public static final String TAKE_LOOKUP =
            "Take a Lookup of the component to read it by entity, or a MutableLookup to write it.";
    static final String TAKE_QUERY = "For a set of entities, declare a @View record and take a Query of it.";
    static final String TAKE_NO_WORLD =
            "A system gets no world. Take what it needs instead: a Query, a Lookup, Commands or Time.";

    private OtherFrameworks() {}

    /** Returns the fix for a parameter of one of their types. */
    static Optional<String> advice(TypeElement element, TypeMirror type) {
        String name = element.getSimpleName().toString();
        if (name.endsWith("ComponentMapper")) {
            return Optional.of(forMapper(type));
        }
        if (!isTheirs(element)) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (name) {
                    case "World", "Engine", "PooledEngine" -> TAKE_NO_WORLD;
                    case "EntitySubscription", "Aspect", "Family", "IntBag", "ImmutableArray" -> TAKE_QUERY;
                    case "EntityEdit", "EntityTransmuter" -> "To add and remove components, take Commands.";
                    case "TagManager", "GroupManager" ->
                        "Hold the name in an @Indexed field of a component, and take its Index."
                                + " For the one entity with a tag, call single() on a Query.";
                    default -> null;
                });
    }

    /** Returns whether a class extends or implements a {@code Component}, as theirs must. */
    static boolean isComponent(TypeElement type) {
        return supertypes(type).anyMatch(above -> above.getSimpleName().contentEquals("Component"));
    }

    /** Returns whether a class is one of their systems, which is how their games write a service. */
    static boolean isSystem(TypeElement type) {
        return supertypes(type)
                .anyMatch(above ->
                        isTheirs(above) && above.getSimpleName().toString().endsWith("System"));
    }

    private static boolean isTheirs(TypeElement type) {
        String name = Mirrors.qualifiedName(type);
        return name.startsWith("com.artemis.") || name.startsWith("com.badlogic.ashley.");
    }

    private static Stream<TypeElement> supertypes(TypeElement type) {
        return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .flatMap(supertype -> Stream.ofNullable(Mirrors.element(supertype)))
                .flatMap(above -> Stream.concat(Stream.of(above), supertypes(above)));
    }

    private static String forMapper(TypeMirror mapper) {
        TypeMirror argument = Mirrors.argument(mapper);
        TypeElement component = argument == null ? null : Mirrors.element(argument);
        if (component == null) {
            return TAKE_LOOKUP;
        }
        String name = component.getSimpleName().toString();
        return "Take Lookup<" + name + "> to read it by entity, or "
                + Mirrors.name(component, Kind.COMPONENT.qualifiedAnnotation()) + "Mut.ById to write it."
                + (Mirrors.kinds(component).contains(Kind.COMPONENT)
                        ? ""
                        : " First make " + name + " a record with @Component.");
    }
}
