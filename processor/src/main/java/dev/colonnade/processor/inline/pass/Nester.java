package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Effect;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.If;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts expressions back together from their temporaries, as a person would write them. It is the last pass. */
public final class Nester {
    /** Keeps a statement to about a line. */
    private static final int MAX_PARTS = 22;

    private final Usage usage;

    private Nester(List<Stmt> body) {
        usage = new Usage(body);
    }

    public static List<Stmt> run(List<Stmt> body) {
        return new Nester(body).nest(body);
    }

    private List<Stmt> nest(List<Stmt> body) {
        List<Stmt> out = new ArrayList<>();
        for (Stmt original : body) {
            Stmt statement = original.mapBodies(this::nest);
            if (statement instanceof If choice) {
                statement = asSelection(choice);
            }
            for (Stmt larger = absorb(statement, out); larger != null; larger = absorb(statement, out)) {
                statement = larger;
            }
            out.add(statement);
        }
        return out;
    }

    private Stmt asSelection(If choice) {
        if (choice.then().size() != 1
                || choice.otherwise().size() != 1
                || !(choice.then().get(0) instanceof Assign yes)
                || !(choice.otherwise().get(0) instanceof Assign no)
                || yes.target() == null
                || !yes.target().equals(no.target())
                || size(yes.value()) + size(no.value()) > MAX_PARTS
                || needsTarget(yes.value())
                || needsTarget(no.value())
                || (yes.value().mayThrow()
                        && no.value().mayThrow()
                        && !yes.place().equals(no.place()))) {
            return choice;
        }
        usage.forgetAssignment(yes.target());
        Expr condition = choice.condition();
        Expr value;
        if (no.value().is(false) || yes.value().is(true)) {
            value = no.value().is(false)
                    ? logical(Op.AND_ALSO, condition, yes.value())
                    : logical(Op.OR_ELSE, condition, no.value());
        } else {
            value = Apply.of(Op.SELECT, yes.target().type(), condition, yes.value(), no.value());
        }
        return new Assign(yes.target(), value, yes.value().mayThrow() ? yes.place() : no.place());
    }

    private static Expr logical(Op op, Expr left, Expr right) {
        return right.is(op == Op.AND_ALSO) ? left : Apply.of(op, IrTypes.BOOLEAN, left, right);
    }

    /** Returns the statement with the latest temporary that it can take in, which leaves {@code earlier}, or else null. */
    private @Nullable Stmt absorb(Stmt statement, List<Stmt> earlier) {
        Expr user = statement.expression();
        if (user == null || user.is(Op.VECTOR_INPUTS)) {
            return null;
        }
        Set<Expr> wanted = new HashSet<>();
        user.visit(part -> {
            if (part instanceof Local local
                    && !local.isDeclared()
                    && usage.reads(local) == 1
                    && usage.assignments(local) == 1) {
                wanted.add(local);
            }
        });
        for (int i = earlier.size() - 1; i >= 0 && !wanted.isEmpty(); i--) {
            if (earlier.get(i) instanceof Assign source
                    && source.target() != null
                    && wanted.remove(source.target())
                    && fits(source, statement, user)
                    && earlier.subList(i + 1, earlier.size()).stream()
                            .allMatch(between -> Motion.passes(source.value(), between))) {
                earlier.remove(i);
                return statement.evaluating(
                        user.replace(atom -> atom.equals(source.target()) ? source.value() : atom),
                        source.value().mayThrow() ? source.place() : statement.place());
            }
        }
        return null;
    }

    private static boolean fits(Assign source, Stmt statement, Expr user) {
        Expr value = source.value();
        if (user instanceof Local && statement instanceof Assign) {
            return true;
        }
        return !needsTarget(value)
                && (size(user) + size(value) <= MAX_PARTS || user instanceof Local || !(value instanceof Apply))
                && !(value.mayThrow() && user.mayThrow() && !source.place().equals(statement.place()))
                && reaches(value, Objects.requireNonNull(source.target()), user);
    }

    /** Returns whether a value can be evaluated where a variable stands in an expression. */
    private static boolean reaches(Expr value, Local variable, Expr user) {
        if (!(user instanceof Apply apply)) {
            return true;
        }
        boolean chooses = apply.is(Op.SELECT) || apply.is(Op.AND_ALSO) || apply.is(Op.OR_ELSE);
        for (int i = 0; ; i++) {
            Expr operand = apply.operand(i);
            if (operand.contains(variable::equals)) {
                return !(chooses && i > 0 && value.effect().isAtLeast(Effect.THROWS))
                        && reaches(value, variable, operand);
            }
            if (operand.contains(part -> part instanceof Apply before && !Motion.passes(value, before))) {
                return false;
            }
        }
    }

    /** javac may infer other type arguments for a generic call that stands inside another expression. */
    private static boolean needsTarget(Expr value) {
        return value instanceof Apply apply
                && apply.member() != null
                && apply.target().lookup() == Member.Lookup.BY_CONTEXT;
    }

    private static int size(Expr expression) {
        if (expression.is(Op.CELL) && !(((Apply) expression).operand(0) instanceof Apply)) {
            return 2;
        }
        return expression instanceof Apply apply
                ? 1 + apply.operands().stream().mapToInt(Nester::size).sum()
                : 1;
    }
}
