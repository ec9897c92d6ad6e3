package dev.colonnade.processor.inline.front;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads expressions. Each operation becomes a statement, in the order in which Java evaluates them. */
final class ExpressionReader {
    private final Context context;

    /** One alternative of a choice: the code that works out its value, and that value. */
    record Arm(List<Stmt> code, Value value) {}

    ExpressionReader(Context context) {
        this.context = context;
    }

    static ExpressionTree bare(ExpressionTree tree) {
        return tree instanceof ParenthesizedTree inner ? bare(inner.getExpression()) : tree;
    }

    /** Reads an expression that is assigned to a type. */
    Value as(ExpressionTree tree, TypeMirror type) {
        return context.conversions.assign(read(tree, type), type);
    }

    Expr condition(ExpressionTree tree) {
        return context.conversions
                .assign(read(tree), context.conversions.primitive(TypeKind.BOOLEAN))
                .atom();
    }

    Value read(ExpressionTree tree) {
        return read(tree, null);
    }

    /** Reads an expression. {@code expected} is the type that it is assigned or passed to, if that is known. */
    Value read(ExpressionTree written, @Nullable TypeMirror expected) {
        ExpressionTree tree = bare(written);
        if (tree instanceof LiteralTree literal) {
            return literal.getValue() == null
                    ? new Value(Constant.nullOf(IrTypes.OBJECT), context.types.getNullType())
                    : context.conversions.constant(literal.getValue(), "");
        }
        if (VariableReader.targetOf(tree) != null) {
            return context.variables.assignment(tree);
        }
        return switch (tree.getKind()) {
            case IDENTIFIER, MEMBER_SELECT, ARRAY_ACCESS -> context.variables.read(tree);
            case METHOD_INVOCATION -> context.calls.call((MethodInvocationTree) tree, expected);
            case NEW_CLASS -> context.calls.construct((NewClassTree) tree, expected);
            case NEW_ARRAY -> newArray((NewArrayTree) tree, expected);
            case CONDITIONAL_EXPRESSION -> conditional((ConditionalExpressionTree) tree, expected);
            case CONDITIONAL_AND, CONDITIONAL_OR -> shortCircuit((BinaryTree) tree);
            case SWITCH_EXPRESSION -> context.switches.expression((SwitchExpressionTree) tree, expected);
            case TYPE_CAST -> cast((TypeCastTree) tree);
            case INSTANCE_OF -> instanceOf((InstanceOfTree) tree);
            case UNARY_PLUS, UNARY_MINUS, BITWISE_COMPLEMENT, LOGICAL_COMPLEMENT -> unary((UnaryTree) tree);
            default -> {
                if (!(tree instanceof BinaryTree binary)) {
                    throw Unsupported.construct(tree);
                }
                yield binary(tree.getKind().name(), read(binary.getLeftOperand()), binary.getRightOperand(), tree);
            }
        };
    }

    Arm arm(Supplier<Value> reading) {
        List<Value> value = new ArrayList<>();
        List<Stmt> code = context.code.collect(() -> value.add(reading.get()));
        return new Arm(code, value.get(0));
    }

    private Value cast(TypeCastTree tree) {
        Value value = read(tree.getExpression());
        context.at(tree);
        return context.conversions.cast(value, context.names.type(tree.getType()));
    }

    private Value unary(UnaryTree tree) {
        Value operand = read(tree.getExpression());
        TypeMirror type = context.conversions.promoted(operand.type());
        Value promoted = context.conversions.cast(operand, type);
        return switch (tree.getKind()) {
            case UNARY_MINUS -> context.conversions.apply(Op.NEGATE, type, promoted);
            case BITWISE_COMPLEMENT -> context.conversions.apply(Op.COMPLEMENT, type, promoted);
            case LOGICAL_COMPLEMENT -> context.conversions.apply(Op.NOT, type, promoted);
            default -> promoted;
        };
    }

    /** Applies the operator that javac names so. A boxed left operand is unboxed before the right one is evaluated. */
    Value binary(String operator, Value left, ExpressionTree rightTree, Tree whole) {
        Conversions conversions = context.conversions;
        Op op = operator(operator);
        Arm right = arm(() -> read(rightTree));
        TypeMirror rightType = right.value().type();
        boolean joins = op == Op.ADD && (conversions.isString(left.type()) || conversions.isString(rightType));
        boolean comparesObjects = (op == Op.EQUAL || op == Op.NOT_EQUAL)
                && !left.type().getKind().isPrimitive()
                && !rightType.getKind().isPrimitive();
        if (joins || comparesObjects) {
            context.code.addAll(right.code());
            context.at(whole);
            return joins ? concat(left, right.value()) : identical(op, left, right.value());
        }
        TypeMirror type =
                op.shifts() ? conversions.promoted(left.type()) : conversions.promoted(left.type(), rightType);
        Value first = conversions.cast(left, type);
        context.code.addAll(right.code());
        context.at(whole);
        Value second = conversions.cast(right.value(), op.shifts() ? conversions.promoted(rightType) : type);
        if (op.shifts()) {
            second = conversions.cast(second, conversions.primitive(TypeKind.INT));
        }
        return conversions.apply(op, op.compares() ? conversions.primitive(TypeKind.BOOLEAN) : type, first, second);
    }

    private static Op operator(String kind) {
        return switch (kind) {
            case "PLUS" -> Op.ADD;
            case "MINUS" -> Op.SUBTRACT;
            case "LEFT_SHIFT" -> Op.SHIFT_LEFT;
            case "RIGHT_SHIFT" -> Op.SHIFT_RIGHT;
            case "UNSIGNED_RIGHT_SHIFT" -> Op.SHIFT_RIGHT_UNSIGNED;
            case "LESS_THAN" -> Op.LESS;
            case "LESS_THAN_EQUAL" -> Op.AT_MOST;
            case "GREATER_THAN" -> Op.GREATER;
            case "GREATER_THAN_EQUAL" -> Op.AT_LEAST;
            case "EQUAL_TO" -> Op.EQUAL;
            case "NOT_EQUAL_TO" -> Op.NOT_EQUAL;
            default -> Op.valueOf(kind);
        };
    }

    private Value concat(Value left, Value right) {
        // The text of a floating-point number has changed between JDKs, so the compiler's own is as good as any.
        if (left.constant() != null && right.constant() != null) {
            return context.conversions.constant(String.valueOf(left.constant()) + right.constant(), "");
        }
        TypeMirror string = context.members.known(String.class).asType();
        return context.let("text", Op.CONCAT, string, null, List.of(left.atom(), right.atom()));
    }

    private Value identical(Op op, Value left, Value right) {
        TypeMirror truth = context.conversions.primitive(TypeKind.BOOLEAN);
        if (!left.isNull() && !right.isNull()) {
            return context.let("", op, truth, null, List.of(left.atom(), right.atom()));
        }
        Value isNull = context.let("", Op.IS_NULL, truth, null, List.of((left.isNull() ? right : left).atom()));
        return op == Op.EQUAL ? isNull : context.conversions.apply(Op.NOT, truth, isNull);
    }

    private Value shortCircuit(BinaryTree tree) {
        boolean isAnd = tree.getKind() == Tree.Kind.CONDITIONAL_AND;
        TypeMirror truth = context.conversions.primitive(TypeKind.BOOLEAN);
        Expr left = condition(tree.getLeftOperand());
        Arm right = arm(() -> context.conversions.assign(read(tree.getRightOperand()), truth));
        Arm decided = new Arm(List.of(), context.conversions.constant(!isAnd, ""));
        return choose(left, isAnd ? right : decided, isAnd ? decided : right, truth);
    }

    private Value conditional(ConditionalExpressionTree tree, @Nullable TypeMirror expected) {
        Expr condition = condition(tree.getCondition());
        // Between numbers it has a type of its own, which a switch in one of its arms must not be told of.
        boolean expectsObject = expected != null && context.conversions.unboxed(expected) == null;
        Arm then = arm(() -> context.scoped(() -> read(tree.getTrueExpression(), expectsObject ? expected : null)));
        Arm otherwise =
                arm(() -> context.scoped(() -> read(tree.getFalseExpression(), expectsObject ? expected : null)));
        List<Value> both = List.of(then.value(), otherwise.value());
        List<Value> typed = both.stream().filter(value -> !value.isNull()).toList();
        boolean isNumeric = !typed.isEmpty() && context.conversions.arePrimitivesOfOneSort(typed);
        if (isNumeric
                && !then.value().atom().type().equals(otherwise.value().atom().type())
                && (infersBox(then) || infersBox(otherwise))) {
            throw new Unsupported("chooses between a number and the result of a generic method");
        }
        TypeMirror type = expected == null || isNumeric ? context.conversions.common(both) : expected;
        return choose(condition, then, otherwise, type);
    }

    /** Java does not promote such a box, since it decides what kind of choice it has before it infers the type. */
    private static boolean infersBox(Arm arm) {
        return !arm.value().type().getKind().isPrimitive()
                && Statements.any(
                        arm.code(),
                        statement -> statement.expression() instanceof Apply call
                                && call.is(Op.CALL)
                                && call.target().lookup() == Member.Lookup.BY_CONTEXT);
    }

    /** Returns the value of one of two arms. */
    Value choose(Expr condition, Arm then, Arm otherwise, TypeMirror type) {
        if (condition instanceof Constant
                && then.value().constant() != null
                && otherwise.value().constant() != null) {
            return finish(condition.is(true) ? then : otherwise, type);
        }
        Local chosen = context.code.choose(
                "",
                Conversions.ref(type),
                condition,
                () -> finish(then, type).atom(),
                () -> finish(otherwise, type).atom());
        context.merges.add(chosen);
        return new Value(chosen, type);
    }

    private Value finish(Arm arm, TypeMirror type) {
        context.code.addAll(arm.code());
        return context.conversions.assign(arm.value(), type);
    }

    private Value instanceOf(InstanceOfTree tree) {
        Value value = read(tree.getExpression());
        if (tree.getPattern() != null && !(tree.getPattern() instanceof BindingPatternTree)) {
            throw new Unsupported("has a record pattern");
        }
        TypeMirror type = context.names.type(tree.getType());
        if (type.getKind().isPrimitive() || value.type().getKind().isPrimitive()) {
            throw new Unsupported("has a primitive pattern");
        }
        Value matches = context.let(
                "",
                Op.INSTANCE_OF,
                context.conversions.primitive(TypeKind.BOOLEAN),
                null,
                List.of(value.atom(), Constant.nullOf(Conversions.ref(type))));
        if (tree.getPattern() instanceof BindingPatternTree pattern) {
            // The variable is taken to last as long as its block or branch, so it must hide no field there.
            String name = pattern.getVariable().getName().toString();
            if (context.names.field(name) != null) {
                throw new Unsupported("has a pattern variable with the name of a field");
            }
            Local bound = context.declare(name, type, null);
            context.statements.startsUndefined(bound);
            context.code.branch(
                    matches.atom(),
                    () -> context.code.assign(
                            bound, context.conversions.cast(value, type).atom()));
        }
        return matches;
    }

    private Value newArray(NewArrayTree tree, @Nullable TypeMirror expected) {
        TypeMirror type =
                tree.getType() == null ? Objects.requireNonNull(expected) : context.names.type(tree.getType());
        int dimensions =
                tree.getType() == null ? 0 : Math.max(1, tree.getDimensions().size());
        for (int i = 0; i < dimensions; i++) {
            type = context.types.getArrayType(type);
        }
        boolean isListed = tree.getInitializers() != null;
        TypeMirror each =
                isListed ? ((ArrayType) type).getComponentType() : context.conversions.primitive(TypeKind.INT);
        List<Expr> operands = new ArrayList<>();
        for (ExpressionTree operand : isListed ? tree.getInitializers() : tree.getDimensions()) {
            operands.add(as(operand, each).atom());
        }
        context.at(tree);
        return context.let("array", isListed ? Op.ARRAY_OF : Op.NEW_ARRAY, type, null, operands);
    }
}
