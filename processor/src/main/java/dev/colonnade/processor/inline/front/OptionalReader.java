package dev.colonnade.processor.inline.front;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.inline.ir.Stmt.Throw;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.read.Mirrors;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the methods of {@code Optional} as branches on whether it is present, with their lambdas in line. */
final class OptionalReader {
    private final Context context;
    private final Builder code;

    OptionalReader(Context context) {
        this.context = context;
        code = context.code;
    }

    /** Returns the value of a call, or null, with nothing read, if the call is not one of these. */
    @Nullable
    Value read(
            @Nullable TypeElement qualifier,
            @Nullable Value receiver,
            String name,
            MethodInvocationTree call,
            @Nullable TypeMirror expected) {
        List<? extends ExpressionTree> arguments = call.getArguments();
        TypeMirror wanted = call.getTypeArguments().isEmpty()
                ? expected == null ? null : contentOf(expected)
                : context.names.type(call.getTypeArguments().get(0));
        if (receiver == null) {
            return context.members.known(Optional.class).equals(qualifier) ? make(name, arguments, wanted) : null;
        }
        TypeMirror content = contentOf(receiver.type());
        if (content == null) {
            return null;
        }
        context.at(call.getMethodSelect());
        if (name.equals("orElse")) {
            Value other = context.expressions.as(arguments.get(0), content);
            return choose(receiver, content, Function.identity(), () -> other);
        }
        if (arguments.isEmpty()) {
            return ask(receiver, name, content);
        }
        return arguments.stream().allMatch(this::isFunction) ? withFunction(receiver, name, arguments, wanted) : null;
    }

    private @Nullable Value make(String name, List<? extends ExpressionTree> arguments, @Nullable TypeMirror wanted) {
        if (name.equals("empty")) {
            return wanted == null ? null : empty(wanted);
        }
        Value given = context.expressions.read(arguments.get(0), wanted);
        Value value =
                context.conversions.assign(given, wanted == null ? context.conversions.boxed(given.type()) : wanted);
        if (name.equals("of")) {
            code.failIfNull(value.atom());
            return wrap(Constant.TRUE, value);
        }
        return ofNullable(value);
    }

    private @Nullable Value ask(Value optional, String name, TypeMirror content) {
        TypeMirror truth = context.conversions.primitive(TypeKind.BOOLEAN);
        switch (name) {
            case "isPresent" -> {
                return new Value(isPresent(optional), truth);
            }
            case "isEmpty" -> {
                return new Value(code.let("", Apply.not(isPresent(optional))), truth);
            }
            case "get", "orElseThrow" -> {
                code.branch(
                        isPresent(optional),
                        () -> {},
                        () -> code.fail(java.util.NoSuchElementException.class, Constant.of("No value present")));
                return content(optional, content);
            }
            default -> {
                return null;
            }
        }
    }

    private @Nullable Value withFunction(
            Value optional, String name, List<? extends ExpressionTree> functions, @Nullable TypeMirror wanted) {
        TypeMirror content = Objects.requireNonNull(contentOf(optional.type()));
        ExpressionTree function = functions.get(0);
        return switch (name) {
            case "orElseGet" ->
                choose(optional, content, Function.identity(), () -> apply(function, List.of(), content));
            case "or" ->
                choose(optional, optional.type(), value -> optional, () -> apply(function, List.of(), optional.type()));
            case "filter" -> {
                TypeMirror truth = context.conversions.primitive(TypeKind.BOOLEAN);
                Value passes = choose(
                        optional,
                        truth,
                        value -> apply(function, List.of(value), truth),
                        () -> context.conversions.constant(false, ""));
                yield wrap(passes.atom(), content(optional, content));
            }
            case "map", "flatMap" -> {
                Expr present = isPresent(optional);
                ExpressionReader.Arm mapped = context.expressions.arm(() -> map(optional, function, name, wanted));
                TypeMirror type = mapped.value().type();
                yield context.expressions.choose(
                        present,
                        mapped,
                        context.expressions.arm(() -> empty(Objects.requireNonNull(contentOf(type)))),
                        type);
            }
            case "orElseThrow" -> {
                code.branch(
                        isPresent(optional),
                        () -> {},
                        () -> code.add(
                                new Throw(apply(function, List.of(), null).atom(), code.place())));
                yield content(optional, content);
            }
            case "ifPresent", "ifPresentOrElse" -> {
                TypeMirror none = context.types.getNoType(TypeKind.VOID);
                code.branch(
                        isPresent(optional),
                        () -> apply(function, List.of(content(optional, content)), none),
                        () -> functions.stream().skip(1).forEach(otherwise -> apply(otherwise, List.of(), none)));
                yield new Value(Constant.undefined(IrTypes.VOID), none);
            }
            default -> null;
        };
    }

    private Value map(Value optional, ExpressionTree function, String name, @Nullable TypeMirror wanted) {
        List<Value> argument = List.of(content(optional, Objects.requireNonNull(contentOf(optional.type()))));
        if (name.equals("map")) {
            Value result = apply(function, argument, wanted);
            return ofNullable(context.conversions.assign(
                    result, wanted == null ? context.conversions.boxed(result.type()) : wanted));
        }
        Value result = apply(function, argument, wanted == null ? null : optionalOf(wanted));
        code.failIfNull(result.atom());
        return result;
    }

    private Value choose(Value optional, TypeMirror type, Function<Value, Value> present, Supplier<Value> absent) {
        TypeMirror content = Objects.requireNonNull(contentOf(optional.type()));
        return context.expressions.choose(
                isPresent(optional),
                context.expressions.arm(() -> present.apply(content(optional, content))),
                context.expressions.arm(absent),
                type);
    }

    /** A reference to a method of an object is taken only where evaluating that object later changes nothing. */
    private boolean isFunction(ExpressionTree tree) {
        return ExpressionReader.bare(tree) instanceof LambdaExpressionTree
                || (ExpressionReader.bare(tree) instanceof MemberReferenceTree reference
                        && (context.variables.qualifyingClass(reference.getQualifierExpression()) != null
                                || (reference.getQualifierExpression() instanceof IdentifierTree name
                                        && context.local(name.getName().toString()) != null)));
    }

    private Value apply(ExpressionTree tree, List<Value> arguments, @Nullable TypeMirror expected) {
        if (ExpressionReader.bare(tree) instanceof LambdaExpressionTree lambda) {
            return context.scoped(() -> {
                for (int i = 0; i < arguments.size(); i++) {
                    VariableTree parameter = lambda.getParameters().get(i);
                    TypeMirror type = StatementReader.isInferred(parameter)
                            ? arguments.get(i).type()
                            : context.names.type(parameter.getType());
                    Expr value =
                            context.conversions.assign(arguments.get(i), type).atom();
                    code.assign(context.declare(parameter.getName(), type, null), value);
                }
                return body(lambda.getBody(), expected);
            });
        }
        MemberReferenceTree reference = (MemberReferenceTree) ExpressionReader.bare(tree);
        TypeElement owner = context.variables.qualifyingClass(reference.getQualifierExpression());
        String name = reference.getName().toString();
        if (owner == null) {
            Value object = context.expressions.read(reference.getQualifierExpression());
            return context.calls.invoke(context.classOf(object), name, object, arguments);
        }
        if (reference.getMode() == MemberReferenceTree.ReferenceMode.NEW) {
            return context.calls.construct(owner.asType(), arguments, null);
        }
        boolean isStatic = context.members.methods(owner, name, context.names.owner()).stream()
                .anyMatch(method ->
                        Members.isStatic(method) && method.getParameters().size() == arguments.size());
        return isStatic || arguments.isEmpty()
                ? context.calls.invoke(owner, name, null, arguments)
                : context.calls.invoke(
                        owner,
                        name,
                        context.conversions.assign(arguments.get(0), context.types.erasure(owner.asType())),
                        List.of());
    }

    private Value body(Tree body, @Nullable TypeMirror expected) {
        boolean isVoid = expected != null && expected.getKind() == TypeKind.VOID;
        if (body instanceof ExpressionTree expression) {
            return isVoid || expected == null
                    ? context.switches.withoutTarget(expression)
                    : context.expressions.read(expression, expected);
        }
        return context.statements.lambda((BlockTree) body, expected);
    }

    private Expr isPresent(Value optional) {
        return code.let("", Shape.part(optional.atom(), Shape.PRESENT));
    }

    private Value content(Value optional, TypeMirror type) {
        return new Value(code.let("", Shape.part(optional.atom(), Shape.VALUE)), type);
    }

    private Value empty(TypeMirror content) {
        return wrap(Constant.FALSE, new Value(Constant.undefined(Conversions.ref(content)), content));
    }

    private Value ofNullable(Value value) {
        return wrap(code.let("", Apply.not(code.let("", Apply.isNull(value.atom())))), value);
    }

    private Value wrap(Expr present, Value value) {
        return context.let("optional", Op.MAKE, optionalOf(value.type()), null, List.of(present, value.atom()));
    }

    private TypeMirror optionalOf(TypeMirror content) {
        return context.types.getDeclaredType(context.members.known(Optional.class), content);
    }

    /** Returns what an {@code Optional} holds, or null for any other type, or if it is raw or has a wildcard. */
    private static @Nullable TypeMirror contentOf(TypeMirror type) {
        TypeMirror content = Mirrors.is(type, Api.OPTIONAL) ? Mirrors.argument(type) : null;
        return content == null || content.getKind() == TypeKind.WILDCARD ? null : content;
    }
}
