package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Part;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.Accessors;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces the calls on a system's own parameters with what they do to cells, so that they need no object. */
final class Intrinsics {
    private static final List<String> OF_TIME = List.of("dt", "tick", "elapsed");

    private final Binder binder;
    private final Builder code;
    private final Records records;
    private final Expr done = Constant.undefined(IrTypes.VOID);

    Intrinsics(Binder binder) {
        this.binder = binder;
        code = binder.code;
        records = binder.records;
    }

    List<Stmt> run(List<Stmt> all) {
        List<Stmt> eachRow = Statements.flatMap(Statements.rows(all).body(), statement -> {
            if (!(statement instanceof Assign assign)
                    || !(assign.value() instanceof Apply call)
                    || !call.is(Op.CALL)
                    || call.target().isStatic()
                    || !(call.operand(0) instanceof Input receiver)
                    || (receiver.kind() != Input.Kind.HANDLE && receiver.kind() != Input.Kind.CURSOR)) {
                return List.of(statement);
            }
            return code.collect(() -> {
                code.at(assign.place());
                Expr value = replace(receiver, call);
                code.assign(assign.target(), value == null ? call : value);
            });
        });
        return Statements.withRows(all, binder.ahead.take(), eachRow);
    }

    /** Returns the value of a call, or null, with nothing added, if it stays as it is. */
    private @Nullable Expr replace(Input receiver, Apply call) {
        Term term = receiver.parameter();
        String name = call.target().name();
        List<Expr> arguments = call.operands().subList(1, call.operands().size());
        if (term.subject() instanceof Data data && !records.canName(data)) {
            return null;
        }
        Role role = term.role();
        if (role == Role.TIME && OF_TIME.contains(name)) {
            return binder.ahead.once(
                    () -> code.let(name, new Apply(Op.PURE_CALL, call.type(), call.member(), call.operands())),
                    role,
                    name);
        }
        if (receiver.kind() == Input.Kind.CURSOR) {
            return ofRow(term, name, arguments, binder.row.cells(term.data()));
        }
        if (role == Role.RESOURCE_MUT) {
            return ofRow(term, name, arguments, Cells.ofResource(code, term.data(), receiver));
        }
        if (role == Role.LOOKUP || role == Role.MUTABLE_LOOKUP) {
            return new LookupCalls(binder, receiver).replace(name, arguments);
        }
        if ((role == Role.EMITTER || role == Role.RETURNS_EVENT) && name.equals("emit")) {
            append(receiver, arguments.get(0));
            return run("commit", receiver);
        }
        if (role == Role.CHANGES && name.equals("add")) {
            Expr id = records.id(arguments.get(0));
            append(receiver, arguments.get(1));
            return run("commit", receiver, id);
        }
        if (role == Role.CHANGES && name.equals("remove")) {
            return run("remove", receiver, records.id(arguments.get(0)));
        }
        if (role == Role.DESPAWNER && name.equals("despawn")) {
            return Calls.despawn(records.id(arguments.get(0)));
        }
        return role == Role.SPAWNER && name.equals("spawn") ? spawn(receiver, arguments.get(0)) : null;
    }

    private @Nullable Expr ofRow(Term term, String name, List<Expr> arguments, Cells cells) {
        Data data = term.data();
        if (name.equals("get")) {
            return records.read(term.name(), data, cells::read);
        }
        if (name.equals("set")) {
            records.write(data, arguments.get(0), cells);
            return done;
        }
        Field field = Accessors.ofRow(data).find(data.allFields(), name);
        if (field == null || arguments.isEmpty()) {
            return field == null ? null : records.read(term.name() + Words.capitalized(name), field, cells::read);
        }
        records.write(data, field, arguments.get(0), cells);
        return done;
    }

    /** Writes a record to the next row of an emitter's or a {@code Changes}'s buffer. */
    private void append(Input queue, Expr value) {
        Data data = queue.parameter().data();
        Expr opened = code.let("", Calls.runtime(Op.CALL, Calls.ANY_COLUMNS, "Queues", "open", queue));
        Expr columns = code.let(
                Words.decapitalized(data.name()) + "Queue", Apply.of(Op.CAST, Calls.columnsType(data), opened));
        Expr row = code.let("queued", Calls.runtime(Op.READING_CALL, IrTypes.INT, "Queues", "row", queue));
        records.write(data, value, Cells.in(code, data, columns, row));
    }

    private @Nullable Expr spawn(Input spawner, Expr value) {
        Archetype archetype = (Archetype) spawner.parameter().declaration();
        if (!archetype.components().stream().allMatch(records::canName)) {
            return null;
        }
        Expr row = code.let("spawned", Calls.runtime(Op.CALL, IrTypes.INT, "Queues", "openSpawn", spawner));
        records.require(value, archetype.name());
        for (Part part : archetype.parts()) {
            Data data = part.data();
            Expr columns = binder.ahead.once(() -> waiting(spawner, data), "spawned", archetype.type(), data);
            records.write(data, records.part(value, part.name(), Calls.type(data)), Cells.in(code, data, columns, row));
        }
        return Apply.of(
                Op.MAKE,
                IrTypes.ENTITY,
                code.let("", Calls.runtime(Op.CALL, IrTypes.LONG, "Queues", "commitSpawn", spawner)));
    }

    private Expr waiting(Input spawner, Data component) {
        TypeRef.Named columns = Calls.columnsType(component);
        TypeRef described = IrTypes.named(Calls.internal("ComponentType").raw(), Calls.type(component));
        Expr type = code.let("", Apply.of(Op.STATIC_FINAL, described, Member.staticOf(columns.raw(), "TYPE")));
        Expr found = code.let("", Calls.runtime(Op.PURE_CALL, Calls.ANY_COLUMNS, "Queues", "columns", spawner, type));
        return code.let("spawned" + Words.capitalized(component.name()), Apply.of(Op.CAST, columns, found));
    }

    private static Expr run(String method, Expr... arguments) {
        return Calls.runtime(Op.CALL, IrTypes.VOID, "Queues", method, arguments);
    }
}
