package dev.colonnade.processor.inline.back;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.inline.ir.Arithmetic;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.IrTypes;
import java.util.Locale;

/** Writes constants so that javac reads back the same bits, and a string stays text. */
final class Literals {
    private Literals() {}

    static CodeBlock of(Constant constant) {
        Object value = constant.value();
        if (constant.isUndefined()) {
            value = !IrTypes.isPrimitive(constant.type())
                    ? null
                    : constant.type().equals(IrTypes.BOOLEAN) ? (Object) false : Arithmetic.convert(0, constant.type());
        }
        if (value instanceof Float number) {
            return floating(number, Float.class, number.toString().replaceFirst("\\.0$", "") + "f");
        }
        if (value instanceof Double number) {
            return floating(number, Double.class, number.toString());
        }
        if (value instanceof Character letter) {
            return letter < 128 && Character.isLetterOrDigit(letter)
                    ? CodeBlock.of("'$L'", letter)
                    : CodeBlock.of("(char) $L", (int) letter);
        }
        if (value instanceof Byte || value instanceof Short) {
            return CodeBlock.of("($L) $L", constant.type().text(), value.toString());
        }
        return CodeBlock.of(
                "$L", value instanceof String text ? quoted(text) : value + (value instanceof Long ? "L" : ""));
    }

    /** JavaPoet's own form breaks a string at each line's end, and leaves other characters to the build's encoding. */
    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int escape = "\n\r\t\"\\".indexOf(c);
            if (escape >= 0) {
                quoted.append('\\').append("nrt\"\\".charAt(escape));
            } else if (c < ' ' || c > '~') {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    private static CodeBlock floating(Number number, Class<?> box, String finite) {
        double value = number.doubleValue();
        if (Double.isFinite(value)) {
            return CodeBlock.of("$L", finite);
        }
        return CodeBlock.of(
                "$T.$L", box, Double.isNaN(value) ? "NaN" : value > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY");
    }
}
