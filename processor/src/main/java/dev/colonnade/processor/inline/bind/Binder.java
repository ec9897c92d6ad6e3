package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Obstacle;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Surroundings;
import dev.colonnade.processor.inline.pass.Hoister;
import dev.colonnade.processor.inline.pass.Inliner;
import dev.colonnade.processor.inline.pass.Jumps;
import dev.colonnade.processor.inline.pass.Simplifier;
import dev.colonnade.processor.inline.pass.Sinker;
import dev.colonnade.processor.inline.pass.Splitter;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Builds one copy of a loop: for each row it loads the arguments, runs the systems, and stores their results. */
final class Binder {
    final Builder code = new Builder();
    final Ahead ahead = new Ahead(code);
    final Surroundings surroundings;
    final Map<String, Obstacle> kept;
    final Records records;
    final OwnRow row;

    private final List<SystemMethod> systems;
    private final Inliner inliner;
    private final boolean storesAtEachReturn;

    /** With {@code storesAtEachReturn} the loop is longer, but a return leaves alone the cells that it does not change. */
    Binder(
            List<SystemMethod> systems,
            Map<Data, Boolean> present,
            Surroundings surroundings,
            Map<String, Obstacle> kept,
            boolean storesAtEachReturn) {
        this.systems = systems;
        this.surroundings = surroundings;
        this.kept = kept;
        this.storesAtEachReturn = storesAtEachReturn;
        records = new Records(code, surroundings);
        row = new OwnRow(code, ahead, systems, present);
        inliner = new Inliner(surroundings, code, kept);
    }

    /** Returns the code with calls inlined and records split. Its operands are still atoms. */
    List<Stmt> bind() {
        List<Stmt> eachRow = code.collect(systems.size() == 1 ? this::alone : this::fused);
        List<Stmt> all = new ArrayList<>(ahead.take());
        all.add(new Block(code.nextId(), "rows", Block.Kind.ROWS, eachRow, Place.NONE));
        // Only now do the calls on parameters show which parameter they are on, even through helpers and bundles.
        all = new Intrinsics(this).run(Simplifier.run(inliner.run(all)));
        all = Splitter.run(Simplifier.run(inliner.run(all)), surroundings, code);
        all = Hoister.repeats(all, LookupCalls.NEAR_ROW, code);
        return Sinker.run(Simplifier.run(Jumps.run(all)));
    }

    Cells resource(Data resource) {
        TypeRef.Named type = IrTypes.named(resource.stamp());
        Apply holder = Apply.of(Op.PURE_CALL, type, Member.staticOf(type.raw(), "of"), Calls.LANE);
        return Cells.ofResource(
                code,
                resource,
                ahead.once(() -> code.let(Words.decapitalized(type.raw().simpleName()), holder), type));
    }

    private void alone() {
        SystemMethod system = systems.get(0);
        call(system, row::cells, value -> {
            if (system.result() != null) {
                use(system.result(), value);
            }
        });
    }

    private void call(SystemMethod system, Function<Data, Cells> cells, Consumer<Expr> next) {
        code.at(Place.NONE);
        List<Expr> arguments = new Arguments(this, system, cells).all();
        Apply call = new Apply(Op.CALL, surroundings.resultOf(system), surroundings.memberOf(system), arguments);
        if (storesAtEachReturn || system.result() == null) {
            inliner.call(call, Place.NONE, next);
        } else {
            next.accept(code.let("result", call));
        }
    }

    private void use(Term result, Expr value) {
        Role role = result.role();
        if (role == Role.RETURNS_COMPONENT || role == Role.RETURNS_RESOURCE) {
            records.write(
                    result.data(),
                    value,
                    role == Role.RETURNS_COMPONENT ? row.cells(result.data()) : resource(result.data()));
        } else if (role == Role.RETURNS_BOOLEAN) {
            code.branch(value, () -> code.run(Calls.despawn(row.id())));
        } else if (role == Role.RETURNS_SORT_KEY) {
            code.run(Calls.on(Op.CALL, IrTypes.VOID, "sortBy", Calls.LANE, Calls.TABLE, Calls.ROW, value));
        } else if (role == Role.RETURNS_EVENT) {
            records.require(value, "The returned Optional");
            Input emitter = new Input(Input.Kind.HANDLE, IrTypes.named(Api.PACKAGE, "Emitter"), result, -1);
            code.branch(
                    code.let("", Shape.part(value, Shape.PRESENT)),
                    () -> code.run(Calls.on(
                            Op.CALL, IrTypes.VOID, "emit", emitter, code.let("", Shape.part(value, Shape.VALUE)))));
        } else {
            throw new IllegalArgumentException(result.text() + " is a parameter");
        }
    }

    /** A row's values pass from system to system in variables, and are stored once, so a failure leaves its row alone. */
    private void fused() {
        Map<Data, Variables> latest = new LinkedHashMap<>();
        for (int member = 0; member < systems.size(); member++) {
            SystemMethod system = systems.get(member);
            code.run(Apply.of(Op.NOTE, IrTypes.VOID, Input.of(Input.Kind.MEMBER, IrTypes.INT), Constant.of(member)));
            Data result = Objects.requireNonNull(system.result()).data();
            Variables after =
                    new Variables(Words.decapitalized(result.name()), "After" + Words.capitalized(system.name()));
            call(
                    system,
                    data -> latest.containsKey(data) ? latest.get(data) : row.cells(data),
                    value -> records.write(result, value, after));
            latest.put(result, after);
        }
        code.at(Place.NONE);
        latest.forEach((data, values) -> {
            Cells cells = row.cells(data);
            data.columns().forEach(column -> cells.write(column, values.read(column)));
            cells.wrote();
        });
    }

    /** A component as a system has returned it. */
    private final class Variables implements Cells {
        private final Map<Field, Local> locals = new HashMap<>();
        private final String prefix;
        private final String suffix;

        Variables(String prefix, String suffix) {
            this.prefix = prefix;
            this.suffix = suffix;
        }

        @Override
        public Local read(Field column) {
            String path = column.path().stream().map(Words::capitalized).collect(Collectors.joining());
            return locals.computeIfAbsent(column, unused -> code.local(prefix + path + suffix, Calls.cellType(column)));
        }

        @Override
        public void write(Field column, Expr value) {
            code.assign(read(column), value);
        }

        @Override
        public void wrote() {}
    }
}
