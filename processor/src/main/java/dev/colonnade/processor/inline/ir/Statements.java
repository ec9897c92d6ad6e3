package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import dev.colonnade.processor.inline.ir.Stmt.If;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Walks lists of statements. */
public final class Statements {
    private Statements() {}

    /** Shows each statement before those in it. */
    public static void visit(List<Stmt> body, Consumer<Stmt> visitor) {
        for (Stmt statement : body) {
            visitor.accept(statement);
            statement.bodies().forEach(inner -> visit(inner, visitor));
        }
    }

    /** Shows each part of each expression. */
    public static void visitExpressions(List<Stmt> body, Consumer<Expr> visitor) {
        visit(body, statement -> {
            Expr expression = statement.expression();
            if (expression != null) {
                expression.visit(visitor);
            }
        });
    }

    public static boolean any(List<Stmt> body, Predicate<Stmt> test) {
        for (Stmt statement : body) {
            if (test.test(statement)) {
                return true;
            }
            for (List<Stmt> inner : statement.bodies()) {
                if (any(inner, test)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Replaces each statement with any number of others, after doing so inside it. */
    public static List<Stmt> flatMap(List<Stmt> body, Function<Stmt, List<Stmt>> change) {
        List<Stmt> changed = new ArrayList<>(body.size());
        for (Stmt statement : body) {
            changed.addAll(change.apply(statement.mapBodies(inner -> flatMap(inner, change))));
        }
        return changed;
    }

    public static boolean reads(List<Stmt> body, Local local) {
        return any(body, statement -> {
            Expr expression = statement.expression();
            return expression != null && expression.contains(local::equals);
        });
    }

    public static boolean assigns(List<Stmt> body, Local local) {
        return any(body, statement -> statement instanceof Assign assign && local.equals(assign.target()));
    }

    public static boolean breaks(List<Stmt> body, int label) {
        return any(body, statement -> statement instanceof Break leave && leave.label() == label);
    }

    /** Returns whether the end can be reached, by the rule that Java has for unreachable statements. */
    public static boolean completes(List<Stmt> body) {
        return body.stream().allMatch(Statements::completes);
    }

    public static boolean completes(Stmt statement) {
        if (statement instanceof If choice) {
            return completes(choice.then()) || completes(choice.otherwise());
        }
        if (statement instanceof Block block) {
            return block.kind() == Block.Kind.ROWS
                    || breaks(block.body(), block.label())
                    || (block.kind() == Block.Kind.ONCE && completes(block.body()));
        }
        return statement instanceof Assign;
    }

    /** Returns the block that runs for each row, of a system's code. */
    public static Block rows(List<Stmt> code) {
        return (Block) code.get(code.size() - 1);
    }

    /** Returns a system's code with more statements ahead of its rows, and another body for them. */
    public static List<Stmt> withRows(List<Stmt> code, List<Stmt> ahead, List<Stmt> eachRow) {
        List<Stmt> changed = new ArrayList<>(code.subList(0, code.size() - 1));
        changed.addAll(ahead);
        changed.add(rows(code).with(eachRow));
        return changed;
    }
}
