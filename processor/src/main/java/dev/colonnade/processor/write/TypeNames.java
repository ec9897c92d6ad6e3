package dev.colonnade.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.World;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the model's types into JavaPoet's. */
final class TypeNames {
    private TypeNames() {}

    static ClassName of(ClassRef type) {
        List<String> names = type.simpleNames();
        return ClassName.get(
                type.packageName(), names.get(0), names.subList(1, names.size()).toArray(String[]::new));
    }

    static ClassName of(Declaration declaration) {
        return of(declaration.type());
    }

    static ClassName generated(Declaration declaration, String suffix) {
        return of(declaration.generated(suffix));
    }

    static ClassName columns(Declaration component) {
        return generated(component, "Columns");
    }

    /** Returns the generated class whose {@code TYPE} describes a declaration to the runtime. */
    static ClassName holder(Declaration declaration) {
        return of(declaration.stamp());
    }

    /** Names a nested class that users never see, so that it hides none of the classes that a world's code names. */
    static ClassName privateClass(ClassName outer, String wanted, World world) {
        Scope scope = new Scope();
        scope.reserve(world.type(), Stream.of(world.type()));
        world.lineage().forEach(ancestor -> scope.reserve(world.type(), ancestor.mentioned()));
        return outer.nestedClass(scope.method(wanted));
    }

    static ParameterizedTypeName over(ClassName generic, Declaration argument) {
        return ParameterizedTypeName.get(generic, of(argument));
    }

    static TypeName of(TypeRef type) {
        if (type instanceof TypeRef.Array array) {
            return ArrayTypeName.of(of(array.element()));
        }
        if (type instanceof TypeRef.Wildcard wildcard) {
            TypeName bound = wildcard.bound() == null ? ClassName.OBJECT : of(wildcard.bound());
            return wildcard.isSuper() ? WildcardTypeName.supertypeOf(bound) : WildcardTypeName.subtypeOf(bound);
        }
        if (type instanceof TypeRef.Named named) {
            return parameterized(named, TypeNames::of);
        }
        return Stream.of(
                        TypeName.BOOLEAN,
                        TypeName.BYTE,
                        TypeName.SHORT,
                        TypeName.CHAR,
                        TypeName.INT,
                        TypeName.LONG,
                        TypeName.FLOAT,
                        TypeName.DOUBLE)
                .filter(primitive -> primitive.toString().equals(type.text()))
                .findFirst()
                .orElseThrow();
    }

    /** Returns a class with a wildcard for each argument, as an array of it must be created. */
    static TypeName reifiable(TypeRef.Named type) {
        return parameterized(type, argument -> WildcardTypeName.subtypeOf(Object.class));
    }

    private static TypeName parameterized(TypeRef.Named type, Function<TypeRef, TypeName> argument) {
        List<TypeName> arguments = type.arguments().stream().map(argument).toList();
        TypeRef.Named outer = type.outer();
        if (outer != null) {
            return ((ParameterizedTypeName) parameterized(outer, argument))
                    .nestedClass(type.raw().simpleName(), arguments);
        }
        return arguments.isEmpty()
                ? of(type.raw())
                : ParameterizedTypeName.get(of(type.raw()), arguments.toArray(TypeName[]::new));
    }

    /** Returns the type of a field's column. */
    static TypeName array(Field field) {
        return ArrayTypeName.of(cell(field));
    }

    static TypeName cell(Field field) {
        return field.kind() == Field.Kind.ENTITY ? TypeName.LONG : of(field.type());
    }

    static TypeName erased(TypeRef type) {
        if (type instanceof TypeRef.Array array) {
            return ArrayTypeName.of(erased(array.element()));
        }
        return type instanceof TypeRef.Named named ? of(named.raw()) : of(type);
    }
}
