package dev.colonnade.processor.inline.front;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.read.Mirrors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jspecify.annotations.Nullable;

/** Reads calls of methods and constructors. */
final class CallReader {
    /** The classes whose static methods from primitives to a primitive have no effect, but for those below. */
    private static final Pattern MATHS = Pattern.compile("java\\.lang\\.(Math|StrictMath|Float|Double|Integer|Long)");

    private static final Pattern WITH_EFFECT =
            Pattern.compile("random|clamp|.*Exact|(floor|ceil)(Div|Mod)|(divide|remainder)Unsigned");

    private final Context context;

    CallReader(Context context) {
        this.context = context;
    }

    Value call(MethodInvocationTree tree, @Nullable TypeMirror expected) {
        TypeElement from = context.names.owner();
        if (!(tree.getMethodSelect() instanceof MemberSelectTree select)) {
            String name = ((IdentifierTree) tree.getMethodSelect()).getName().toString();
            Names.Found found = context.names.methods(name);
            return call(found.methods(), name, from.equals(found.in()) ? context.self : null, tree, expected);
        }
        String name = select.getIdentifier().toString();
        TypeElement qualifier = context.variables.qualifyingClass(select.getExpression());
        Value receiver = qualifier == null ? context.expressions.read(select.getExpression()) : null;
        Value optional = new OptionalReader(context).read(qualifier, receiver, name, tree, expected);
        if (optional != null) {
            return optional;
        }
        TypeElement owner = receiver == null ? Objects.requireNonNull(qualifier) : context.classOf(receiver);
        return call(context.members.methods(owner, name, from), name, receiver, tree, expected);
    }

    private Value call(
            List<ExecutableElement> methods,
            String name,
            @Nullable Value receiver,
            MethodInvocationTree tree,
            @Nullable TypeMirror expected) {
        List<Value> arguments = arguments(methods, typing(receiver), tree.getArguments());
        context.at(tree.getMethodSelect());
        List<TypeMirror> typeArguments =
                tree.getTypeArguments().stream().map(context.names::type).toList();
        return invoke(methods, name, receiver, arguments, typeArguments, expected);
    }

    /** Calls a method on arguments that have been evaluated. */
    Value invoke(TypeElement owner, String name, @Nullable Value receiver, List<Value> arguments) {
        return invoke(
                context.members.methods(owner, name, context.names.owner()),
                name,
                receiver,
                arguments,
                List.of(),
                null);
    }

    private Value invoke(
            List<ExecutableElement> methods,
            String name,
            @Nullable Value receiver,
            List<Value> arguments,
            List<TypeMirror> typeArguments,
            @Nullable TypeMirror expected) {
        if (methods.isEmpty()) {
            throw Unsupported.unknown(name);
        }
        Overloads.Choice choice = context.overloads.choose(methods, typing(receiver), arguments);
        ExecutableElement method = choice.method();
        if (method.isVarArgs() && method.getModifiers().contains(Modifier.NATIVE)) {
            throw new Unsupported("calls a method handle or a variable handle");
        }
        boolean isGeneric = !method.getTypeParameters().isEmpty();
        if (isGeneric) {
            Map<Element, TypeMirror> bound = new HashMap<>();
            List<? extends TypeVariable> variables =
                    typing(receiver).apply(method).getTypeVariables();
            for (int i = 0; i < typeArguments.size(); i++) {
                bound.put(variables.get(i).asElement(), typeArguments.get(i));
            }
            choice = context.overloads.infer(choice, arguments, expected, bound);
        }
        List<Expr> operands = new ArrayList<>();
        if (!Members.isStatic(method)) {
            if (receiver == null) {
                throw new Unsupported("calls a method of an enclosing object, or of one that is being constructed");
            }
            operands.add(receiver.atom());
        }
        Member member = describe(choice, binding(method), lookup(methods, choice, isGeneric));
        Value ofEntity = ofEntity(member, operands, arguments);
        if (ofEntity != null) {
            return ofEntity;
        }
        if (member.key().equals(Member.key(member.owner(), "equals", List.of(Object.class.getName())))
                && Members.ownerOf(method).getKind() == ElementKind.RECORD
                && arguments.get(0).atom().type().equals(operands.get(0).type())) {
            // As an Object, the argument would have to exist.
            return context.let(
                    name,
                    Op.CALL,
                    choice.result(),
                    member,
                    List.of(operands.get(0), arguments.get(0).atom()));
        }
        operands.addAll(pass(arguments, choice));
        if (member.owner().qualifiedName().equals(Objects.class.getName())
                && name.equals("requireNonNull")
                && operands.stream().skip(1).allMatch(message -> message.type().equals(IrTypes.STRING))) {
            Expr[] message = operands.stream().skip(1).toArray(Expr[]::new);
            context.code.branch(
                    context.code.let("", Apply.isNull(operands.get(0))),
                    () -> context.code.fail(NullPointerException.class, message));
            return new Value(operands.get(0), choice.result());
        }
        Op op = isPure(method, member) ? Op.PURE_CALL : Op.CALL;
        return context.let(name, op, Context.upperBound(choice.result()), member, operands);
    }

    Value construct(NewClassTree tree, @Nullable TypeMirror expected) {
        if (tree.getClassBody() != null) {
            throw new Unsupported("has an anonymous class");
        }
        TypeMirror type = tree.getIdentifier() instanceof ParameterizedTypeTree generic
                        && generic.getTypeArguments().isEmpty()
                ? context.names.classOf(generic.getType()).asType()
                : context.names.type(tree.getIdentifier());
        return construct(type, tree.getArguments(), tree, expected);
    }

    Value construct(TypeMirror type, List<? extends ExpressionTree> trees, Tree whole, @Nullable TypeMirror expected) {
        List<Value> arguments = arguments(constructors(type), typing(type), trees);
        context.at(whole);
        return construct(type, arguments, expected);
    }

    /** Makes an object. For a diamond, the type has the class's own variables as its arguments. */
    Value construct(TypeMirror type, List<Value> arguments, @Nullable TypeMirror expected) {
        List<ExecutableElement> constructors = constructors(type);
        Overloads.Choice found = context.overloads.choose(constructors, typing(type), arguments);
        Overloads.Choice choice = context.overloads.infer(
                new Overloads.Choice(found.method(), found.parameters(), type, found.spreads()),
                arguments,
                expected,
                new HashMap<>());
        Member member = describe(choice, Member.Binding.STATIC, lookup(constructors, choice, false));
        String hint = Words.decapitalized(member.owner().simpleName());
        return context.let(hint, Op.NEW, choice.result(), member, pass(arguments, choice));
    }

    /** A call that spreads its arguments has no key, so that it stays a call and javac packs them. */
    private Member describe(Overloads.Choice choice, Member.Binding binding, Member.Lookup lookup) {
        Member member = context.members.describe(choice.method(), binding, lookup);
        return choice.spreads() ? member.withKey("") : member;
    }

    private List<ExecutableElement> constructors(TypeMirror type) {
        TypeElement element = Objects.requireNonNull(Mirrors.element(type));
        if (element.getNestingKind().isNested()
                && !Members.isStatic(element)
                && element.getKind() == ElementKind.CLASS) {
            throw new Unsupported("makes an object of an inner class");
        }
        return context.members.constructors(element, context.names.owner());
    }

    private Function<ExecutableElement, ExecutableType> typing(@Nullable Value receiver) {
        return receiver == null ? method -> (ExecutableType) method.asType() : typing(receiver.type());
    }

    private Function<ExecutableElement, ExecutableType> typing(TypeMirror site) {
        return method -> (ExecutableType) context.typeIn(site, method);
    }

    /** An argument's type may depend on its parameter, which is known beforehand if all candidates agree on it. */
    private List<Value> arguments(
            List<ExecutableElement> methods,
            Function<ExecutableElement, ExecutableType> typing,
            List<? extends ExpressionTree> trees) {
        List<ExecutableElement> possible = methods.stream()
                .filter(method -> method.isVarArgs() || method.getParameters().size() == trees.size())
                .toList();
        boolean isKnown = possible.size() == 1
                && !possible.get(0).isVarArgs()
                && possible.get(0).getTypeParameters().isEmpty();
        List<Value> values = new ArrayList<>();
        for (ExpressionTree tree : trees) {
            TypeMirror parameter =
                    isKnown ? typing.apply(possible.get(0)).getParameterTypes().get(values.size()) : null;
            if (parameter != null && Mirrors.is(parameter, Object.class.getName())) {
                // Its own type still matters to Entity.equals.
                values.add(context.expressions.read(tree, parameter));
            } else if (parameter != null && Conversions.isDenotable(parameter)) {
                values.add(context.expressions.as(tree, parameter));
            } else {
                values.add(context.switches.withoutTarget(tree));
            }
        }
        return values;
    }

    private List<Expr> pass(List<Value> arguments, Overloads.Choice choice) {
        List<Expr> passed = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            passed.add(context.conversions
                    .assign(arguments.get(i), choice.parameters().get(i))
                    .atom());
        }
        return passed;
    }

    private static Member.Binding binding(ExecutableElement method) {
        if (Members.isStatic(method)) {
            return Member.Binding.STATIC;
        }
        return method.getModifiers().contains(Modifier.FINAL)
                        || method.getModifiers().contains(Modifier.PRIVATE)
                        || Members.ownerOf(method).getModifiers().contains(Modifier.FINAL)
                ? Member.Binding.FINAL
                : Member.Binding.VIRTUAL;
    }

    private static Member.Lookup lookup(
            List<ExecutableElement> candidates, Overloads.Choice choice, boolean isGeneric) {
        if (isGeneric || choice.spreads()) {
            return Member.Lookup.BY_CONTEXT;
        }
        return candidates.size() > 1 || choice.method().isVarArgs()
                ? Member.Lookup.BY_ARGUMENTS
                : Member.Lookup.BY_NAME;
    }

    private static boolean isPure(ExecutableElement method, Member member) {
        return member.isStatic()
                && MATHS.matcher(member.owner().qualifiedName()).matches()
                && !WITH_EFFECT.matcher(member.name()).matches()
                && method.getReturnType().getKind().isPrimitive()
                && method.getParameters().stream()
                        .allMatch(parameter -> parameter.asType().getKind().isPrimitive());
    }

    /** Returns the value of one of {@code Entity}'s methods in terms of its id, or null for any other. */
    private @Nullable Value ofEntity(Member method, List<Expr> receiver, List<Value> arguments) {
        if (!method.owner().equals(IrTypes.ENTITY.raw())) {
            return null;
        }
        Builder code = context.code;
        TypeMirror id = context.conversions.primitive(TypeKind.LONG);
        if (method.name().equals("of")) {
            TypeMirror entity =
                    Objects.requireNonNull(context.members.type(Api.ENTITY)).asType();
            Expr given = context.conversions.assign(arguments.get(0), id).atom();
            return context.let("entity", Op.MAKE, entity, null, List.of(given));
        }
        if (method.name().equals(Shape.ID)) {
            return new Value(code.let("", Shape.part(receiver.get(0), Shape.ID)), id);
        }
        if (!method.name().equals("equals") || !arguments.get(0).atom().type().equals(IrTypes.ENTITY)) {
            return null;
        }
        Expr other = arguments.get(0).atom();
        Local own = code.let("", Shape.part(receiver.get(0), Shape.ID));
        Local same = code.choose(
                "same",
                IrTypes.BOOLEAN,
                code.let("", Apply.isNull(other)),
                () -> Constant.FALSE,
                () -> code.let(Op.EQUAL, IrTypes.BOOLEAN, own, code.let("", Shape.part(other, Shape.ID))));
        return new Value(same, context.conversions.primitive(TypeKind.BOOLEAN));
    }
}
