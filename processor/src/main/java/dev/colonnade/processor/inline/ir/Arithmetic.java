package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.model.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out operations on constants, as Java does. */
public final class Arithmetic {
    private Arithmetic() {}

    /** Returns the result, or null if the operation is not one on primitives or would throw. */
    public static @Nullable Object apply(Op op, TypeRef type, List<Object> operands) {
        Object first = operands.get(0);
        if (first instanceof String || operands.size() > 2) {
            return null;
        }
        if (operands.size() == 1) {
            return unary(op, type, first);
        }
        Object second = operands.get(1);
        if (first instanceof Boolean a && second instanceof Boolean b) {
            return logical(op, a, b);
        }
        if (!(first instanceof Number a) || !(second instanceof Number b)) {
            return null;
        }
        // A double has more than twice a float's digits, so rounding twice gives the float's own result.
        Object wide = a instanceof Float || a instanceof Double
                ? floating(op, a.doubleValue(), b.doubleValue())
                : whole(op, a.longValue(), b.longValue(), a instanceof Long);
        return wide == null ? null : convert(wide, type);
    }

    /** Casts a boxed primitive. */
    public static Object convert(Object value, TypeRef type) {
        if (value instanceof Boolean) {
            return value;
        }
        Number number = value instanceof Character c ? (Number) (int) c : (Number) value;
        return switch (type.text()) {
            case "byte" -> (Object) (byte) number.intValue();
            case "short" -> (Object) (short) number.intValue();
            case "char" -> (Object) (char) number.intValue();
            case "int" -> (Object) number.intValue();
            case "long" -> (Object) number.longValue();
            case "float" -> (Object) number.floatValue();
            default -> (Object) number.doubleValue();
        };
    }

    private static @Nullable Object unary(Op op, TypeRef type, Object value) {
        return switch (op) {
            case CONVERT -> convert(value, type);
            case NOT -> !(Boolean) value;
            case COMPLEMENT -> convert(~((Number) value).longValue(), type);
            case NEGATE ->
                IrTypes.isFloating(type)
                        ? convert(-((Number) value).doubleValue(), type)
                        : convert(-((Number) value).longValue(), type);
            default -> null;
        };
    }

    private static @Nullable Object logical(Op op, boolean a, boolean b) {
        return switch (op) {
            case AND, AND_ALSO -> a && b;
            case OR, OR_ELSE -> a || b;
            case XOR, NOT_EQUAL -> a != b;
            case EQUAL -> a == b;
            default -> null;
        };
    }

    private static @Nullable Object floating(Op op, double a, double b) {
        return switch (op) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            case LESS -> a < b;
            case AT_MOST -> a <= b;
            case GREATER -> a > b;
            case AT_LEAST -> a >= b;
            case EQUAL -> a == b;
            case NOT_EQUAL -> a != b;
            default -> null;
        };
    }

    private static @Nullable Object whole(Op op, long a, long b, boolean isLong) {
        int distance = (int) b & (isLong ? Long.SIZE - 1 : Integer.SIZE - 1);
        return switch (op) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 ? null : a / b;
            case REMAINDER -> b == 0 ? null : a % b;
            case SHIFT_LEFT -> a << distance;
            case SHIFT_RIGHT -> a >> distance;
            case SHIFT_RIGHT_UNSIGNED -> (isLong ? a : Integer.toUnsignedLong((int) a)) >>> distance;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case LESS -> a < b;
            case AT_MOST -> a <= b;
            case GREATER -> a > b;
            case AT_LEAST -> a >= b;
            case EQUAL -> a == b;
            case NOT_EQUAL -> a != b;
            default -> null;
        };
    }
}
