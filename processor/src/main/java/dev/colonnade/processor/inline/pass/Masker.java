package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Arithmetic;
import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Effect;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Obstacle;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import dev.colonnade.processor.inline.ir.Stmt.If;
import dev.colonnade.processor.inline.ir.Stmt.Throw;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a row's branches into masks: every lane works out both sides, and a selection keeps the right one.
 *
 * <p>Whatever has no vector form, such as a throw, a call or a division by zero, ends its path. If any lane takes such a
 * path, the loop stops before it has stored anything, and the scalar loop does those rows.
 */
public final class Masker {
    private final Builder code;
    private final Map<Expr, Local> loaded = new HashMap<>();
    private final Map<Integer, List<Path>> breaks = new HashMap<>();
    private final Set<Obstacle> obstacles = new LinkedHashSet<>();
    private final Set<Expr> written = new LinkedHashSet<>();
    private final Input row = Input.of(Input.Kind.ROW, IrTypes.INT);
    private Expr stopped = Constant.FALSE;
    private Place latest = Place.NONE;

    /**
     * A vector loop's body, which has no branch.
     *
     * @param body null if no row gets through
     * @param obstacles what leaves a row to the scalar loop
     */
    public record Result(@Nullable List<Stmt> body, List<Obstacle> obstacles) {}

    /** The lanes that have come one way, and what they hold in each variable and each written column. */
    private record Path(Expr mask, Map<Expr, Expr> values) {
        Path under(Expr other) {
            return new Path(other, new LinkedHashMap<>(values));
        }
    }

    private Masker(Builder code) {
        this.code = code;
    }

    /** Takes a row's code, whose invariants have been hoisted. */
    public static Result run(List<Stmt> eachRow, Builder code) {
        Masker masker = new Masker(code);
        List<Path> end = new ArrayList<>();
        List<Stmt> body = code.collect(() -> Stream.ofNullable(
                        masker.follow(eachRow, new Path(Constant.TRUE, new LinkedHashMap<>())))
                .forEach(path -> {
                    end.add(path);
                    masker.store(path);
                }));
        return new Result(end.isEmpty() ? null : Simplifier.run(body), List.copyOf(masker.obstacles));
    }

    private void store(Path end) {
        code.run(Apply.of(Op.STOP_IF, IrTypes.VOID, stopped));
        for (Expr column : written) {
            code.run(Apply.of(Op.SET_OWN_CELL, IrTypes.VOID, column, row, cell(end, column)));
        }
    }

    /** Returns the path at the end of the statements, or null if no lane gets there. */
    private @Nullable Path follow(List<Stmt> body, Path start) {
        Path path = start;
        for (int i = 0; i < body.size() && path != null; i++) {
            path = follow(body.get(i), path, body.subList(i, body.size()));
        }
        return path;
    }

    private @Nullable Path follow(Stmt statement, Path path, List<Stmt> onwards) {
        latest = statement.place().isKnown() ? statement.place() : latest;
        if (statement instanceof Assign assign) {
            if (assign(assign, path)) {
                return path;
            }
            Stmt last = onwards.get(onwards.size() - 1);
            // A load of an argument or a store of the result has no line, so it takes that of the code beside it.
            Place place = onwards.stream()
                    .map(Stmt::place)
                    .filter(Place::isKnown)
                    .findFirst()
                    .orElse(latest);
            return stop(
                    path,
                    last instanceof Throw
                            ? new Obstacle(last.place(), "throws")
                            : new Obstacle(place, Lanes.lack(assign.value())));
        }
        if (statement instanceof If choice) {
            return branch(choice, path);
        }
        if (statement instanceof Break leave) {
            breaks.computeIfAbsent(leave.label(), unused -> new ArrayList<>()).add(path);
            return null;
        }
        if (statement instanceof Block block && block.kind() == Block.Kind.ONCE) {
            Path joined = follow(block.body(), path);
            for (Path left : breaks.getOrDefault(block.label(), List.of())) {
                joined = joined == null
                        ? left
                        : join(left.mask(), left, joined, logical(Op.OR, left.mask(), joined.mask()));
            }
            return joined;
        }
        return stop(path, new Obstacle(statement.place(), statement instanceof Throw ? "throws" : "has a loop"));
    }

    private @Nullable Path branch(If choice, Path path) {
        Expr condition = value(path, choice.condition());
        Expr thenMask = logical(Op.AND, path.mask(), condition);
        Expr elseMask = logical(Op.AND, path.mask(), code.let("", Apply.not(condition)));
        Path then = follow(choice.then(), path.under(thenMask));
        Path otherwise = follow(choice.otherwise(), path.under(elseMask));
        if (then == null || otherwise == null) {
            return then == null ? otherwise : then;
        }
        boolean losesNone = then.mask().equals(thenMask) && otherwise.mask().equals(elseMask);
        return join(
                condition, then, otherwise, losesNone ? path.mask() : logical(Op.OR, then.mask(), otherwise.mask()));
    }

    private Path join(Expr isFirst, Path first, Path second, Expr mask) {
        Path joined = second.under(mask);
        first.values().forEach(joined.values()::putIfAbsent);
        joined.values().replaceAll((variable, unused) -> {
            boolean isColumn = written.contains(variable);
            Expr a = isColumn ? cell(first, variable) : first.values().get(variable);
            Expr b = isColumn ? cell(second, variable) : second.values().get(variable);
            // A lane that has given a variable no value does not read it.
            if (a == null || isUndefined(a) || a.equals(b)) {
                return b == null ? Objects.requireNonNull(a) : b;
            }
            return b == null || isUndefined(b) ? a : select((Local) variable, isColumn, isFirst, a, b);
        });
        return joined;
    }

    private Expr select(Local variable, boolean isColumn, Expr mask, Expr a, Expr b) {
        if (a.type().equals(IrTypes.BOOLEAN)) {
            if (a.is(true) || b.is(false)) {
                return a.is(true) ? logical(Op.OR, mask, b) : logical(Op.AND, mask, a);
            }
            return logical(Op.OR, logical(Op.AND, mask, a), logical(Op.AND, code.let("", Apply.not(mask)), b));
        }
        Local chosen = new Local(
                code.nextId(),
                isColumn ? "new" + Words.capitalized(variable.name()) : variable.name(),
                variable.isDeclared(),
                a.type());
        code.assign(chosen, Apply.of(Op.SELECT, a.type(), mask, a, b));
        return chosen;
    }

    private static boolean isUndefined(Expr value) {
        return value instanceof Constant constant && constant.isUndefined();
    }

    private @Nullable Path stop(Path path, Obstacle obstacle) {
        stopIf(path.mask(), obstacle);
        return null;
    }

    private void stopIf(Expr mask, Obstacle obstacle) {
        obstacles.add(obstacle);
        stopped = logical(Op.OR, stopped, mask);
    }

    /** Returns whether the statement has a vector form, which it then adds. */
    private boolean assign(Assign assign, Path path) {
        Local target = assign.target();
        Expr value = assign.value();
        if (value.is(Op.NOTE) || (target != null && isUndefined(value) && !Lanes.holds(value.type()))) {
            return true;
        }
        if (!Lanes.supports(value)) {
            return false;
        }
        if (value instanceof Apply store && store.op().setsCell()) {
            written.add(store.operand(0));
            path.values().put(store.operand(0), value(path, store.operand(2)));
        } else if (target != null) {
            Expr result = value instanceof Apply apply ? operate(apply, path, assign.place()) : value(path, value);
            Local named = new Local(code.nextId(), target.name(), target.isDeclared(), target.type());
            if (!(result instanceof Constant)) {
                code.assign(named, result);
            }
            path.values().put(target, result instanceof Constant ? result : named);
        }
        return true;
    }

    private Expr operate(Apply apply, Path path, Place place) {
        if (apply.is(Op.CELL)) {
            return cell(path, apply.operand(0));
        }
        Apply lanes = apply.map(operand -> value(path, operand));
        if (apply.operand(0).type().equals(IrTypes.BOOLEAN)
                && !apply.is(Op.AND)
                && !apply.is(Op.OR)
                && !apply.is(Op.NOT)) {
            Expr a = lanes.operand(0);
            Expr b = lanes.operand(1);
            Expr differ = logical(Op.AND, logical(Op.OR, a, b), code.let("", Apply.not(logical(Op.AND, a, b))));
            return apply.is(Op.EQUAL) ? Apply.not(differ) : differ;
        }
        return (apply.is(Op.DIVIDE) || apply.is(Op.REMAINDER)) && IrTypes.isWhole(apply.type())
                ? divide(lanes, path, place)
                : lanes;
    }

    /** No processor divides whole numbers by lanes, so a power of two becomes shifts. A zero in any lane would throw. */
    private Expr divide(Apply division, Path path, Place place) {
        TypeRef type = division.type();
        Expr dividend = division.operand(0);
        Expr divisor = division.operand(1);
        Expr quotient;
        if (divisor instanceof Constant constant
                && constant.value() instanceof Number number
                && number.longValue() > 1
                && Long.bitCount(number.longValue()) == 1) {
            int bits = type.equals(IrTypes.INT) ? Integer.SIZE : Long.SIZE;
            int power = Long.numberOfTrailingZeros(number.longValue());
            Expr sign = code.let(Op.SHIFT_RIGHT, type, dividend, Constant.of(bits - 1));
            Expr towardsZero = code.let(Op.SHIFT_RIGHT_UNSIGNED, type, sign, Constant.of(bits - power));
            quotient =
                    code.let(Op.SHIFT_RIGHT, type, code.let(Op.ADD, type, dividend, towardsZero), Constant.of(power));
        } else {
            if (division.ownEffect() != Effect.NONE) {
                Expr isZero = code.let(
                        "isZero",
                        Apply.of(Op.EQUAL, IrTypes.BOOLEAN, divisor, Constant.of(Arithmetic.convert(0, type))));
                stopIf(logical(Op.AND, path.mask(), isZero), new Obstacle(place, "divides by zero"));
                divisor = code.let(
                        "divisor",
                        Apply.of(Op.SELECT, type, isZero, Constant.of(Arithmetic.convert(1, type)), divisor));
            }
            quotient = code.let("quotient", Apply.of(Op.DIVIDE, type, dividend, divisor));
        }
        return division.is(Op.DIVIDE)
                ? quotient
                : Apply.of(Op.SUBTRACT, type, dividend, code.let(Op.MULTIPLY, type, quotient, divisor));
    }

    private Expr cell(Path path, Expr column) {
        Expr stored = path.values().get(column);
        if (stored != null) {
            return stored;
        }
        return loaded.computeIfAbsent(
                column,
                unused -> code.let("", Apply.of(Op.CELL, ((TypeRef.Array) column.type()).element(), column, row)));
    }

    /** A variable that the row has not assigned is the same for all rows. */
    private static Expr value(Path path, Expr atom) {
        return path.values().getOrDefault(atom, atom);
    }

    private Expr logical(Op op, Expr a, Expr b) {
        return code.let(op, IrTypes.BOOLEAN, a, b);
    }
}
