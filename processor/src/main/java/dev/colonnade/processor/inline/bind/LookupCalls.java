package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.Accessors;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Replaces the calls on one lookup. A read tries the arrays of the near table first, which the loop holds. */
final class LookupCalls {
    private static final String LOOKUPS = "Lookups";

    static final Member NEAR_ROW = Member.staticOf(Calls.internal(LOOKUPS).raw(), "nearRow");

    private final Binder binder;
    private final Builder code;
    private final Records records;
    private final Input lookup;
    private final Data data;
    private final String name;

    LookupCalls(Binder binder, Input lookup) {
        this.binder = binder;
        this.lookup = lookup;
        code = binder.code;
        records = binder.records;
        data = lookup.parameter().data();
        name = Words.decapitalized(data.name());
    }

    /** Returns the value of a call, or null, with nothing added, if it stays as it is. */
    @Nullable
    Expr replace(String method, List<Expr> arguments) {
        Field field = Accessors.ofLookup(data).find(data.columns(), method);
        if (field == null && !List.of("has", "get", "find", "set").contains(method)) {
            return null;
        }
        Expr id = records.id(arguments.get(0));
        if (arguments.size() == 2) {
            write(id, field, arguments.get(1));
            return Constant.undefined(IrTypes.VOID);
        }
        if (field != null) {
            return records.read(name + Words.capitalized(method), field, read(id, List.of(field)));
        }
        Supplier<Expr> get = () -> records.read(name, data, read(id, data.columns()));
        return switch (method) {
            case "has" -> has(id);
            case "get" -> get.get();
            default -> records.optional(name, Calls.type(data), has(id), get);
        };
    }

    /** A reference to no entity is common, and is spared the call. */
    private Expr has(Expr id) {
        Supplier<Expr> elsewhere = () -> code.choose(
                "",
                IrTypes.BOOLEAN,
                code.let(Op.NOT_EQUAL, IrTypes.BOOLEAN, id, Constant.of(0L)),
                () -> Calls.runtime(Op.READING_CALL, IrTypes.BOOLEAN, LOOKUPS, "has", lookup, id),
                () -> Constant.FALSE);
        return code.choose(
                "has" + Words.capitalized(name), IrTypes.BOOLEAN, isNear(nearRow(id)), () -> Constant.TRUE, elsewhere);
    }

    private Function<Field, Expr> read(Expr id, List<Field> columns) {
        Map<Field, Local> values = new LinkedHashMap<>();
        Accessors accessors = Accessors.ofColumns(data);
        columns.forEach(column -> values.put(
                column, code.local("found" + Words.capitalized(accessors.of(column)), Calls.cellType(column))));
        Consumer<Function<Field, Expr>> load =
                cells -> values.forEach((column, value) -> code.assign(value, cells.apply(column)));
        Expr row = nearRow(id);
        Expr near = nearColumns();
        Function<Field, Expr> arrays =
                column -> binder.ahead.array("near" + Words.capitalized(name), near, true, data, column);
        code.branch(isNear(row), () -> load.accept(Cells.reading(arrays, row)), () -> {
            Expr slot = slot(id);
            load.accept(Cells.in(code, data, columns(slot), row(slot))::read);
        });
        return column -> Objects.requireNonNull(values.get(column));
    }

    private void write(Expr id, @Nullable Field field, Expr value) {
        Expr slot = slot(id);
        Expr columns = columns(slot);
        Cells cells = Cells.in(code, data, columns, row(slot));
        if (field == null) {
            records.write(data, value, cells);
            code.run(Calls.runtime(Op.CALL, IrTypes.VOID, LOOKUPS, "wrote", lookup, columns, slot));
        } else {
            records.write(data, field, value, cells);
            code.run(Calls.runtime(Op.CALL, IrTypes.VOID, LOOKUPS, "wroteField", lookup, slot));
        }
    }

    private Expr slot(Expr id) {
        return code.let("slot", Calls.runtime(Op.CALL, IrTypes.LONG, LOOKUPS, "slot", lookup, id));
    }

    private Expr columns(Expr slot) {
        Expr found = code.let("", Calls.runtime(Op.CALL, Calls.ANY_COLUMNS, LOOKUPS, "columns", lookup, slot));
        return code.let(name + "Columns", Apply.of(Op.CAST, Calls.columnsType(data), found));
    }

    private Expr row(Expr slot) {
        return code.let("otherRow", Calls.runtime(Op.PURE_CALL, IrTypes.INT, LOOKUPS, "row", slot));
    }

    private Expr isNear(Expr row) {
        return code.let(Op.AT_LEAST, IrTypes.BOOLEAN, row, Constant.of(0));
    }

    private Expr nearRow(Expr id) {
        Expr slots = binder.ahead.once(
                () -> code.let(
                        "slots",
                        Calls.runtime(Op.PURE_CALL, new TypeRef.Array(IrTypes.LONG), LOOKUPS, "slots", lookup)),
                "slots");
        return code.let("nearRow", Apply.of(Op.PURE_CALL, IrTypes.INT, NEAR_ROW, slots, nearTable(), id));
    }

    private Expr nearTable() {
        Apply table = Calls.runtime(Op.PURE_CALL, IrTypes.INT, LOOKUPS, "nearTable", lookup, binder.row.table());
        return binder.ahead.once(() -> code.let(name + "Table", table), "nearTable", lookup.position());
    }

    private Expr nearColumns() {
        Expr table = nearTable();
        return binder.ahead.once(
                () -> {
                    Expr found = code.let(
                            "", Calls.runtime(Op.PURE_CALL, Calls.ANY_COLUMNS, LOOKUPS, "nearColumns", lookup, table));
                    return code.let(
                            "near" + Words.capitalized(name), Apply.of(Op.CAST, Calls.columnsType(data), found));
                },
                "nearColumns",
                lookup.position());
    }
}
