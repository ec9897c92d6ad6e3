package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Effect;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Moves computations that have no effect up, where that saves doing them again. */
public final class Hoister {
    private Hoister() {}

    /** Moves ahead of a system's rows whatever is the same for them all, and is in a place that passes the test. */
    public static List<Stmt> invariants(List<Stmt> code, Predicate<Place> where) {
        List<Stmt> eachRow = Statements.rows(code).body();
        Usage inRow = new Usage(eachRow);
        Set<Local> hoisted = new HashSet<>();
        Predicate<Expr> isInvariant = atom -> atom instanceof Local local
                ? inRow.assignments(local) == 0 || hoisted.contains(local)
                : atom instanceof Constant;
        List<Stmt> ahead = new ArrayList<>();
        Statements.visit(eachRow, statement -> {
            if (statement instanceof Assign assign
                    && assign.target() != null
                    && inRow.isStable(assign.target())
                    && where.test(assign.place())
                    && assign.value() instanceof Apply apply
                    && apply.ownEffect() == Effect.NONE
                    && apply.operands().stream().allMatch(isInvariant)) {
                hoisted.add(assign.target());
                ahead.add(assign);
            }
        });
        return Statements.withRows(
                code,
                ahead,
                Statements.flatMap(
                        eachRow,
                        statement -> statement instanceof Assign assign && hoisted.contains(assign.target())
                                ? List.of()
                                : List.of(statement)));
    }

    /** Makes each repeated call of a cheap function once, as soon as its last operand is known. */
    public static List<Stmt> repeats(List<Stmt> body, Member function, Builder code) {
        Usage usage = new Usage(body);
        Map<Apply, Integer> counts = new LinkedHashMap<>();
        Statements.visitExpressions(body, value -> {
            if (value instanceof Apply call && function.equals(call.member()) && usage.isStable(last(call))) {
                counts.merge(call, 1, Integer::sum);
            }
        });
        Usage inRow = new Usage(Statements.rows(body).body());
        Map<Apply, Local> shared = new LinkedHashMap<>();
        counts.forEach((call, count) -> {
            if (count > 1 && last(call) instanceof Local local && inRow.assignments(local) == 1) {
                shared.put(call, code.local("", call.type()));
            }
        });
        if (shared.isEmpty()) {
            return body;
        }
        return Simplifier.run(Statements.flatMap(body, statement -> {
            if (!(statement instanceof Assign assign)) {
                return List.of(statement);
            }
            Local known = shared.get(assign.value());
            List<Stmt> out = new ArrayList<>(List.of(known == null ? assign : assign.with(known)));
            shared.forEach((call, local) -> {
                if (last(call).equals(assign.target())) {
                    out.add(new Assign(local, call, Place.NONE));
                }
            });
            return out;
        }));
    }

    private static Expr last(Apply call) {
        return call.operand(call.operands().size() - 1);
    }
}
