package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.Accessors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The statements that run once ahead of a loop's rows, gathered while the code of a row is built. */
final class Ahead {
    private final Builder code;
    private final List<Stmt> statements = new ArrayList<>();
    private final Map<List<Object>, Expr> known = new HashMap<>();

    Ahead(Builder code) {
        this.code = code;
    }

    /** Returns a value, and adds the statements that work it out unless they are there under this key. */
    Expr once(Supplier<Expr> value, Object... key) {
        List<Object> name = List.of(key);
        if (!known.containsKey(name)) {
            Place place = code.place();
            code.at(Place.NONE);
            statements.addAll(code.collect(() -> known.put(name, value.get())));
            code.at(place);
        }
        return Objects.requireNonNull(known.get(name));
    }

    /** Returns a column's array, which is null if the columns are and {@code mayBeNull} says that they can be. */
    Expr array(String prefix, Expr columns, boolean mayBeNull, Data data, Field column) {
        String accessor = Accessors.ofColumns(data).of(column);
        return once(
                () -> {
                    Apply array = Calls.array(Op.PURE_CALL, columns, data, column);
                    Local local = code.declared(prefix + Words.capitalized(accessor), array.type());
                    code.branch(
                            mayBeNull ? code.let("", Apply.isNull(columns)) : Constant.FALSE,
                            () -> code.assign(local, Constant.nullOf(array.type())),
                            () -> code.assign(local, array));
                    return local;
                },
                columns,
                accessor);
    }

    /** Returns the statements that have been added since the last call. */
    List<Stmt> take() {
        List<Stmt> taken = List.copyOf(statements);
        statements.clear();
        return taken;
    }
}
