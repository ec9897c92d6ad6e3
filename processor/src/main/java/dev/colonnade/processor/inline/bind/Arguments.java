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
import dev.colonnade.processor.model.Bundle;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.Lifetime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Works out the arguments of one system for the current row. */
final class Arguments {
    private final Binder binder;
    private final Builder code;
    private final SystemMethod system;
    private final Function<Data, Cells> cells;
    private final Map<Integer, Expr> terms = new HashMap<>();
    private final Map<ClassRef, Expr> bundles = new HashMap<>();

    Arguments(Binder binder, SystemMethod system, Function<Data, Cells> cells) {
        this.binder = binder;
        this.system = system;
        this.cells = cells;
        code = binder.code;
    }

    List<Expr> all() {
        List<Expr> values = new ArrayList<>();
        system.signature().declared().forEach(parameter -> values.add(value(parameter)));
        return values;
    }

    private Expr value(Parameter parameter) {
        if (parameter instanceof Term term) {
            int position = system.signature().positionOf(term);
            return terms.computeIfAbsent(
                    position, unused -> value(system.parameters().get(position), position, term.name()));
        }
        Bundle bundle = (Bundle) parameter;
        Expr known = bundles.get(bundle.type());
        if (known == null) {
            known = bundle(bundle);
            bundles.put(bundle.type(), known);
        }
        return known;
    }

    private Expr value(Term term, int position, String name) {
        Records records = binder.records;
        Role role = term.role();
        if (role == Role.VALUE) {
            Supplier<Expr> read = () -> records.read(name, term.data(), cells.apply(term.data())::read);
            return term.isOptional()
                    ? records.optional(name, Calls.type(term.data()), binder.row.has(term.data()), read)
                    : read.get();
        }
        if (role == Role.REF || role == Role.MUT) {
            TypeRef type = IrTypes.named(term.data().generated(role == Role.MUT ? "Mut" : "Ref"));
            Expr cursor = new Input(Input.Kind.CURSOR, type, term, position);
            return term.isOptional()
                    ? code.let(
                            name,
                            Apply.of(
                                    Op.MAKE,
                                    IrTypes.named(IrTypes.OPTIONAL, type),
                                    binder.row.has(term.data()),
                                    cursor))
                    : cursor;
        }
        if (role == Role.ENTITY) {
            return code.let(name, Apply.of(Op.MAKE, IrTypes.ENTITY, code.let(name + "Id", binder.row.id())));
        }
        if (role == Role.RESOURCE) {
            Supplier<Expr> read = () -> records.read(name, term.data(), binder.resource(term.data())::read);
            return Lifetime.changesFromRowToRow(system, term) ? read.get() : binder.ahead.once(read, term.data());
        }
        if (term.isRowComponent()) {
            return binder.row.columns(term.data());
        }
        if (role == Role.PARENT) {
            return parent(term, position, name);
        }
        return role == Role.EVENT
                ? event(term.data(), name)
                : new Input(Input.Kind.HANDLE, IrTypes.OBJECT, term, position);
    }

    private Expr parent(Term term, int position, String name) {
        Data data = term.data();
        Input columns = new Input(Input.Kind.PARENT_COLUMNS, Calls.columnsType(data), term, position);
        Expr row = Input.of(Input.Kind.PARENT_ROW, IrTypes.INT);
        Supplier<Expr> read = () ->
                inOtherRow(name, "parent" + Words.capitalized(data.name()), data, columns, term.isOptional(), row);
        if (!term.isOptional()) {
            return read.get();
        }
        Expr present = binder.ahead.once(
                () -> code.let(name + "Present", Apply.not(code.let("", Apply.isNull(columns)))), columns);
        return binder.records.optional(name, Calls.type(data), present, read);
    }

    private Expr event(Data data, String name) {
        Expr columns = binder.ahead.once(
                () -> code.let(
                        "unread",
                        Apply.of(
                                Op.CAST,
                                Calls.columnsType(data),
                                code.let("", Calls.on(Op.PURE_CALL, Calls.ANY_COLUMNS, "eventColumns", Calls.LANE)))),
                "events");
        Expr first = binder.ahead.once(
                () -> code.let("firstEvent", Calls.on(Op.PURE_CALL, IrTypes.INT, "firstEvent", Calls.LANE)), "first");
        Expr row = code.let("event", Apply.of(Op.ADD, IrTypes.INT, first, Calls.ROW));
        return inOtherRow(name, Words.decapitalized(data.name()), data, columns, false, row);
    }

    private Expr inOtherRow(String name, String prefix, Data data, Expr columns, boolean mayBeNull, Expr row) {
        if (!binder.records.canName(data)) {
            return code.let(name, Calls.on(Op.CALL, Calls.type(data), "get", columns, row));
        }
        Function<Field, Expr> arrays = column -> binder.ahead.array(prefix, columns, mayBeNull, data, column);
        return binder.records.read(name, data, Cells.reading(arrays, row));
    }

    /** A bundle that other code must see is built as seldom as in the loop that calls the method. */
    private Expr bundle(Bundle bundle) {
        TypeRef.Named type = Calls.type(bundle);
        String name = Words.decapitalized(bundle.name());
        Shape shape = binder.surroundings.shape(type);
        Member constructor = Member.staticOf(bundle.type(), Member.CONSTRUCTOR);
        String key = "bundle " + bundle.type().qualifiedName();
        if (shape != null && !shape.hasOwnConstructor() && !binder.kept.containsKey(key)) {
            return code.let(name, new Apply(Op.MADE, type, constructor.withKey(key), members(bundle, shape)));
        }
        bundle.opened()
                .bundles()
                .forEach(inner -> binder.kept.putIfAbsent(
                        "bundle " + inner.type().qualifiedName(), new Obstacle(Place.NONE, "passes it on")));
        Supplier<Expr> made = () -> code.let(name, new Apply(Op.NEW, type, constructor, members(bundle, shape)));
        return switch (Lifetime.of(system, bundle)) {
            case ROW -> made.get();
            case LOOP -> binder.ahead.once(made, key);
            case LANE -> binder.ahead.once(() -> keptByLane(name, type, made), key);
        };
    }

    private List<Expr> members(Bundle bundle, @Nullable Shape shape) {
        List<Expr> members = new ArrayList<>();
        for (Parameter member : bundle.members()) {
            Expr value = value(member);
            members.add(
                    shape == null
                            ? value
                            : value.retyped(shape.parts().get(members.size()).type()));
        }
        return members;
    }

    private Expr keptByLane(String name, TypeRef.Named type, Supplier<Expr> made) {
        Supplier<Expr> handles =
                () -> code.let("", Calls.on(Op.PURE_CALL, Calls.internal("Handles"), "handles", Calls.LANE));
        Supplier<Expr> literal = () ->
                code.let(Op.CLASS, IrTypes.named(IrTypes.named(Class.class).raw(), type), Constant.nullOf(type));
        Local kept = code.let(name, Calls.on(Op.CALL, type, "bundle", handles.get(), literal.get()));
        code.branch(
                code.let("", Apply.isNull(kept)),
                () -> code.assign(
                        kept, Calls.on(Op.CALL, type, "keepBundle", handles.get(), literal.get(), made.get())));
        return kept;
    }
}
