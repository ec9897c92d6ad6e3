package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Effect;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import java.util.List;

/** Says whether the evaluation of an expression may be put off until after other code. */
final class Motion {
    private Motion() {}

    static boolean passes(Expr moved, Stmt statement) {
        Effect effect = moved.effect();
        if (effect.isAtLeast(Effect.THROWS) && !(statement instanceof Assign)) {
            return false;
        }
        return !Statements.any(List.of(statement), inner -> {
            Expr other = inner.expression();
            return (inner instanceof Assign assign
                            && assign.target() != null
                            && moved.contains(assign.target()::equals))
                    || (other != null
                            && effect.isAtLeast(Effect.READS)
                            && other.contains(part -> part instanceof Apply apply && !passes(moved, apply)));
        });
    }

    /** Looks at one operation, apart from its operands. */
    static boolean passes(Expr moved, Apply operation) {
        Effect other = operation.ownEffect();
        return switch (moved.effect()) {
            case NONE, ALLOCATES -> true;
            case READS -> other != Effect.WRITES || operation.is(Op.NOTE) || setsOtherColumn(moved, operation);
            case THROWS -> !other.isAtLeast(Effect.THROWS);
            case WRITES -> !other.isAtLeast(Effect.READS);
        };
    }

    /** Two arrays of the row's own are never the same. An array at any other index may be one of them. */
    private static boolean setsOtherColumn(Expr moved, Apply store) {
        return store.op().setsCell()
                && isOwnRow(store.operand(1))
                && !moved.contains(part -> part instanceof Apply read
                        && read.ownEffect() == Effect.READS
                        && !(read.is(Op.CELL)
                                && isOwnRow(read.operand(1))
                                && !read.operand(0).equals(store.operand(0))));
    }

    static boolean isOwnRow(Expr index) {
        return index instanceof Input input && input.kind() == Input.Kind.ROW;
    }
}
