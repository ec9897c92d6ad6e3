package dev.colonnade.processor;

import static dev.colonnade.processor.BodyType.BOOLEAN;
import static dev.colonnade.processor.BodyType.DOUBLE;
import static dev.colonnade.processor.BodyType.FLOAT;
import static dev.colonnade.processor.BodyType.INT;
import static dev.colonnade.processor.BodyType.KIND;
import static dev.colonnade.processor.BodyType.LONG;
import static dev.colonnade.processor.BodyType.RANGE;
import static dev.colonnade.processor.BodyType.VEC;

import dev.colonnade.processor.BodyScope.Access;
import dev.colonnade.processor.BodyScope.Helper;
import dev.colonnade.processor.BodyScope.Value;
import java.util.List;

/**
 * The grammar of expressions. Each is assignable to the type that was asked for but is often narrower, which leaves
 * promotion and the choice of overloads for the processor to work out.
 */
final class RandomExpressions {
    private final BodyScope scope;

    /** How many more levels may nest. */
    private final int depth;

    RandomExpressions(BodyScope scope, int depth) {
        this.scope = scope;
        this.depth = depth;
    }

    String of(BodyType type) {
        if (depth <= 0 || scope.oneIn(8)) {
            return leaf(type);
        }
        return switch (scope.random.nextInt(scope.inLanes ? 20 : 24)) {
            case 0, 1 -> "(" + sub(BOOLEAN) + " ? " + sub(type) + " : " + sub(type) + ")";
            case 2, 3 -> call(type);
            case 4 -> sideEffect(type);
            case 5 -> scope.oneIn(2) ? choice(type) : typed(type);
            case 6 -> scope.hasOptional ? optional(type) : typed(type);
            case 20, 21 -> "Opaque.see(" + sub(type) + ")";
            case 22, 23 -> beyondLanes(type);
            default -> typed(type);
        };
    }

    /** Returns a condition that few rows meet, so that a body does not throw for all. */
    String rarely() {
        return switch (scope.random.nextInt(4)) {
            case 0 -> "(" + variable(LONG) + " & 7) == " + scope.random.nextInt(8);
            case 1 -> variable(DOUBLE) + scope.any(" > 90", " < -90", " == 0");
            case 2 -> "!(" + variable(FLOAT) + " < 1e9f)";
            default -> variable(DOUBLE) + " > 10 && " + of(BOOLEAN);
        };
    }

    /** Returns an assignment or a step of a variable that fits the type, or null if there is none. */
    String assignment(BodyType type) {
        List<Value> targets = scope.values.stream()
                .filter(value -> value.type() == type)
                .filter(value ->
                        value.access() == Access.ASSIGN || (value.access() == Access.UPDATE && type.isNumber()))
                .toList();
        if (targets.isEmpty()) {
            return null;
        }
        Value target = scope.any(targets);
        String name = target.text();
        if (type == BOOLEAN) {
            return name + scope.any(" = ", " &= ", " |= ", " ^= ") + sub(BOOLEAN);
        }
        if (!type.isNumber() || (target.access() == Access.ASSIGN && scope.oneIn(4))) {
            return name + " = " + sub(type);
        }
        return switch (scope.random.nextInt(type.isFloating() ? 5 : 7)) {
            case 0 -> scope.any(name + "++", name + "--", "++" + name, "--" + name);
            case 1 -> name + (type.isFloating() && scope.inLanes ? " /= " : scope.any(" /= ", " %= ")) + divisor(type);
            case 5 -> name + scope.any(" &= ", " |= ", " ^= ") + sub(whole());
            case 6 -> name + scope.any(" <<= ", " >>= ", " >>>= ") + sub(whole());
            default -> name + scope.any(" += ", " -= ", " *= ") + sub(scope.oneIn(3) ? scope.anyNumber() : type);
        };
    }

    String call(Helper helper) {
        return helper.call()
                .formatted(helper.parameters().stream().map(this::sub).toArray());
    }

    /** Returns a value that is seldom a constant. */
    String variable(BodyType type) {
        boolean mayWiden = scope.oneIn(4);
        List<Value> values = scope.values.stream()
                .filter(value -> mayWiden ? type.accepts(value.type()) : value.type() == type)
                .toList();
        if (!values.isEmpty()) {
            // Later ones are likelier, so that what a statement computes is used.
            return values.get(Math.max(scope.random.nextInt(values.size()), scope.random.nextInt(values.size())))
                    .text();
        }
        List<Value> numbers =
                scope.values.stream().filter(value -> value.type().isNumber()).toList();
        if (numbers.isEmpty() || type == KIND) {
            return scope.any(type.constants());
        }
        String number = scope.any(numbers).text();
        return switch (type) {
            case BOOLEAN -> "(" + number + scope.any(" > ", " <= ") + variable(scope.anyNumber()) + ")";
            case VEC -> "new Vec(" + variable(FLOAT) + ", " + leaf(FLOAT) + ")";
            case RANGE -> "new Range(" + variable(INT) + ", " + leaf(INT) + ")";
            default -> "((" + type.text() + ") " + number + ")";
        };
    }

    /** It stays on one line, since javac gives a {@code new} the line of its last argument and a loop gives it its own. */
    private String choice(BodyType type) {
        return new RandomSwitches(scope, depth - 1).expression(type).replace('\n', ' ');
    }

    private String sub(BodyType type) {
        return new RandomExpressions(scope, depth - 1).of(type);
    }

    private String leaf(BodyType type) {
        if (!scope.oneIn(type == BOOLEAN ? 12 : 4)) {
            return variable(type);
        }
        BodyType other = scope.any(BodyType.NUMBERS);
        return scope.any(
                (type.accepts(other) && !(scope.inLanes && other.compareTo(INT) < 0) ? other : type).constants());
    }

    private BodyType whole() {
        return scope.oneIn(2) ? INT : LONG;
    }

    private String divisor(BodyType type) {
        return scope.oneIn(3) ? scope.any("2", "4", "1024", "3", "(-1)", "(-4)", "STEP", "0x40000000") : sub(type);
    }

    private String sideEffect(BodyType type) {
        String assignment = assignment(type);
        return assignment == null ? typed(type) : "(" + assignment + ")";
    }

    private String call(BodyType type) {
        List<Helper> helpers = scope.helpers.stream()
                .filter(helper -> type.accepts(helper.result()))
                .toList();
        if (helpers.isEmpty() || scope.oneIn(4)) {
            return type.isNumber() ? "Tools.pick(" + sub(type) + ")" : typed(type);
        }
        return call(scope.any(helpers));
    }

    private String typed(BodyType type) {
        return switch (type) {
            case BOOLEAN -> condition();
            case BYTE, SHORT, CHAR ->
                scope.oneIn(3)
                        ? "(" + sub(BOOLEAN) + " ? (" + type.text() + ") " + sub(type) + " : "
                                + scope.any("0", "7", "127", "STEP") + ")"
                        : cast(type);
            case INT, LONG, FLOAT, DOUBLE -> number(type);
            case KIND -> "(" + sub(BOOLEAN) + " ? " + leaf(KIND) + " : " + leaf(KIND) + ")";
            case VEC ->
                switch (scope.random.nextInt(5)) {
                    case 0 -> sub(VEC) + ".plus(" + sub(VEC) + ")";
                    case 1 -> sub(VEC) + scope.any(".times(", ".limited(") + sub(FLOAT) + ")";
                    default -> "new Vec(" + sub(FLOAT) + ", " + sub(FLOAT) + ")";
                };
            case RANGE -> "new Range(" + sub(INT) + (scope.oneIn(4) ? "" : ", " + sub(INT)) + ")";
        };
    }

    private String cast(BodyType type) {
        return "((" + type.text() + ") " + sub(scope.anyNumber()) + ")";
    }

    private String condition() {
        return switch (scope.random.nextInt(8)) {
            case 0 -> "(!" + sub(BOOLEAN) + ")";
            case 1, 2 -> binary(BOOLEAN, "&&", "||");
            case 3 -> binary(BOOLEAN, "&", "|", "^", "==", "!=");
            default -> {
                BodyType left = scope.anyNumber();
                yield "(" + sub(left) + scope.any(" < ", " <= ", " > ", " >= ", " == ", " != ")
                        + sub(scope.oneIn(3) ? scope.anyNumber() : left) + ")";
            }
        };
    }

    private String binary(BodyType type, String... operators) {
        return "(" + sub(type) + " " + scope.any(operators) + " " + sub(type) + ")";
    }

    private String number(BodyType type) {
        boolean isFloating = type.isFloating();
        return switch (scope.random.nextInt(13)) {
            case 0, 1 -> cast(type);
            case 2 -> "(" + (isFloating ? scope.any("-", "-", "+") : scope.any("-", "~", "+")) + sub(type) + ")";
            case 3 -> "(" + sub(type) + (isFloating || scope.oneIn(2) ? " / " : " % ") + divisor(type) + ")";
            case 4 -> scope.any("Math.min(", "Math.max(") + sub(type) + ", " + sub(type) + ")";
            case 5 -> "Math.abs(" + sub(type) + ")";
            case 6 -> isFloating ? "((" + type.text() + ") Math.sqrt(" + sub(type) + "))" : binary(type, "&", "|", "^");
            case 7 ->
                isFloating
                        ? binary(type, "/", "*")
                        : "(" + sub(type) + scope.any(" << ", " >> ", " >>> ") + sub(whole()) + ")";
            case 8 ->
                isFloating
                        ? sub(VEC) + scope.any(".x()", ".y()", ".length()", ".dot(" + leaf(VEC) + ")")
                        : sub(RANGE) + scope.any(".low()", ".high()", ".clamp(" + leaf(INT) + ")");
            default -> binary(type, "+", "-", "*");
        };
    }

    private String optional(BodyType type) {
        BodyScope lambda = scope.lambda();
        String name = lambda.name("it");
        RandomExpressions outside = new RandomExpressions(scope.lambda(), depth - 1);
        lambda.add(name + ".e()", FLOAT, Access.FINAL);
        lambda.add(name + ".n()", INT, Access.FINAL);
        RandomExpressions inside = new RandomExpressions(lambda, depth - 1);
        String source = scope.oneIn(4) ? "extra.filter(" + name + " -> " + inside.of(BOOLEAN) + ")" : "extra";
        String exact = "(" + type.text() + ") ";
        if (scope.oneIn(2)) {
            return "(" + exact + source + ".map(" + name + " -> " + exact + inside.of(type) + ")"
                    + (scope.oneIn(3)
                            ? ".orElseGet(() -> " + exact + outside.of(type) + ")"
                            : ".orElse(" + exact + sub(type) + ")")
                    + ")";
        }
        if (!type.accepts(INT)) {
            return type == BOOLEAN ? source + scope.any(".isPresent()", ".isEmpty()") : typed(type);
        }
        String field = type.isFloating() ? ".e()" : ".n()";
        return switch (scope.random.nextInt(8)) {
            case 0 -> source + scope.any(".get()", ".orElseThrow()") + field;
            case 1, 2, 3 -> source + ".orElse(new Extra(" + sub(FLOAT) + ", " + sub(INT) + "))" + field;
            default -> "(extra.isPresent() ? extra.get()" + field + " : " + sub(type) + ")";
        };
    }

    /** No function here shows the sign or the payload of a NaN, which Java leaves open. */
    private String beyondLanes(BodyType type) {
        return switch (type) {
            case BOOLEAN ->
                switch (scope.random.nextInt(4)) {
                    case 0 -> scope.any("Double.isNaN(", "Double.isFinite(") + sub(DOUBLE) + ")";
                    case 1 -> sub(VEC) + ".equals(" + sub(VEC) + ")";
                    default -> binary(KIND, "==", "!=");
                };
            case INT ->
                switch (scope.random.nextInt(9)) {
                    case 0 -> "Opaque.level";
                    case 1 -> "Opaque.CELLS[" + sub(INT) + scope.any(" & 3]", " & 3]", " % 4]");
                    case 2 -> "Opaque.check(" + sub(INT) + ")";
                    case 3 -> sub(KIND) + ".ordinal()";
                    case 4 -> "Math.round(" + sub(FLOAT) + ")";
                    case 5 -> "Float.compare(" + sub(FLOAT) + ", " + sub(FLOAT) + ")";
                    case 6 -> "Opaque.weigh(\"is \" + " + sub(scope.anyType()) + " + " + sub(scope.anyType()) + ")";
                    default ->
                        "Opaque.weigh("
                                + (scope.objects.isEmpty() || scope.oneIn(2)
                                        ? sub(scope.anyType())
                                        : scope.any(scope.objects))
                                + ")";
                };
            case LONG ->
                scope.any("Math.floorMod(", "Math.floorDiv(", "Math.addExact(", "Math.multiplyExact(") + sub(LONG)
                        + ", " + sub(whole()) + ")";
            case FLOAT ->
                scope.oneIn(2) ? binary(FLOAT, "%") : scope.any("Math.signum(", "Math.ulp(") + sub(FLOAT) + ")";
            case DOUBLE ->
                scope.oneIn(3)
                        ? scope.any("Math.hypot(", "Math.atan2(", "StrictMath.pow(") + sub(DOUBLE) + ", " + sub(DOUBLE)
                                + ")"
                        : scope.any("Math.floor(", "Math.ceil(", "Math.rint(", "Math.sin(", "StrictMath.exp(")
                                + sub(DOUBLE) + ")";
            case KIND, VEC -> "(" + rarely() + " ? null : " + sub(type) + ")";
            default -> typed(type);
        };
    }
}
