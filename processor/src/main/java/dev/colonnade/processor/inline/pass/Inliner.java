package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Effect;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Obstacle;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Routine;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import dev.colonnade.processor.inline.ir.Stmt.If;
import dev.colonnade.processor.inline.ir.Stmt.Return;
import dev.colonnade.processor.inline.ir.Stmt.Throw;
import dev.colonnade.processor.inline.ir.Summary;
import dev.colonnade.processor.inline.ir.Surroundings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Replaces calls with the code that they run, wherever that code is known and the call is not to be kept. */
public final class Inliner {
    /** Stops helpers that each call the next several times. */
    private static final int MAX_SIZE = 20_000;

    private final Surroundings surroundings;
    private final Builder code;
    private final Map<String, Obstacle> kept;

    /** Takes the keys of what must stay a call, and adds those that it finds it cannot see into. */
    public Inliner(Surroundings surroundings, Builder code, Map<String, Obstacle> kept) {
        this.surroundings = surroundings;
        this.code = code;
        this.kept = kept;
    }

    public List<Stmt> run(List<Stmt> body) {
        return Statements.flatMap(
                body,
                statement -> statement instanceof Assign assign && assign.value() instanceof Apply
                        ? code.collect(() -> assign(assign.target(), assign.value(), assign.place()))
                        : List.of(statement));
    }

    /** Adds a call, and after each of its returns what {@code next} adds for the returned value. */
    public void call(Apply call, Place place, Consumer<Expr> next) {
        Routine routine = routineOf(call, place);
        if (routine != null) {
            expand(routine, call, place, next);
            return;
        }
        Local result = call.type().equals(IrTypes.VOID) ? null : code.local("result", call.type());
        assign(result, call, place);
        next.accept(result == null ? Constant.undefined(IrTypes.VOID) : result);
    }

    private void assign(@Nullable Local target, Expr value, Place place) {
        code.at(place);
        if (!(value instanceof Apply apply) || apply.member() == null) {
            code.assign(target, value);
            return;
        }
        Routine routine = routineOf(apply, place);
        if (routine == null) {
            code.assign(target, apply.op() == Op.STATIC_FINAL ? constant(apply, place) : ofRecord(apply));
            return;
        }
        List<Stmt> expanded = code.collect(() -> expand(routine, apply, place, result -> {
            if (target != null) {
                code.assign(target, result);
            }
        }));
        boolean canBeRemade = apply.is(Op.NEW) && keepsItsArguments(routine) && isArithmetic(expanded);
        String site = siteKey(apply.target(), place);
        code.addAll(
                !canBeRemade
                        ? expanded
                        : Statements.flatMap(
                                expanded,
                                statement -> List.of(
                                        statement instanceof Assign assign
                                                        && assign.value() instanceof Apply made
                                                        && made.is(Op.MADE)
                                                        && made.target().key().equals(site)
                                                ? assign.with(new Apply(
                                                        Op.MAKE, made.type(), apply.target(), made.operands()))
                                                : statement)));
    }

    /** Returns whether a constructor at most checks its arguments, so that it can be called again with the record's parts. */
    private static boolean keepsItsArguments(Routine constructor) {
        List<Stmt> body = constructor.body();
        return constructor.parameters().stream().noneMatch(parameter -> Statements.assigns(body, parameter))
                && Statements.any(
                        body,
                        statement -> statement.expression() instanceof Apply made
                                && made.is(Op.MADE)
                                && made.operands().equals(constructor.parameters()));
    }

    private @Nullable Routine routineOf(Apply apply, Place place) {
        boolean isCall =
                apply.op() == Op.NEW || (apply.op() == Op.CALL && apply.target().binding() != Member.Binding.VIRTUAL);
        return isCall ? find(apply.target(), place) : null;
    }

    private @Nullable Routine find(Member member, Place place) {
        String key = member.key();
        if (key.isEmpty() || kept.containsKey(key) || kept.containsKey(siteKey(member, place))) {
            return null;
        }
        Summary summary = surroundings.summary(member.owner());
        Routine routine = summary == null ? null : summary.routine(key);
        if (routine == null) {
            routine = surroundings.hiddenRoutine(member);
        }
        if (routine == null) {
            return null;
        }
        Obstacle obstacle = routine.obstacle();
        if (place.frames().anyMatch(frame -> frame.key().equals(key))) {
            obstacle = new Obstacle(place, "calls " + member.text() + " from within itself");
        } else if (code.size() > MAX_SIZE) {
            obstacle = new Obstacle(place, "makes the loop too long");
        }
        if (obstacle != null) {
            kept.put(key, obstacle);
        }
        return obstacle == null ? routine : null;
    }

    /** A record that must exist in one place may still be split in another. */
    private static String siteKey(Member member, Place place) {
        return member.key() + place.frames().map(Place::text).collect(Collectors.joining(" ", " at ", ""));
    }

    /** Replaces a record's implicit constructor and accessors, and reads of its fields. */
    private Expr ofRecord(Apply apply) {
        Member member = apply.target();
        if (apply.is(Op.CALL)
                && member.name().equals("equals")
                && !member.isStatic()
                && apply.operands().size() == 2) {
            return equality(apply);
        }
        boolean mayBePart = (apply.op() == Op.CALL || apply.op() == Op.FIELD)
                && !member.isStatic()
                && apply.operands().size() == 1;
        Summary summary = member.key().isEmpty() || (apply.op() != Op.NEW && !mayBePart)
                ? null
                : surroundings.summary(member.owner());
        Shape shape = summary == null ? null : summary.shape();
        if (shape == null) {
            return apply;
        }
        if (apply.op() == Op.NEW) {
            boolean isImplicit = !shape.hasOwnConstructor()
                    && member.key()
                            .equals(Objects.requireNonNull(shape.constructor()).key());
            return isImplicit ? new Apply(Op.MAKE, apply.type(), member, apply.operands()) : apply;
        }
        int index = shape.indexOf(member.name());
        return index < 0 || (apply.op() == Op.CALL && shape.parts().get(index).hasOwnAccessor())
                ? apply
                : shape.read(apply.operand(0), index);
    }

    /** Replaces the implicit {@code equals} of a record of primitives. A plain record's summary lists no method, declared or not. */
    private Expr equality(Apply call) {
        Expr own = call.operand(0);
        Expr other = call.operand(1);
        Summary summary = own.type().equals(other.type())
                ? surroundings.summary(call.target().owner())
                : null;
        Shape shape = summary == null
                        || summary.routines().isEmpty()
                        || summary.routine(call.target().key()) != null
                ? null
                : summary.shape();
        if (shape == null || !shape.parts().stream().allMatch(part -> IrTypes.isPrimitive(part.type()))) {
            return call;
        }
        code.failIfNull(own);
        return code.choose("equal", IrTypes.BOOLEAN, code.let("", Apply.isNull(other)), () -> Constant.FALSE, () -> {
            Expr all = Constant.TRUE;
            for (int i = 0; i < shape.parts().size(); i++) {
                Expr same = code.let(Op.EQUAL, IrTypes.BOOLEAN, bits(shape.read(own, i)), bits(shape.read(other, i)));
                all = code.let(Op.AND, IrTypes.BOOLEAN, all, same);
            }
            return all;
        });
    }

    /** To a record, NaN equals itself, and the two zeros differ. */
    private Expr bits(Expr part) {
        Local value = code.let("", part);
        if (!IrTypes.isFloating(part.type())) {
            return value;
        }
        boolean isFloat = part.type().equals(IrTypes.FLOAT);
        Member method = Member.staticOf(
                IrTypes.named(isFloat ? Float.class : Double.class).raw(),
                isFloat ? "floatToIntBits" : "doubleToLongBits");
        return code.let("", Apply.of(Op.PURE_CALL, isFloat ? IrTypes.INT : IrTypes.LONG, method, value));
    }

    /** Works a static final field out anew, if that is only arithmetic and it lets a record be split or a private field be read. */
    private Expr constant(Apply read, Place place) {
        Member field = read.target();
        Member site = field.withKey(siteKey(field, place));
        if (field.owner().equals(IrTypes.ENTITY.raw())) {
            return kept.containsKey(site.key()) ? read : Apply.of(Op.MADE, read.type(), site, Constant.of(0L));
        }
        boolean helps = IrTypes.isPrimitive(read.type())
                ? !surroundings.canUse(field) || surroundings.hasVectors() || place.isInInitialiser()
                : surroundings.shape(read.type()) != null;
        Routine initialiser = helps && !isReadEarly(field, place) ? find(field, place) : null;
        if (initialiser == null) {
            return read;
        }
        Local value = code.local(field.name().toLowerCase(Locale.ROOT), read.type());
        List<Stmt> work = code.collect(() -> expand(initialiser, read, place, result -> code.assign(value, result)));
        code.at(place);
        if (!isArithmetic(work)) {
            return read;
        }
        code.addAll(Statements.flatMap(
                work,
                statement -> List.of(
                        statement instanceof Assign assign
                                        && assign.value() instanceof Apply made
                                        && (made.is(Op.MAKE) || made.is(Op.MADE))
                                ? assign.with(new Apply(Op.MADE, made.type(), site, made.operands()))
                                : statement)));
        return value;
    }

    /** Returns whether an initialiser reads a field of its class that comes after it, and so has no value yet. */
    private boolean isReadEarly(Member field, Place place) {
        String own = field.owner().qualifiedName() + "#";
        return place.frames()
                .filter(frame ->
                        frame.method().equals(Member.INITIALISER) && frame.key().startsWith(own))
                .anyMatch(reader -> {
                    Summary summary = surroundings.summary(field.owner());
                    List<String> order = summary == null
                            ? List.of()
                            : summary.routines().stream().map(Routine::key).toList();
                    return order.indexOf(field.key()) >= order.indexOf(reader.key());
                });
    }

    /** Returns whether running code again gives the same, and shows nowhere. A branch that throws was not taken the first time. */
    private static boolean isArithmetic(List<Stmt> work) {
        if (!work.isEmpty() && work.get(work.size() - 1) instanceof Throw) {
            return true;
        }
        return work.stream().allMatch(statement -> {
            if (statement instanceof Assign assign) {
                Expr value = assign.value();
                return value.is(Op.PART) || value.is(Op.MAKE) || value.is(Op.MADE) || value.effect() == Effect.NONE;
            }
            return !(statement instanceof Block block && block.kind() == Block.Kind.LOOP)
                    && statement.bodies().stream().allMatch(Inliner::isArithmetic);
        });
    }

    private void expand(Routine routine, Apply call, Place place, Consumer<Expr> next) {
        code.at(place);
        Member member = call.target();
        if (!member.isStatic()) {
            code.failIfNull(call.operand(0));
        }
        Copy copy = new Copy(place, member.withKey(siteKey(member, place)), next);
        for (int i = 0; i < routine.parameters().size(); i++) {
            Local parameter = routine.parameters().get(i);
            Expr argument = call.operand(i).retyped(parameter.type());
            // An inherited method must see its own class's fields and overloads.
            copy.locals.put(
                    parameter,
                    code.let(
                            parameter.name(),
                            argument.type().equals(parameter.type())
                                    ? argument
                                    : Apply.of(Op.WIDEN, parameter.type(), argument)));
        }
        String name = call.op() == Op.CALL ? member.name() : "make";
        code.block(copy.exit, name, Block.Kind.ONCE, () -> {
            copy.add(routine.body());
            if (call.type().equals(IrTypes.VOID)) {
                copy.leave(Constant.undefined(IrTypes.VOID));
            }
        });
    }

    /** One copy of a routine's code, with variables and labels of its own. */
    private final class Copy {
        private final Map<Local, Local> locals = new HashMap<>();
        private final Map<Integer, Integer> labels = new HashMap<>();
        private final int exit = code.nextId();
        private final Place caller;
        private final Member site;
        private final Consumer<Expr> next;

        Copy(Place caller, Member site, Consumer<Expr> next) {
            this.caller = caller;
            this.site = site;
            this.next = next;
        }

        void add(List<Stmt> body) {
            for (int i = 0; i < body.size(); i++) {
                Stmt statement = body.get(i);
                Place place = statement.place().calledFrom(caller);
                if (statement instanceof Assign assign
                        && assign.value().is(Op.CALL)
                        && i + 1 < body.size()
                        && body.get(i + 1) instanceof Return returned
                        && assign.target() != null
                        && assign.target().equals(returned.value())) {
                    call((Apply) copy(assign.value()), place, this::leave);
                    return;
                }
                add(statement, place);
            }
        }

        private void add(Stmt statement, Place place) {
            code.at(place);
            if (statement instanceof Assign assign) {
                Expr value = copy(assign.value());
                assign(
                        assign.target() == null ? null : (Local) copy(assign.target()),
                        value instanceof Apply made && made.is(Op.MADE)
                                ? new Apply(Op.MADE, made.type(), site, made.operands())
                                : value,
                        place);
            } else if (statement instanceof If choice) {
                code.branch(copy(choice.condition()), () -> add(choice.then()), () -> add(choice.otherwise()));
            } else if (statement instanceof Block block) {
                code.block(label(block.label()), block.name(), block.kind(), () -> add(block.body()));
            } else if (statement instanceof Break leave) {
                code.add(new Break(label(leave.label())));
            } else if (statement instanceof Throw thrown) {
                code.add(new Throw(copy(thrown.exception()), place));
            } else {
                Expr value = statement.expression();
                leave(value == null ? Constant.undefined(IrTypes.VOID) : copy(value));
            }
        }

        private void leave(Expr value) {
            code.at(caller);
            next.accept(value);
            code.add(new Break(exit));
        }

        private int label(int own) {
            return labels.computeIfAbsent(own, unused -> code.nextId());
        }

        private Expr copy(Expr expression) {
            return expression.replace(atom -> atom instanceof Local own
                    ? locals.computeIfAbsent(
                            own, unused -> new Local(code.nextId(), own.name(), own.isDeclared(), own.type()))
                    : atom);
        }
    }
}
