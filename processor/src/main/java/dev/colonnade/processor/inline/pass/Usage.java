package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How often each variable of a body is assigned and read. */
final class Usage {
    private final Map<Local, Integer> assignments = new HashMap<>();
    private final Map<Local, Integer> reads = new HashMap<>();

    Usage(List<Stmt> body) {
        Statements.visit(body, statement -> {
            if (statement instanceof Assign assign && assign.target() != null) {
                assignments.merge(assign.target(), 1, Integer::sum);
            }
            Expr expression = statement.expression();
            if (expression != null) {
                count(expression, 1);
            }
        });
    }

    int assignments(Local local) {
        return assignments.getOrDefault(local, 0);
    }

    int reads(Local local) {
        return reads.getOrDefault(local, 0);
    }

    /**
     * Returns whether an expression is an atom with one value wherever it can be read. Java's rule of definite assignment
     * makes that so for a variable with one assignment, even in a loop.
     */
    boolean isStable(Expr expression) {
        return expression instanceof Local local ? assignments(local) <= 1 : !(expression instanceof Apply);
    }

    void forgetAssignment(Local local) {
        assignments.merge(local, -1, Integer::sum);
    }

    void forgetReads(Expr expression) {
        count(expression, -1);
    }

    private void count(Expr expression, int step) {
        expression.visit(part -> {
            if (part instanceof Local local) {
                reads.merge(local, step, Integer::sum);
            }
        });
    }
}
