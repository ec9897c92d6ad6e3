package dev.colonnade.processor.inline.back;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.inline.ir.Effect;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.TypeRef;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Prints expressions as Java, with only the parentheses and casts that they need. */
final class ExpressionPrinter {
    private static final int ANY = 0;
    private static final int CHOICE = 1;
    private static final int RELATION = 8;
    private static final int SHIFT = 9;
    private static final int SUM = 10;
    private static final int UNARY = 12;
    private static final int PRIMARY = 13;

    private record Operator(String symbol, int precedence) {}

    private static final Map<Op, Operator> OPERATORS = Map.ofEntries(
            Map.entry(Op.OR_ELSE, new Operator("||", 2)),
            Map.entry(Op.AND_ALSO, new Operator("&&", 3)),
            Map.entry(Op.OR, new Operator("|", 4)),
            Map.entry(Op.XOR, new Operator("^", 5)),
            Map.entry(Op.AND, new Operator("&", 6)),
            Map.entry(Op.EQUAL, new Operator("==", 7)),
            Map.entry(Op.NOT_EQUAL, new Operator("!=", 7)),
            Map.entry(Op.LESS, new Operator("<", RELATION)),
            Map.entry(Op.AT_MOST, new Operator("<=", RELATION)),
            Map.entry(Op.GREATER, new Operator(">", RELATION)),
            Map.entry(Op.AT_LEAST, new Operator(">=", RELATION)),
            Map.entry(Op.SHIFT_LEFT, new Operator("<<", SHIFT)),
            Map.entry(Op.SHIFT_RIGHT, new Operator(">>", SHIFT)),
            Map.entry(Op.SHIFT_RIGHT_UNSIGNED, new Operator(">>>", SHIFT)),
            Map.entry(Op.ADD, new Operator("+", SUM)),
            Map.entry(Op.CONCAT, new Operator("+", SUM)),
            Map.entry(Op.SUBTRACT, new Operator("-", SUM)),
            Map.entry(Op.MULTIPLY, new Operator("*", 11)),
            Map.entry(Op.DIVIDE, new Operator("/", 11)),
            Map.entry(Op.REMAINDER, new Operator("%", 11)));

    private static final Map<Op, Op> OPPOSITES = Map.of(
            Op.EQUAL, Op.NOT_EQUAL,
            Op.NOT_EQUAL, Op.EQUAL,
            Op.LESS, Op.AT_LEAST,
            Op.AT_LEAST, Op.LESS,
            Op.GREATER, Op.AT_MOST,
            Op.AT_MOST, Op.GREATER);

    private record Text(CodeBlock code, int precedence) {}

    private final Host host;
    private final Variables variables;

    ExpressionPrinter(Host host, Variables variables) {
        this.host = host;
        this.variables = variables;
    }

    /** Prints a value that is assigned to its own type, where widening needs no cast. */
    CodeBlock assigned(Expr value) {
        return isNull(value)
                ? CodeBlock.of("null")
                : print(value.is(Op.WIDEN) ? ((Apply) value).operand(0) : value, ANY);
    }

    /** Prints {@code variable = value}, or its compound form. */
    CodeBlock assignment(Expr variable, Expr value) {
        if (value instanceof Apply apply
                && OPERATORS.containsKey(apply.op())
                && OPERATORS.get(apply.op()).precedence() >= SHIFT
                && apply.operand(0).equals(variable)
                && !variable.effect().isAtLeast(Effect.THROWS)) {
            return CodeBlock.of(
                    "$L $L= $L",
                    print(variable, ANY),
                    OPERATORS.get(apply.op()).symbol(),
                    print(apply.operand(1), ANY));
        }
        return CodeBlock.of("$L = $L", print(variable, ANY), assigned(value));
    }

    /** Prints an operation that is there for its effect. */
    CodeBlock effect(Apply apply) {
        List<Expr> operands = apply.operands();
        int last = operands.size() - 1;
        Op read = switch (apply.op()) {
            case SET_CELL, SET_OWN_CELL -> Op.CELL;
            case SET_ELEMENT -> Op.ELEMENT;
            case SET_FIELD -> Op.FIELD;
            default -> null;
        };
        if (read != null) {
            return assignment(
                    new Apply(read, operands.get(last).type(), apply.member(), operands.subList(0, last)),
                    operands.get(last));
        }
        return apply.is(Op.NOTE) ? assignment(apply.operand(0), apply.operand(1)) : print(apply, ANY);
    }

    private CodeBlock print(Expr expression, int atLeast) {
        Text text = text(expression);
        return text.precedence() < atLeast ? CodeBlock.of("($L)", text.code()) : text.code();
    }

    private Text text(Expr expression) {
        if (expression instanceof Local local) {
            return primary("$L", variables.of(local));
        }
        if (expression instanceof Input input) {
            return primary("$L", host.input(input));
        }
        if (expression instanceof Constant constant) {
            CodeBlock literal = variables.of(constant);
            return isNull(constant)
                    ? unary("($T) null", host.type(constant.type()))
                    : new Text(literal, IrTypes.isPrimitive(constant.type()) ? UNARY : PRIMARY);
        }
        Apply apply = (Apply) expression;
        if (apply.op().compares() || apply.is(Op.INSTANCE_OF) || apply.is(Op.CAST)) {
            // javac refuses a test that the variable's own type rules out.
            apply = apply.map(operand -> isHandle(operand) ? Apply.of(Op.WIDEN, IrTypes.OBJECT, operand) : operand);
        }
        return OPERATORS.containsKey(apply.op()) ? binary(apply) : other(apply);
    }

    private Text binary(Apply apply) {
        boolean couldSkip =
                apply.type().equals(IrTypes.BOOLEAN) && apply.operand(1).effect() == Effect.NONE;
        Op op = couldSkip && apply.is(Op.OR) ? Op.OR_ELSE : apply.op();
        Operator operator = Objects.requireNonNull(OPERATORS.get(op));
        int precedence = operator.precedence();
        // Few readers know how a shift or a bitwise operator ranks against the others.
        boolean isObscure = op.shifts() || op == Op.AND || op == Op.OR || op == Op.XOR;
        int left = isObscure && !apply.operand(0).is(op) ? UNARY : precedence;
        return new Text(
                CodeBlock.of(
                        "$L $L $L",
                        print(apply.operand(0), left),
                        operator.symbol(),
                        print(apply.operand(1), isObscure ? UNARY : precedence + 1)),
                precedence);
    }

    private Text other(Apply apply) {
        return switch (apply.op()) {
            case NOT -> not(apply.operand(0));
            case NEGATE -> unary("-$L", print(apply.operand(0), PRIMARY));
            case COMPLEMENT -> unary("~$L", print(apply.operand(0), UNARY));
            case CONVERT, WIDEN, CAST -> unary("($T) $L", host.type(apply.type()), print(apply.operand(0), UNARY));
            case FLOAT_SQRT -> unary("(float) $T.sqrt($L)", Math.class, print(apply.operand(0), ANY));
            case SELECT ->
                new Text(
                        CodeBlock.of(
                                "$L ? $L : $L",
                                print(apply.operand(0), CHOICE + 1),
                                arm(apply.operand(1)),
                                arm(apply.operand(2))),
                        CHOICE);
            case IS_NULL -> new Text(CodeBlock.of("$L == null", print(apply.operand(0), UNARY)), RELATION - 1);
            case INSTANCE_OF ->
                new Text(
                        CodeBlock.of(
                                "$L instanceof $T",
                                print(apply.operand(0), UNARY),
                                host.type(apply.operand(1).type())),
                        RELATION - 1);
            case CLASS -> primary("$T.class", host.type(apply.operand(0).type()));
            case CALL, PURE_CALL, READING_CALL -> {
                int first = apply.target().isStatic() ? 0 : 1;
                yield primary("$L.$L($L)", qualifier(apply), apply.target().name(), arguments(apply, first));
            }
            case NEW -> primary("new $T($L)", host.type(apply.type()), arguments(apply, 0));
            case FIELD, STATIC_FINAL ->
                primary("$L.$L", qualifier(apply), apply.target().name());
            case NEW_ARRAY -> newArray(apply);
            case ARRAY_OF -> unary("new $T {$L}", host.type(apply.type()), arguments(apply, 0));
            case LENGTH -> primary("$L.length", print(apply.operand(0), PRIMARY));
            case CELL, ELEMENT -> primary("$L[$L]", print(apply.operand(0), PRIMARY), print(apply.operand(1), ANY));
            case MAKE -> make(apply);
            case PART -> primary("$L.$L", print(apply.operand(0), PRIMARY), accessor(apply));
            default -> throw new IllegalArgumentException(apply.op() + " is no expression");
        };
    }

    /** A null needs no cast here, since the other arm gives the type. */
    private CodeBlock arm(Expr value) {
        return isNull(value) ? CodeBlock.of("null") : print(value, CHOICE + 1);
    }

    private Text not(Expr condition) {
        if (condition instanceof Apply apply) {
            if (apply.is(Op.NOT)) {
                return text(apply.operand(0));
            }
            if (apply.is(Op.IS_NULL)) {
                return new Text(CodeBlock.of("$L != null", print(apply.operand(0), UNARY)), RELATION - 1);
            }
            // NaN is neither less than a number nor at least that number.
            Op opposite = OPPOSITES.get(apply.op());
            if (opposite != null
                    && (apply.is(Op.EQUAL)
                            || apply.is(Op.NOT_EQUAL)
                            || !IrTypes.isFloating(apply.operand(0).type()))) {
                return text(new Apply(opposite, apply.type(), null, apply.operands()));
            }
        }
        return unary("!$L", print(condition, UNARY));
    }

    private CodeBlock qualifier(Apply apply) {
        return apply.target().isStatic()
                ? CodeBlock.of("$T", host.type(IrTypes.named(apply.target().owner())))
                : print(apply.operand(0), PRIMARY);
    }

    /** The arguments of an overloaded method have exactly the types of its parameters. */
    private CodeBlock arguments(Apply apply, int first) {
        boolean isExact =
                apply.member() != null && apply.target().lookup() != Member.Lookup.BY_NAME && !apply.is(Op.MAKE);
        boolean keepsTypes = isExact || apply.is(Op.MAKE) || apply.is(Op.NEW);
        return apply.operands().stream()
                .skip(first)
                .map(argument -> isExact ? exact(argument) : keepsTypes ? print(argument, ANY) : assigned(argument))
                .collect(CodeBlock.joining(", "));
    }

    /** The loop's variable for a parameter may have a subtype of the one that the user declared. */
    private CodeBlock exact(Expr argument) {
        return print(isHandle(argument) ? Apply.of(Op.WIDEN, argument.type(), argument) : argument, ANY);
    }

    private static boolean isHandle(Expr value) {
        return value instanceof Input input && (input.kind() == Input.Kind.CURSOR || input.kind() == Input.Kind.HANDLE);
    }

    private Text newArray(Apply apply) {
        CodeBlock.Builder dimensions = CodeBlock.builder();
        TypeRef element = apply.type();
        for (int i = 0; element instanceof TypeRef.Array array; i++) {
            dimensions.add("[$L]", i < apply.operands().size() ? print(apply.operand(i), ANY) : "");
            element = array.element();
        }
        return unary("new $T$L", host.type(element), dimensions.build());
    }

    private Text make(Apply apply) {
        ClassRef made = IrTypes.classOf(apply.type());
        TypeName type = host.type(IrTypes.named(made));
        if (apply.member() != null) {
            return primary("new $T($L)", type, arguments(apply, 0));
        }
        if (!made.equals(IrTypes.OPTIONAL)) {
            return primary(
                    "$T.$L($L)", type, made.equals(IrTypes.ENTITY.raw()) ? "of" : "valueOf", arguments(apply, 0));
        }
        Text present = primary("$T.of($L)", type, exact(apply.operand(1)));
        Text empty = primary("$T.<$T>empty()", type, host.type(apply.operand(1).type()));
        if (apply.operand(0) instanceof Constant) {
            return apply.operand(0).is(true) ? present : empty;
        }
        return new Text(
                CodeBlock.of("$L ? $L : $L", print(apply.operand(0), CHOICE + 1), present.code(), empty.code()),
                CHOICE);
    }

    private static String accessor(Apply part) {
        Member member = part.target();
        if (member.owner().equals(IrTypes.OPTIONAL)) {
            return member.name().equals(Shape.PRESENT) ? "isPresent()" : "orElse(null)";
        }
        return IrTypes.unboxed(member.owner()) == null
                ? member.name() + "()"
                : part.type().text() + "Value()";
    }

    private static boolean isNull(Expr value) {
        return value instanceof Constant constant
                && (constant.value() == null || (constant.isUndefined() && !IrTypes.isPrimitive(value.type())));
    }

    private static Text primary(String format, Object... arguments) {
        return new Text(CodeBlock.of(format, arguments), PRIMARY);
    }

    private static Text unary(String format, Object... arguments) {
        return new Text(CodeBlock.of(format, arguments), UNARY);
    }
}
