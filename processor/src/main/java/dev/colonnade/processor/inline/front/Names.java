package dev.colonnade.processor.inline.front;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WildcardTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Resolves the names of types, fields and methods as they are written in one class. Trees have no types yet. */
final class Names {
    private final Members members;
    private final Types types;
    private final TypeElement owner;
    private final List<TypeElement> around = new ArrayList<>();
    private final String packagePrefix;
    private final List<Import> imports = new ArrayList<>();
    private final Map<String, Optional<TypeElement>> simpleTypes = new HashMap<>();

    /** The classes whose constants have been read so far. */
    final Set<TypeElement> constantsFrom = new LinkedHashSet<>();

    /** An import of {@code container.name}, where the name may be a star. */
    private record Import(String container, String name, boolean isStatic) {}

    /** The methods of a name, and the class around the call that has them, which is null if they are imported. */
    record Found(List<ExecutableElement> methods, @Nullable TypeElement in) {}

    Names(Members members, Types types, CompilationUnitTree file, TypeElement owner) {
        this.members = members;
        this.types = types;
        this.owner = owner;
        for (Element type = owner; type instanceof TypeElement outer; type = type.getEnclosingElement()) {
            around.add(outer);
        }
        packagePrefix = file.getPackageName() == null ? "" : file.getPackageName() + ".";
        for (ImportTree line : file.getImports()) {
            // An import of a module reads as one of a single type, and its types stay unknown.
            if (line.getQualifiedIdentifier() instanceof MemberSelectTree name) {
                imports.add(new Import(
                        name.getExpression().toString(), name.getIdentifier().toString(), line.isStatic()));
            }
        }
        imports.add(new Import("java.lang", "*", false));
    }

    TypeElement owner() {
        return owner;
    }

    /** Returns the type that a tree spells. */
    TypeMirror type(Tree tree) {
        if (tree instanceof PrimitiveTypeTree primitive) {
            return types.getPrimitiveType(primitive.getPrimitiveTypeKind());
        }
        if (tree instanceof ArrayTypeTree array) {
            return types.getArrayType(type(array.getType()));
        }
        if (tree instanceof AnnotatedTypeTree annotated) {
            return type(annotated.getUnderlyingType());
        }
        if (tree instanceof WildcardTree wildcard) {
            TypeMirror bound = wildcard.getBound() == null ? null : type(wildcard.getBound());
            return tree.getKind() == Tree.Kind.SUPER_WILDCARD
                    ? types.getWildcardType(null, bound)
                    : types.getWildcardType(bound, null);
        }
        if (tree instanceof ParameterizedTypeTree generic) {
            return types.getDeclaredType(
                    classOf(generic.getType()),
                    generic.getTypeArguments().stream().map(this::type).toArray(TypeMirror[]::new));
        }
        return types.erasure(classOf(tree).asType());
    }

    TypeElement classOf(Tree tree) {
        TypeElement found = findClass(tree);
        if (found == null) {
            throw Unsupported.unknown(tree);
        }
        return found;
    }

    /** Returns the class that a simple or qualified name stands for, or null. */
    @Nullable
    TypeElement findClass(Tree tree) {
        if (tree instanceof IdentifierTree simple) {
            return simpleTypes
                    .computeIfAbsent(simple.getName().toString(), this::simpleType)
                    .orElse(null);
        }
        if (!(tree instanceof MemberSelectTree select) || head(tree) == null) {
            return null;
        }
        TypeElement outer = findClass(select.getExpression());
        return outer == null
                ? members.type(select.toString())
                : members.memberType(outer, select.getIdentifier().toString(), owner);
    }

    /** Returns the first word of a dotted name, or null if the tree is something else. */
    static @Nullable String head(Tree tree) {
        if (tree instanceof MemberSelectTree select) {
            return head(select.getExpression());
        }
        return tree instanceof IdentifierTree simple ? simple.getName().toString() : null;
    }

    private Optional<TypeElement> simpleType(String name) {
        Stream<Supplier<@Nullable TypeElement>> places = Stream.of(
                () -> first(around.stream().map(outer -> members.memberType(outer, name, owner))),
                () -> importedType(name, name),
                () -> members.type(packagePrefix + name),
                () -> importedType("*", name));
        return Optional.ofNullable(first(places.map(Supplier::get)));
    }

    private @Nullable TypeElement importedType(String written, String name) {
        return first(imports.stream()
                .filter(line -> line.name().equals(written))
                .map(line -> {
                    TypeElement outer = line.isStatic() ? members.type(line.container()) : null;
                    return outer == null
                            ? members.type(line.container() + "." + name)
                            : members.memberType(outer, name, owner);
                })
                .filter(type -> type != null && members.isAccessible(type, owner)));
    }

    /** Returns the field that a simple name stands for, or null. */
    @Nullable
    VariableElement field(String name) {
        Stream<@Nullable VariableElement> imported = Stream.of(name, "*")
                .flatMap(this::staticallyImported)
                .map(type -> members.field(type, name, owner))
                .filter(field -> field != null && Members.isStatic(field));
        return first(Stream.concat(around.stream().map(outer -> members.field(outer, name, owner)), imported));
    }

    Found methods(String name) {
        for (TypeElement outer : around) {
            List<ExecutableElement> found = members.methods(outer, name, owner);
            if (!found.isEmpty()) {
                return new Found(found, outer);
            }
        }
        // javac looks at the imports on demand only if none of those by name fits, which then leaves the call as it is.
        List<ExecutableElement> byName = importedMethods(name, name);
        return new Found(byName.isEmpty() ? importedMethods("*", name) : byName, null);
    }

    private List<ExecutableElement> importedMethods(String written, String name) {
        return staticallyImported(written)
                .flatMap(type -> members.methods(type, name, owner).stream())
                .filter(Members::isStatic)
                .distinct()
                .toList();
    }

    private Stream<TypeElement> staticallyImported(String written) {
        return imports.stream()
                .filter(line -> line.isStatic() && line.name().equals(written))
                .flatMap(line -> Stream.ofNullable(members.type(line.container())));
    }

    private static <T> @Nullable T first(Stream<@Nullable T> candidates) {
        return candidates.filter(Objects::nonNull).findFirst().orElse(null);
    }
}
