package dev.colonnade.processor.inline.front;

import dev.colonnade.processor.inline.ir.Arithmetic;
import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.read.Mirrors;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Java's conversions and promotions, each of which becomes an operation of its own. */
final class Conversions {
    private final Types types;
    private final Members members;
    private final Builder code;

    Conversions(Types types, Members members, Builder code) {
        this.types = types;
        this.members = members;
        this.code = code;
    }

    /** Returns a type in the intermediate form, if generated code can spell it. */
    static TypeRef ref(TypeMirror type) {
        requireDenotable(type);
        return Mirrors.typeRef(type);
    }

    static boolean isDenotable(TypeMirror type) {
        try {
            requireDenotable(type);
            return true;
        } catch (Unsupported unsupported) {
            return false;
        }
    }

    private static void requireDenotable(TypeMirror type) {
        if (Mirrors.isMissing(type)) {
            throw Unsupported.unknown(type);
        }
        switch (type.getKind()) {
            case DECLARED -> ((DeclaredType) type).getTypeArguments().forEach(Conversions::requireDenotable);
            case ARRAY -> requireDenotable(((ArrayType) type).getComponentType());
            case WILDCARD -> {
                WildcardType wildcard = (WildcardType) type;
                Stream.of(wildcard.getExtendsBound(), wildcard.getSuperBound())
                        .filter(Objects::nonNull)
                        .forEach(Conversions::requireDenotable);
            }
            default -> {
                if (!type.getKind().isPrimitive() && type.getKind() != TypeKind.VOID) {
                    throw new Unsupported("has a value whose type is a type variable, or cannot be written down");
                }
            }
        }
    }

    TypeMirror primitive(TypeKind kind) {
        return types.getPrimitiveType(kind);
    }

    boolean isString(TypeMirror type) {
        return Mirrors.is(type, String.class.getName());
    }

    /** Returns a constant's value, named after its field unless the name is empty. */
    Value constant(Object value, String name) {
        TypeRef type = IrTypes.of(value);
        TypeMirror mirror = value instanceof String
                ? members.known(String.class).asType()
                : primitive(TypeKind.valueOf(type.text().toUpperCase(Locale.ROOT)));
        return new Value(new Constant(type, value, name), mirror, value);
    }

    /** Applies an operation on primitives, and works it out if they are constants. */
    Value apply(Op op, TypeMirror type, Value... operands) {
        List<Object> constants = Stream.of(operands)
                .flatMap(operand -> Stream.ofNullable(operand.constant()))
                .toList();
        Object constant = constants.size() == operands.length ? Arithmetic.apply(op, ref(type), constants) : null;
        if (constant instanceof Boolean) {
            return constant(constant, "");
        }
        Expr[] atoms = Stream.of(operands).map(Value::atom).toArray(Expr[]::new);
        return new Value(code.let(op, ref(type), atoms), type, constant);
    }

    /** Returns the primitive that a type is or holds, or null. */
    @Nullable
    TypeMirror unboxed(TypeMirror type) {
        TypeElement element = Mirrors.element(type);
        if (element == null) {
            return type.getKind().isPrimitive() ? primitive(type.getKind()) : null;
        }
        return IrTypes.unboxed(Mirrors.classRef(element)) == null ? null : types.unboxedType(type);
    }

    TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? types.boxedClass((PrimitiveType) type).asType()
                : type;
    }

    boolean isNumeric(TypeMirror type) {
        TypeMirror primitive = unboxed(type);
        return primitive != null && primitive.getKind() != TypeKind.BOOLEAN;
    }

    /** Returns the type in which numbers of these types are worked out. */
    TypeMirror promoted(TypeMirror... operands) {
        List<TypeKind> kinds = Stream.of(operands)
                .map(type -> requirePrimitive(type).getKind())
                .toList();
        return primitive(Stream.of(TypeKind.BOOLEAN, TypeKind.DOUBLE, TypeKind.FLOAT, TypeKind.LONG)
                .filter(kinds::contains)
                .findFirst()
                .orElse(TypeKind.INT));
    }

    /** Returns the type of a {@code ?:} or a switch that chooses between these values, where nothing else decides it. */
    TypeMirror common(List<Value> choices) {
        List<Value> typed = choices.stream().filter(choice -> !choice.isNull()).toList();
        if (typed.isEmpty()) {
            throw new Unsupported("chooses between values that have no type");
        }
        if (choices.stream()
                .allMatch(choice -> types.isSameType(choice.type(), typed.get(0).type()))) {
            return typed.get(0).type();
        }
        if (arePrimitivesOfOneSort(choices)) {
            return commonPrimitive(choices);
        }
        List<TypeMirror> references =
                typed.stream().map(choice -> boxed(choice.type())).toList();
        return references.stream()
                .filter(widest -> references.stream().allMatch(type -> types.isSubtype(type, widest)))
                .findFirst()
                .orElseThrow(() -> new Unsupported("chooses between values of unrelated types"));
    }

    /** Returns whether all are numbers or all are booleans, boxed or not. */
    boolean arePrimitivesOfOneSort(List<Value> choices) {
        return choices.stream().allMatch(choice -> isNumeric(choice.type()))
                || choices.stream().allMatch(choice -> unboxed(choice.type()) != null && !isNumeric(choice.type()));
    }

    private TypeMirror commonPrimitive(List<Value> choices) {
        for (TypeKind narrow : List.of(TypeKind.BYTE, TypeKind.SHORT, TypeKind.CHAR)) {
            TypeMirror type = primitive(narrow);
            if (choices.stream()
                            .anyMatch(choice -> requirePrimitive(choice.type()).getKind() == narrow)
                    && choices.stream()
                            .allMatch(choice -> types.isSubtype(requirePrimitive(choice.type()), type)
                                    || (choice.constant() instanceof Integer && fits(choice, type)))) {
                return type;
            }
        }
        return promoted(choices.stream().map(Value::type).toArray(TypeMirror[]::new));
    }

    private static boolean fits(Value value, TypeMirror narrow) {
        Object constant = value.constant();
        return constant != null
                && Stream.of(TypeKind.BYTE, TypeKind.SHORT, TypeKind.CHAR).anyMatch(narrow.getKind()::equals)
                && (constant instanceof Integer || constant instanceof Short || constant instanceof Character)
                && Arithmetic.convert(Arithmetic.convert(constant, ref(narrow)), IrTypes.of(constant))
                        .equals(constant);
    }

    /** Converts as an assignment does. The check keeps a wrongly inferred type out of generated code. */
    Value assign(Value value, TypeMirror target) {
        TypeMirror primitive = unboxed(target);
        if (primitive != null && fits(value, primitive)) {
            return cast(cast(value, primitive), target);
        }
        if (!types.isAssignable(value.type(), target)) {
            throw new Unsupported("has a value whose type the processor does not work out");
        }
        return cast(value, target);
    }

    /** Converts as a cast does. */
    Value cast(Value value, TypeMirror target) {
        TypeRef to = ref(target);
        if (value.isNull() && !target.getKind().isPrimitive()) {
            return new Value(Constant.nullOf(to), target);
        }
        if (value.atom().type().equals(to)) {
            return new Value(value.atom(), target, value.constant());
        }
        if (target.getKind().isPrimitive()) {
            return value.type().getKind().isPrimitive()
                    ? apply(Op.CONVERT, target, value)
                    : cast(unbox(unboxed(value.type()) == null ? cast(value, boxed(target)) : value), target);
        }
        if (value.type().getKind().isPrimitive()) {
            TypeMirror box = boxed(value.type());
            return cast(new Value(code.let(Op.MAKE, ref(box), value.atom()), box), target);
        }
        return new Value(
                code.let(types.isSubtype(value.type(), target) ? Op.WIDEN : Op.CAST, to, value.atom()), target);
    }

    private Value unbox(Value box) {
        return new Value(code.let("", Shape.part(box.atom(), Shape.VALUE)), requirePrimitive(box.type()));
    }

    private TypeMirror requirePrimitive(TypeMirror type) {
        TypeMirror primitive = unboxed(type);
        if (primitive == null) {
            throw new Unsupported("has an operand that is no primitive");
        }
        return primitive;
    }
}
