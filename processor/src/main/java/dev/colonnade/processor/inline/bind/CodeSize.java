package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.If;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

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

    /** Returns the keys of the helpers that add the most, with all that they call, until they make up the excess. */
    static List<String> largestHelpers(List<Stmt> code, int excess) {
        Map<String, Integer> sizes = new TreeMap<>();
        byRoutine(code)
                .forEach((place, size) -> place.frames()
                        .filter(frame ->
                                frame.caller() != null && frame.caller().caller() == null)
                        .forEach(frame -> sizes.merge(frame.key(), size, Integer::sum)));
        List<String> largest = new ArrayList<>();
        int saved = 0;
        for (String key : sizes.keySet().stream()
                .sorted(Comparator.comparing(sizes::get).reversed())
                .toList()) {
            if (saved < excess) {
                largest.add(key);
                saved += sizes.getOrDefault(key, 0);
            }
        }
        return largest;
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
