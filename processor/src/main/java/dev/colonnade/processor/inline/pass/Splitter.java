package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Surroundings;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Splits records, entities, optionals and boxes into a variable for each part, outer types first.
 *
 * <p>Variables that are copied to each other form a web, which is split or left whole as one. Where a split value is passed
 * to other code, it is made there. A record is split on those terms only if nothing could tell it from the original.
 */
public final class Splitter {
    /** Deeper than any stored record. A record that holds its own type has no depth, and stays whole. */
    private static final int MAX_DEPTH = 40;

    private final Surroundings surroundings;
    private final Builder code;
    private final Map<TypeRef, Integer> depths = new HashMap<>();
    private final Map<Local, Web> webs = new HashMap<>();
    private final Map<Local, Parts> parts = new HashMap<>();
    private int level;

    /** The variables that stand for one: its parts, and whether it is null if it can be. */
    private record Parts(List<Local> values, @Nullable Local isNull) {}

    private static final class Web {
        final List<Local> locals = new ArrayList<>();

        /** The innermost loops around the places where it gets a value or is passed on. */
        final Set<Integer> loops = new HashSet<>();

        boolean isMadeHere;
        boolean mayBeNull;
        boolean isForeign;
        boolean cannotBeRemade;
        boolean isCompared;
        boolean isPrinted;
        int escapes;

        boolean splits(Shape shape) {
            if (!isMadeHere
                    || isCompared
                    || (isForeign && shape.parts().stream().anyMatch(Shape.Slot::hasOwnAccessor))) {
                return false;
            }
            if (escapes == 0 && !isPrinted) {
                return true;
            }
            boolean hasIdentity = shape.constructor() != null;
            return !mayBeNull
                    && !cannotBeRemade
                    && (!hasIdentity || escapes == 0 || (escapes == 1 && loops.size() == 1));
        }
    }

    private Splitter(Surroundings surroundings, Builder code) {
        this.surroundings = surroundings;
        this.code = code;
    }

    public static List<Stmt> run(List<Stmt> body, Surroundings surroundings, Builder code) {
        Splitter splitter = new Splitter(surroundings, code);
        List<Stmt> current = body;
        for (splitter.level = splitter.deepest(body); splitter.level > 0; splitter.level--) {
            current = Simplifier.run(splitter.split(current));
        }
        return current;
    }

    private int deepest(List<Stmt> body) {
        List<Integer> found = new ArrayList<>(List.of(0));
        Statements.visitExpressions(body, value -> {
            if (value.is(Op.MAKE) || value.is(Op.MADE)) {
                found.add(depth(value.type()));
            }
        });
        return found.stream().filter(depth -> depth < MAX_DEPTH).reduce(0, Math::max);
    }

    private int depth(TypeRef type) {
        Integer known = depths.putIfAbsent(type, MAX_DEPTH);
        if (known != null) {
            return known;
        }
        Shape shape = surroundings.shape(type);
        int depth = shape == null
                ? 0
                : 1 + shape.parts().stream().map(part -> depth(part.type())).reduce(0, Math::max);
        depths.put(type, depth);
        return depth;
    }

    private List<Stmt> split(List<Stmt> body) {
        webs.clear();
        parts.clear();
        Statements.visit(body, statement -> {
            if (statement instanceof Assign assign
                    && assign.target() != null
                    && depth(assign.target().type()) == level) {
                Web web = webOf(assign.target());
                if (assign.value() instanceof Local source && webOf(source) != web) {
                    List<Local> joined = webOf(source).locals;
                    web.locals.addAll(joined);
                    joined.forEach(local -> webs.put(local, web));
                }
            }
        });
        survey(body, 0);
        return Statements.flatMap(body, statement -> code.collect(() -> rewrite(statement)));
    }

    private Web webOf(Local local) {
        return webs.computeIfAbsent(local, unused -> {
            Web web = new Web();
            web.locals.add(local);
            return web;
        });
    }

    private void survey(List<Stmt> body, int loop) {
        for (Stmt statement : body) {
            Web assigned = statement instanceof Assign assign ? webs.get(assign.target()) : null;
            Expr value = statement.expression();
            if (assigned != null && value != null && !(value instanceof Local)) {
                noteSource(assigned, value, loop);
            }
            if (value instanceof Apply apply && !apply.is(Op.PART) && !apply.is(Op.IS_NULL)) {
                apply.operands().forEach(operand -> noteUse(webs.get(operand), apply.op(), loop));
            }
            int inner = statement instanceof Block block && block.kind() != Block.Kind.ONCE ? block.label() : loop;
            statement.bodies().forEach(statements -> survey(statements, inner));
        }
    }

    private static void noteSource(Web web, Expr value, int loop) {
        web.loops.add(loop);
        if (value.is(Op.MAKE) || value.is(Op.MADE)) {
            web.isMadeHere = true;
            web.cannotBeRemade |= value.is(Op.MADE);
        } else if (!(value instanceof Constant constant && constant.isUndefined())) {
            web.mayBeNull = true;
            web.isForeign |= !(value instanceof Constant);
        }
    }

    private static void noteUse(@Nullable Web web, Op op, int loop) {
        if (web == null) {
            return;
        }
        if (op == Op.CONCAT) {
            web.isPrinted = true;
        } else {
            web.isCompared |= op.compares();
            web.escapes++;
            web.loops.add(loop);
        }
    }

    private @Nullable Parts partsOf(@Nullable Expr atom) {
        Web web = atom instanceof Local ? webs.get(atom) : null;
        if (web == null || !(atom instanceof Local local) || !web.splits(shapeOf(local))) {
            return null;
        }
        return parts.computeIfAbsent(
                local,
                unused -> new Parts(
                        shapeOf(local).parts().stream()
                                .map(part -> partOf(local, part.name(), part.type()))
                                .toList(),
                        web.mayBeNull ? partOf(local, "isNull", IrTypes.BOOLEAN) : null));
    }

    private Local partOf(Local whole, String part, TypeRef type) {
        String name = whole.name().isEmpty() ? part : whole.name() + Words.capitalized(part);
        boolean isContent = shapeOf(whole).constructor() == null && part.equals(Shape.VALUE);
        return new Local(code.nextId(), isContent ? whole.name() : name, whole.isDeclared(), type);
    }

    private Shape shapeOf(Expr value) {
        return Objects.requireNonNull(surroundings.shape(value.type()));
    }

    private void rewrite(Stmt statement) {
        if (!(statement instanceof Assign assign)) {
            code.add(statement);
            return;
        }
        code.at(assign.place());
        Expr value = assign.value() instanceof Apply apply ? use(apply) : assign.value();
        Parts target = partsOf(assign.target());
        if (target == null) {
            code.assign(assign.target(), value);
        } else {
            assign(target, value);
        }
    }

    private Expr use(Apply apply) {
        Parts whole = apply.is(Op.PART) || apply.is(Op.IS_NULL) ? partsOf(apply.operand(0)) : null;
        if (whole == null) {
            return apply.map(this::remade);
        }
        Expr isNull = whole.isNull() == null ? Constant.FALSE : whole.isNull();
        if (apply.is(Op.IS_NULL)) {
            return isNull;
        }
        code.branch(isNull, () -> code.fail(NullPointerException.class));
        return whole.values().get(Shape.positionOf(apply));
    }

    private Expr remade(Expr atom) {
        Parts split = partsOf(atom);
        if (split == null) {
            return atom;
        }
        return code.let(
                ((Local) atom).name(),
                new Apply(Op.MAKE, atom.type(), shapeOf(atom).constructor(), List.copyOf(split.values())));
    }

    private void assign(Parts target, Expr value) {
        Parts source = partsOf(value);
        if (source != null) {
            fill(target, source.values()::get, source.isNull() == null ? Constant.FALSE : source.isNull());
        } else if (value instanceof Apply made && (made.is(Op.MAKE) || made.is(Op.MADE))) {
            fill(target, made::operand, Constant.FALSE);
        } else if (value instanceof Constant constant) {
            clear(target, Constant.of(constant.value() == null));
        } else {
            Local foreign = code.let("", value);
            code.branch(
                    code.let("", Apply.isNull(foreign)),
                    () -> clear(target, Constant.TRUE),
                    () -> fill(target, index -> shapeOf(foreign).read(foreign, index), Constant.FALSE));
        }
    }

    private void clear(Parts target, Expr isNull) {
        fill(target, index -> Constant.undefined(target.values().get(index).type()), isNull);
    }

    private void fill(Parts target, Function<Integer, Expr> values, Expr isNull) {
        for (int i = 0; i < target.values().size(); i++) {
            code.assign(target.values().get(i), values.apply(i));
        }
        if (target.isNull() != null) {
            code.assign(target.isNull(), isNull);
        }
    }
}
