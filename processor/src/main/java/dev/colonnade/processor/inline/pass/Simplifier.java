package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Arithmetic;
import dev.colonnade.processor.inline.ir.Effect;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import dev.colonnade.processor.inline.ir.Stmt.If;
import dev.colonnade.processor.model.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Propagates copies and constants, folds what that decides, and drops dead code. Operands stay atoms. */
public final class Simplifier {
    private final Usage usage;
    private final Map<Local, Expr> replacements = new HashMap<>();

    /** The operation that gave a variable its one value, if its operands still have theirs. */
    private final Map<Local, Apply> definitions = new HashMap<>();

    /** A variable that replaces another takes its name if that is the better one. */
    private final Map<Local, Local> renamed = new HashMap<>();

    /** How many of each variable's assignments lie before the present statement. */
    private final Map<Local, Integer> passed = new HashMap<>();

    private boolean changed;

    private Simplifier(List<Stmt> body) {
        usage = new Usage(body);
    }

    public static List<Stmt> run(List<Stmt> body) {
        List<Stmt> current = body;
        for (boolean again = true; again; ) {
            Simplifier round = new Simplifier(current);
            List<Stmt> folded = round.fold(current);
            current = round.sweep(folded, new Usage(folded));
            again = round.changed;
        }
        return current;
    }

    private List<Stmt> fold(List<Stmt> body) {
        List<Stmt> out = new ArrayList<>();
        for (Stmt statement : body) {
            int before = out.size();
            fold(statement, out);
            if (!Statements.completes(out.subList(before, out.size()))) {
                break;
            }
        }
        return out;
    }

    private void fold(Stmt statement, List<Stmt> out) {
        if (statement instanceof Assign assign) {
            fold(assign, out);
        } else if (statement instanceof If choice && replace(choice.condition()) instanceof Constant decided) {
            changed = true;
            out.addAll(fold(decided.is(true) ? choice.then() : choice.otherwise()));
        } else if (statement instanceof Block block) {
            List<Stmt> body = fold(block.body());
            boolean isOnce = block.kind() == Block.Kind.ONCE;
            if (isOnce && !body.isEmpty() && body.get(body.size() - 1).equals(new Break(block.label()))) {
                body.remove(body.size() - 1);
            }
            out.addAll(isOnce && !Statements.breaks(body, block.label()) ? body : List.of(block.with(body)));
        } else {
            Expr expression = statement.expression();
            out.add((expression == null ? statement : statement.evaluating(replace(expression), statement.place()))
                    .mapBodies(this::fold));
        }
    }

    private void fold(Assign assign, List<Stmt> out) {
        Expr value = replace(assign.value());
        if (value instanceof Apply apply) {
            value = reduce(apply);
        }
        Local target = assign.target();
        if (target != null && usage.isStable(target) && isSettled(value)) {
            replacements.put(target, value);
            suggest(value, target.name(), target.isDeclared());
            return;
        }
        if (target != null
                && usage.isStable(target)
                && value instanceof Apply apply
                && apply.operands().stream().allMatch(usage::isStable)) {
            definitions.put(target, apply);
        }
        if (target != null && !usage.isStable(target)) {
            dropUndefined(target, out);
        }
        if (target != null) {
            passed.merge(target, 1, Integer::sum);
        }
        out.add(assign.with(value));
    }

    /**
     * Returns whether an atom may stand for a copy of it that is made here. It may if all its assignments come earlier: a
     * way from one of them to a read of the copy that missed this place would break the rule of definite assignment.
     */
    private boolean isSettled(Expr value) {
        return usage.isStable(value)
                || (value instanceof Local local && passed.getOrDefault(local, 0) == usage.assignments(local));
    }

    /** Drops the stand-in value of a variable that is about to get its real one. */
    private void dropUndefined(Local target, List<Stmt> out) {
        for (int i = out.size() - 1; i >= 0; i--) {
            List<Stmt> one = out.subList(i, i + 1);
            if (out.get(i) instanceof Assign earlier && target.equals(earlier.target())) {
                if (earlier.value() instanceof Constant constant && constant.isUndefined()) {
                    one.clear();
                    changed = true;
                }
                return;
            }
            if (Statements.reads(one, target) || Statements.any(one, Break.class::isInstance)) {
                return;
            }
        }
    }

    private void suggest(Expr value, String name, boolean isDeclared) {
        if (value instanceof Local local) {
            Local named = new Local(local.id(), name, isDeclared, local.type());
            if (rank(named) > rank(renamed.getOrDefault(local, local))) {
                renamed.put(local, named);
            }
        }
    }

    private static int rank(Local local) {
        return local.isDeclared() ? 2 : local.name().isEmpty() ? 0 : 1;
    }

    private Expr replace(Expr expression) {
        return expression.replace(atom -> atom instanceof Local local ? replacements.getOrDefault(local, atom) : atom);
    }

    private @Nullable Apply definition(Expr atom, Op... ops) {
        Apply definition = atom instanceof Local local ? definitions.get(local) : null;
        return definition != null && List.of(ops).contains(definition.op()) ? definition : null;
    }

    private Expr reduce(Apply apply) {
        if (apply.operands().isEmpty()) {
            return apply;
        }
        Expr first = apply.operand(0);
        Expr reduced = switch (apply.op()) {
            case IS_NULL -> isNull(first);
            case PART -> part(apply);
            case WIDEN -> first instanceof Input ? first.retyped(apply.type()) : null;
            case NOT -> {
                Apply negated = definition(first, Op.NOT);
                yield negated == null ? null : negated.operand(0);
            }
            case AND, OR -> logical(apply);
            case SELECT ->
                first instanceof Constant || apply.operand(1).equals(apply.operand(2))
                        ? apply.operand(first.is(true) ? 1 : 2)
                        : null;
            case CONVERT -> floatRoot(apply);
            case SET_OWN_CELL -> {
                Apply loaded = definition(apply.operand(2), Op.CELL);
                yield loaded != null
                                && loaded.operands().equals(apply.operands().subList(0, 2))
                        ? Constant.undefined(IrTypes.VOID)
                        : null;
            }
            case STOP_IF -> first.is(false) ? Constant.undefined(IrTypes.VOID) : null;
            default -> null;
        };
        return reduced != null ? reduced : evaluate(apply);
    }

    private @Nullable Expr isNull(Expr value) {
        if (value instanceof Constant constant) {
            return Constant.of(constant.value() == null);
        }
        boolean exists = value instanceof Input input
                ? input.kind() != Input.Kind.COLUMNS && input.kind() != Input.Kind.PARENT_COLUMNS
                : definition(value, Op.MAKE, Op.MADE, Op.NEW) != null;
        return exists ? Constant.FALSE : null;
    }

    private @Nullable Expr part(Apply read) {
        if (read.operand(0) instanceof Constant constant && constant.isUndefined()) {
            return Constant.undefined(read.type());
        }
        Apply made = definition(read.operand(0), Op.MAKE, Op.MADE);
        if (made == null) {
            return null;
        }
        Expr part = made.operand(Shape.positionOf(read));
        Local whole = renamed.getOrDefault(read.operand(0), (Local) read.operand(0));
        if (whole.isDeclared()) {
            suggest(part, whole.name() + Words.capitalized(read.target().name()), true);
        }
        return part;
    }

    private static @Nullable Expr logical(Apply apply) {
        boolean decides = apply.op() == Op.OR;
        for (int i = 0; i < 2; i++) {
            if (apply.operand(i).is(decides) || apply.operand(1 - i).is(!decides)) {
                return apply.operand(i);
            }
        }
        return null;
    }

    private @Nullable Expr floatRoot(Apply narrowing) {
        Apply root = narrowing.type().equals(IrTypes.FLOAT) ? definition(narrowing.operand(0), Op.PURE_CALL) : null;
        Apply widening = root != null && root.target().isMath("sqrt") ? definition(root.operand(0), Op.CONVERT) : null;
        return widening != null && widening.operand(0).type().equals(IrTypes.FLOAT)
                ? Apply.of(Op.FLOAT_SQRT, IrTypes.FLOAT, widening.operand(0))
                : null;
    }

    /** Floating-point arithmetic on a named constant is left to javac, so that the name stays. A divisor must be known. */
    private static Expr evaluate(Apply apply) {
        List<Object> values = new ArrayList<>();
        String name = "";
        for (Expr operand : apply.operands()) {
            if (!(operand instanceof Constant constant) || constant.value() == null || constant.isUndefined()) {
                return apply;
            }
            values.add(constant.value());
            name += constant.name();
        }
        Object value = Arithmetic.apply(apply.op(), apply.type(), values);
        if (value == null || (!name.isEmpty() && IrTypes.isFloating(apply.type()))) {
            return apply;
        }
        boolean isSame = apply.is(Op.CONVERT) && apply.type().equals(IrTypes.LONG) && values.get(0) instanceof Integer;
        return new Constant(apply.type(), value, isSame ? name : "");
    }

    /** Goes backwards, so that dropping a statement frees those that fed it. */
    private List<Stmt> sweep(List<Stmt> body, Usage left) {
        Deque<Stmt> out = new ArrayDeque<>();
        for (int i = body.size() - 1; i >= 0; i--) {
            Stmt statement = body.get(i).mapBodies(inner -> sweep(inner, left));
            Expr expression = statement.expression();
            if (expression == null) {
                out.addFirst(statement);
            } else if (isDead(statement, left)) {
                left.forgetReads(expression);
                changed |= !(statement instanceof Assign assign
                        && (assign.target() == null || usage.isStable(assign.target())));
            } else {
                out.addFirst(rename(statement, expression, left));
            }
        }
        return new ArrayList<>(out);
    }

    private static boolean isDead(Stmt statement, Usage left) {
        if (statement instanceof If choice) {
            return choice.then().isEmpty() && choice.otherwise().isEmpty();
        }
        return statement instanceof Assign assign
                && (assign.target() == null
                        || left.reads(assign.target()) == 0
                        || assign.target().equals(assign.value()))
                && !assign.value().effect().isAtLeast(Effect.THROWS);
    }

    private Stmt rename(Stmt statement, Expr expression, Usage left) {
        Expr value = renamed.isEmpty()
                ? expression
                : expression.replace(atom -> atom instanceof Local local ? renamed.getOrDefault(local, local) : atom);
        if (statement instanceof Assign assign && assign.target() != null) {
            boolean isUnused = left.reads(assign.target()) == 0 && (value.is(Op.CALL) || value.is(Op.NEW));
            return new Assign(
                    isUnused ? null : renamed.getOrDefault(assign.target(), assign.target()), value, assign.place());
        }
        return statement.evaluating(value, statement.place());
    }
}
