package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.If;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Estimates bytecode from above, since HotSpot never compiles a method of over 8,000 bytes. */
final class CodeSize {
    /** What remains is for the loop's frame, its handles and its padding. */
    static final int LIMIT = 6800;

    /** A loop's own start, end and handler. */
    static final int PER_COPY = 150;

    private CodeSize() {}

    static int of(List<Stmt> code) {
        return byRoutine(code).values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Returns the key of the helper that adds the most, with all that it calls, or null if none is inlined. */
    static @Nullable String largestHelper(List<Stmt> code) {
        Map<String, Integer> sizes = new TreeMap<>();
        byRoutine(code)
                .forEach((place, size) -> place.frames()
                        .filter(frame ->
                                frame.caller() != null && frame.caller().caller() == null)
                        .forEach(frame -> sizes.merge(frame.key(), size, Integer::sum)));
        return sizes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    private static Map<Place, Integer> byRoutine(List<Stmt> code) {
        Map<Place, Integer> sizes = new HashMap<>();
        Statements.visit(code, statement -> {
            Expr expression = statement.expression();
            sizes.merge(
                    statement.place(),
                    (statement instanceof If ? 6 : 3) + (expression == null ? 0 : of(expression)),
                    Integer::sum);
        });
        return sizes;
    }

    private static int of(Expr expression) {
        if (!(expression instanceof Apply apply)) {
            return expression instanceof Constant ? 3 : 2;
        }
        int own = switch (apply.op()) {
            case CALL, PURE_CALL, READING_CALL, CONCAT, FLOAT_SQRT -> 5;
            case NEW, MAKE, SELECT, NOT, IS_NULL, AND_ALSO, OR_ELSE -> 7;
            case ARRAY_OF -> 5 * (1 + apply.operands().size());
            default -> apply.op().compares() ? 7 : IrTypes.isPrimitive(apply.type()) && apply.member() == null ? 1 : 3;
        };
        return own + apply.operands().stream().mapToInt(CodeSize::of).sum();
    }
}
