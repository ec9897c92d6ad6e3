package dev.colonnade.processor.inline.back;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Prints a body that has no branch as a method over the Vector API. One printer serves all such methods of a class. */
public final class VectorPrinter {
    private static final String API = "jdk.incubator.vector";
    private static final ClassName OPERATORS = ClassName.get(API, "VectorOperators");
    private static final ClassName SPECIES = ClassName.get(API, "VectorSpecies");
    private static final ClassName MASK = ClassName.get(API, "VectorMask");

    private static final Map<Op, String> METHODS = Map.of(
            Op.ADD,
            "add",
            Op.SUBTRACT,
            "sub",
            Op.MULTIPLY,
            "mul",
            Op.DIVIDE,
            "div",
            Op.AND,
            "and",
            Op.OR,
            "or",
            Op.NEGATE,
            "neg",
            Op.FLOAT_SQRT,
            "sqrt");

    private static final Map<Op, String> TOKENS = Map.of(
            Op.XOR,
            "XOR",
            Op.SHIFT_LEFT,
            "LSHL",
            Op.SHIFT_RIGHT,
            "ASHR",
            Op.SHIFT_RIGHT_UNSIGNED,
            "LSHR",
            Op.LESS,
            "LT",
            Op.AT_MOST,
            "LE",
            Op.GREATER,
            "GT",
            Op.AT_LEAST,
            "GE",
            Op.EQUAL,
            "EQ",
            Op.NOT_EQUAL,
            "NE");

    private final Map<String, FieldSpec> species = new TreeMap<>();

    /** Returns the constants that the methods so far use. */
    public List<FieldSpec> fields() {
        return List.copyOf(species.values());
    }

    /** Returns a method that takes the inputs and a range, and returns the first row that it leaves to the scalar loop. */
    public MethodSpec.Builder print(String name, List<Local> inputs, List<Stmt> body, Host host) {
        return new Method(inputs, body, host).print(name);
    }

    /**
     * Returns what an operation flips every bit of, or null. JDK 17's JIT can crash the JVM when it merges such a flip with
     * other logic for AVX-512, so neither a vector nor a mask is negated that way.
     */
    private static @Nullable Expr complemented(Apply apply) {
        for (int i = 0; i < 2 && apply.is(Op.XOR); i++) {
            if (apply.operand(i) instanceof Constant constant
                    && constant.value() instanceof Number bits
                    && bits.longValue() == -1) {
                return apply.operand(1 - i);
            }
        }
        return apply.is(Op.COMPLEMENT) ? apply.operand(0) : null;
    }

    private static boolean isWide(TypeRef type) {
        return type.equals(IrTypes.LONG) || type.equals(IrTypes.DOUBLE);
    }

    private static ClassName vectorOf(TypeRef type) {
        return ClassName.get(API, Words.capitalized(type.text()) + "Vector");
    }

    private final class Method {
        private final List<Local> inputs;
        private final List<Stmt> body;
        private final Host host;
        private final Variables variables;
        private final ExpressionPrinter scalars;

        /** The type of the lanes that each mask was made for. */
        private final Map<Local, TypeRef> masks = new HashMap<>();

        /** The widest type in the body, whose full vectors set the number of lanes. */
        private TypeRef widest;

        Method(List<Local> inputs, List<Stmt> body, Host host) {
            this.inputs = inputs;
            this.body = body;
            this.host = host;
            Set<String> taken = new HashSet<>(host.taken());
            Stream.of("INTS", "LONGS", "FLOATS", "DOUBLES", "HALF_INTS", "HALF_FLOATS")
                    .forEach(taken::add);
            variables = new Variables(taken, body);
            scalars = new ExpressionPrinter(host, variables);
            widest = ((TypeRef.Array) inputs.get(0).type()).element();
            Statements.visitExpressions(
                    body, value -> widest = isWide(value.type()) && !isWide(widest) ? value.type() : widest);
        }

        MethodSpec.Builder print(String name) {
            MethodSpec.Builder method =
                    MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC).returns(int.class);
            inputs.forEach(input -> method.addParameter(host.type(input.type()), variables.declare(input, null)));
            method.addParameter(int.class, "from")
                    .addParameter(int.class, "to")
                    .addCode(variables.declareConstants())
                    .addStatement("int row = from")
                    .beginControlFlow(
                            "for (int end = from + $1L.loopBound(to - from); row < end; row += $1L.length())",
                            species(widest));
            body.forEach(statement -> method.addCode(print((Assign) statement)));
            return method.endControlFlow().addStatement("return row");
        }

        private CodeBlock print(Assign assign) {
            Local target = assign.target();
            Expr value = assign.value();
            if (target == null) {
                Apply effect = (Apply) value;
                return effect.is(Op.STOP_IF)
                        ? CodeBlock.of(
                                "if ($L.anyTrue()) {\n$>break;\n$<}\n",
                                mask(effect.operand(0), lanesOf(effect.operand(0))))
                        : CodeBlock.of(
                                "$L.intoArray($L, row);\n",
                                vector(effect.operand(2)),
                                scalars.assigned(effect.operand(0)));
            }
            if (!target.type().equals(IrTypes.BOOLEAN)) {
                CodeBlock vector = vector(value);
                return CodeBlock.of("$T $L = $L;\n", vectorOf(target.type()), variables.declare(target, value), vector);
            }
            TypeRef lanes = lanesOf(value);
            CodeBlock mask = mask(value, lanes);
            masks.put(target, lanes);
            return CodeBlock.of(
                    "$T<$T> $L = $L;\n", MASK, host.type(lanes).box(), variables.declare(target, value), mask);
        }

        private boolean isUniform(Expr value) {
            return value instanceof Constant || (value instanceof Local local && inputs.contains(local));
        }

        private CodeBlock vector(Expr value) {
            TypeRef type = value.type();
            if (isUniform(value)) {
                return CodeBlock.of("$T.broadcast($L, $L)", vectorOf(type), species(type), scalars.assigned(value));
            }
            if (!(value instanceof Apply apply)) {
                return scalars.assigned(value);
            }
            Expr complemented = complemented(apply);
            if (complemented != null) {
                return CodeBlock.of("$L.neg().sub(1)", vector(complemented));
            }
            return switch (apply.op()) {
                case CELL ->
                    CodeBlock.of(
                            "$T.fromArray($L, $L, row)",
                            vectorOf(type),
                            species(type),
                            scalars.assigned(apply.operand(0)));
                case SELECT ->
                    CodeBlock.of(
                            "$L.blend($L, $L)",
                            vector(apply.operand(2)),
                            second(apply.operand(1)),
                            mask(apply.operand(0), type));
                case CONVERT ->
                    convert(vector(apply.operand(0)), apply.operand(0).type(), type);
                case PURE_CALL -> call(apply, apply.target().name());
                case XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> {
                    Expr operand = apply.operand(1);
                    CodeBlock second = isUniform(operand) || operand.type().equals(type)
                            ? second(operand)
                            : convert(vector(operand), operand.type(), type);
                    yield CodeBlock.of(
                            "$L.lanewise($T.$L, $L)",
                            vector(apply.operand(0)),
                            OPERATORS,
                            TOKENS.get(apply.op()),
                            second);
                }
                default -> call(apply, Objects.requireNonNull(METHODS.get(apply.op())));
            };
        }

        private CodeBlock call(Apply apply, String method) {
            return CodeBlock.of(
                    "$L.$L($L)",
                    vector(apply.operand(0)),
                    method,
                    apply.operands().size() == 1 ? "" : second(apply.operand(1)));
        }

        /** Each method has a form that takes a scalar for all lanes. */
        private CodeBlock second(Expr value) {
            return isUniform(value) ? scalars.assigned(value) : vector(value);
        }

        private CodeBlock convert(CodeBlock vector, TypeRef from, TypeRef to) {
            String token = (from.text().charAt(0) + "2" + to.text().charAt(0)).toUpperCase(Locale.ROOT);
            return CodeBlock.of(
                    "(($T) $L.convertShape($T.$L, $L, 0))", vectorOf(to), vector, OPERATORS, token, species(to));
        }

        /** Returns the type of lanes for which a mask needs the fewest casts. */
        private TypeRef lanesOf(Expr mask) {
            if (mask instanceof Apply apply) {
                return apply.op().compares()
                        ? apply.operand(0).type()
                        : lanesOf(apply.operands().stream()
                                .filter(operand -> !isUniform(operand))
                                .findFirst()
                                .orElse(apply.operand(0)));
            }
            return masks.getOrDefault(mask, widest);
        }

        private CodeBlock mask(Expr value, TypeRef lanes) {
            if (isUniform(value)) {
                return CodeBlock.of("$L.maskAll($L)", species(lanes), scalars.assigned(value));
            }
            TypeRef own = lanesOf(value);
            CodeBlock mask;
            if (!(value instanceof Apply apply)) {
                mask = scalars.assigned(value);
            } else if (apply.op().compares()) {
                mask = CodeBlock.of(
                        "$L.compare($T.$L, $L)",
                        vector(apply.operand(0)),
                        OPERATORS,
                        TOKENS.get(apply.op()),
                        second(apply.operand(1)));
            } else if (apply.is(Op.NOT)) {
                mask = CodeBlock.of(
                        "$T.zero($L).blend(1, $L).eq(0)", vectorOf(own), species(own), mask(apply.operand(0), own));
            } else {
                CodeBlock other = mask(apply.operand(1), own);
                mask = CodeBlock.of("$L.$L($L)", mask(apply.operand(0), own), METHODS.get(apply.op()), other);
            }
            return cast(mask, own, lanes);
        }

        /** JDK 17 allocates to cast a mask to lanes of another width, so that goes by way of a vector. */
        private CodeBlock cast(CodeBlock mask, TypeRef from, TypeRef to) {
            if (isWide(from) == isWide(to)) {
                return from.equals(to) ? mask : CodeBlock.of("$L.cast($L)", mask, species(to));
            }
            TypeRef before = isWide(from) ? IrTypes.DOUBLE : IrTypes.FLOAT;
            TypeRef after = isWide(to) ? IrTypes.DOUBLE : IrTypes.FLOAT;
            CodeBlock ones = CodeBlock.of(
                    "$T.zero($L).blend(1f, $L)", vectorOf(before), species(before), cast(mask, from, before));
            return cast(CodeBlock.of("$L.compare($T.GT, 0f)", convert(ones, before, after), OPERATORS), after, to);
        }

        /** Beside 64-bit lanes, 32-bit ones take half a vector, so that all have as many. */
        private String species(TypeRef type) {
            boolean isHalf = isWide(widest) && !isWide(type);
            String name = (isHalf ? "HALF_" : "") + type.text().toUpperCase(Locale.ROOT) + "S";
            CodeBlock full = CodeBlock.of("$T.SPECIES_PREFERRED", vectorOf(type));
            CodeBlock value = isHalf
                    ? CodeBlock.of(
                            "$1L.withShape($2T.forBitSize($1L.vectorBitSize() / 2))",
                            full,
                            ClassName.get(API, "VectorShape"))
                    : full;
            species.computeIfAbsent(
                    name,
                    unused -> FieldSpec.builder(
                                    ParameterizedTypeName.get(
                                            SPECIES, host.type(type).box()),
                                    name,
                                    Modifier.PRIVATE,
                                    Modifier.STATIC,
                                    Modifier.FINAL)
                            .initializer(value)
                            .build());
            return name;
        }
    }
}
