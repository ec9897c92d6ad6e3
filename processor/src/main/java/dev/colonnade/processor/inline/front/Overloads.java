package dev.colonnade.processor.inline.front;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Picks the method that a call means, and infers its type arguments where the arguments or the target plainly give them. */
final class Overloads {
    private final Types types;
    private final Conversions conversions;

    /** The phases of the language's own search. */
    private enum Phase {
        SUBTYPING,
        BOXING,
        VARIABLE_ARITY
    }

    /**
     * A method as one call uses it.
     *
     * @param parameters one for each argument
     */
    record Choice(ExecutableElement method, List<TypeMirror> parameters, TypeMirror result, boolean spreads) {}

    Overloads(Types types, Conversions conversions) {
        this.types = types;
        this.conversions = conversions;
    }

    /** Returns the most specific method that fits, with types as the receiver's type gives them. */
    Choice choose(
            List<ExecutableElement> candidates,
            Function<ExecutableElement, ExecutableType> typed,
            List<Value> arguments) {
        for (Phase phase : Phase.values()) {
            List<Choice> fitting = candidates.stream()
                    .flatMap(method -> Stream.ofNullable(fit(method, typed.apply(method), arguments, phase)))
                    .toList();
            List<Choice> best = fitting.stream()
                    .filter(choice -> fitting.stream().allMatch(other -> isAsSpecific(choice, other)))
                    .toList();
            if (best.size() == 1) {
                return best.get(0);
            }
            if (!fitting.isEmpty()) {
                break;
            }
        }
        throw Unsupported.unknown("an overload of " + candidates.get(0).getSimpleName());
    }

    private @Nullable Choice fit(ExecutableElement method, ExecutableType type, List<Value> arguments, Phase phase) {
        List<TypeMirror> parameters = new ArrayList<>(type.getParameterTypes());
        if (phase == Phase.VARIABLE_ARITY && method.isVarArgs()) {
            TypeMirror element = ((ArrayType) parameters.remove(parameters.size() - 1)).getComponentType();
            while (parameters.size() < arguments.size()) {
                parameters.add(element);
            }
        }
        boolean fits = parameters.size() == arguments.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> passes(arguments.get(i).type(), parameters.get(i), phase != Phase.SUBTYPING));
        return fits ? new Choice(method, parameters, type.getReturnType(), phase == Phase.VARIABLE_ARITY) : null;
    }

    private boolean passes(TypeMirror argument, TypeMirror parameter, boolean mayBox) {
        if (parameter.getKind() == TypeKind.ERROR) {
            throw Unsupported.unknown(parameter);
        }
        if (argument.getKind().isPrimitive() == parameter.getKind().isPrimitive()) {
            return types.isSubtype(types.erasure(argument), types.erasure(parameter));
        }
        TypeMirror other =
                argument.getKind().isPrimitive() ? conversions.boxed(argument) : conversions.unboxed(argument);
        return mayBox && other != null && types.isSubtype(other, types.erasure(parameter));
    }

    private boolean isAsSpecific(Choice choice, Choice other) {
        return IntStream.range(0, choice.parameters().size())
                .allMatch(i ->
                        passes(choice.parameters().get(i), other.parameters().get(i), false));
    }

    /** Replaces the type variables of a generic call. {@code bound} holds those that the call spells out. */
    Choice infer(Choice choice, List<Value> arguments, @Nullable TypeMirror expected, Map<Element, TypeMirror> bound) {
        // The target goes first, since a List<Object> may be made of strings.
        if (expected != null && choice.result().getKind() == TypeKind.DECLARED) {
            TypeMirror result = supertypeLike(choice.result(), expected);
            if (result != null
                    && ((DeclaredType) expected).getTypeArguments().stream().noneMatch(Overloads::isWildcard)) {
                bind(result, expected, bound);
            }
        }
        for (int i = 0; i < arguments.size(); i++) {
            if (!arguments.get(i).isNull()) {
                bind(
                        choice.parameters().get(i),
                        conversions.boxed(arguments.get(i).type()),
                        bound);
            }
        }
        return new Choice(
                choice.method(),
                choice.parameters().stream()
                        .map(parameter -> substitute(parameter, bound))
                        .toList(),
                substitute(choice.result(), bound),
                choice.spreads());
    }

    /** Keeps the first binding of a variable. A later argument that does not fit it fails its assignment. */
    private void bind(TypeMirror pattern, TypeMirror actual, Map<Element, TypeMirror> bound) {
        if (pattern instanceof TypeVariable variable
                && !isWildcard(actual)
                && !actual.getKind().isPrimitive()) {
            bound.putIfAbsent(variable.asElement(), actual);
        } else if (pattern instanceof WildcardType wildcard) {
            TypeMirror limit =
                    wildcard.getExtendsBound() != null ? wildcard.getExtendsBound() : wildcard.getSuperBound();
            if (limit != null) {
                bind(limit, actual, bound);
            }
        } else if (pattern instanceof ArrayType array && actual instanceof ArrayType given) {
            bind(array.getComponentType(), given.getComponentType(), bound);
        } else if (supertypeLike(actual, pattern) instanceof DeclaredType given) {
            List<? extends TypeMirror> patterns = ((DeclaredType) pattern).getTypeArguments();
            for (int i = 0;
                    i < Math.min(patterns.size(), given.getTypeArguments().size());
                    i++) {
                bind(patterns.get(i), given.getTypeArguments().get(i), bound);
            }
        }
    }

    /** Returns the supertype of a type that has the class of another, or null. */
    @Nullable
    TypeMirror supertypeLike(TypeMirror type, TypeMirror like) {
        if (type.getKind() != TypeKind.DECLARED || like.getKind() != TypeKind.DECLARED) {
            return null;
        }
        if (types.asElement(type).equals(types.asElement(like))) {
            return type;
        }
        return types.directSupertypes(type).stream()
                .flatMap(above -> Stream.ofNullable(supertypeLike(above, like)))
                .findFirst()
                .orElse(null);
    }

    private TypeMirror substitute(TypeMirror type, Map<Element, TypeMirror> bound) {
        if (type instanceof TypeVariable variable) {
            return bound.getOrDefault(variable.asElement(), type);
        }
        if (type instanceof ArrayType array) {
            return types.getArrayType(substitute(array.getComponentType(), bound));
        }
        if (type instanceof WildcardType wildcard) {
            TypeMirror upper = wildcard.getExtendsBound();
            TypeMirror lower = wildcard.getSuperBound();
            return types.getWildcardType(
                    upper == null ? null : substitute(upper, bound), lower == null ? null : substitute(lower, bound));
        }
        if (type instanceof DeclaredType declared
                && !declared.getTypeArguments().isEmpty()) {
            return types.getDeclaredType(
                    (TypeElement) declared.asElement(),
                    declared.getTypeArguments().stream()
                            .map(argument -> substitute(argument, bound))
                            .toArray(TypeMirror[]::new));
        }
        return type;
    }

    private static boolean isWildcard(TypeMirror type) {
        return type.getKind() == TypeKind.WILDCARD;
    }
}
