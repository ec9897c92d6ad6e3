package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.TypeRef;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The types that the compiler itself knows. */
public final class IrTypes {
    public static final TypeRef VOID = new TypeRef.Primitive("void");
    public static final TypeRef BOOLEAN = new TypeRef.Primitive("boolean");
    public static final TypeRef BYTE = new TypeRef.Primitive("byte");
    public static final TypeRef SHORT = new TypeRef.Primitive("short");
    public static final TypeRef CHAR = new TypeRef.Primitive("char");
    public static final TypeRef INT = new TypeRef.Primitive("int");
    public static final TypeRef LONG = new TypeRef.Primitive("long");
    public static final TypeRef FLOAT = new TypeRef.Primitive("float");
    public static final TypeRef DOUBLE = new TypeRef.Primitive("double");
    public static final TypeRef.Named OBJECT = named(Object.class);
    public static final TypeRef.Named STRING = named(String.class);
    public static final TypeRef.Named ENTITY = named(Api.PACKAGE, "Entity");
    public static final ClassRef OPTIONAL = named(Optional.class).raw();

    private static final Map<String, TypeRef> UNBOXED = Map.of(
            Boolean.class.getName(), BOOLEAN,
            Byte.class.getName(), BYTE,
            Short.class.getName(), SHORT,
            Character.class.getName(), CHAR,
            Integer.class.getName(), INT,
            Long.class.getName(), LONG,
            Float.class.getName(), FLOAT,
            Double.class.getName(), DOUBLE);

    private IrTypes() {}

    public static TypeRef.Named named(ClassRef type, TypeRef... arguments) {
        return new TypeRef.Named(type, List.of(arguments), false, arguments.length > 0, null);
    }

    public static TypeRef.Named named(Class<?> topLevel) {
        return named(topLevel.getPackageName(), topLevel.getSimpleName());
    }

    public static TypeRef.Named named(String packageName, String simpleName) {
        return named(new ClassRef(packageName, List.of(simpleName), ClassRef.Access.PUBLIC));
    }

    /** Returns the type of a constant. */
    public static TypeRef of(Object value) {
        return UNBOXED.getOrDefault(value.getClass().getName(), STRING);
    }

    /** Returns the primitive in a box, or null for any other class. */
    public static @Nullable TypeRef unboxed(ClassRef type) {
        return UNBOXED.get(type.qualifiedName());
    }

    public static boolean isPrimitive(TypeRef type) {
        return type instanceof TypeRef.Primitive;
    }

    /** Returns whether it is one of the two types in which whole numbers are worked out. */
    public static boolean isWhole(TypeRef type) {
        return type.equals(INT) || type.equals(LONG);
    }

    public static boolean isFloating(TypeRef type) {
        return type.equals(FLOAT) || type.equals(DOUBLE);
    }

    public static ClassRef classOf(TypeRef type) {
        return ((TypeRef.Named) type).raw();
    }
}
