package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.plan.Accessors;
import java.util.function.Function;

/** Where one stored record is: a way to read and to write each of its columns. An entity's cell is its id. */
interface Cells {
    Expr read(Field column);

    void write(Field column, Expr value);

    /** Follows the last {@link #write} of a record or a field. */
    void wrote();

    /** Returns a row of arrays. */
    static Cells of(Builder code, Function<Field, Expr> arrays, Expr row, Op store, Runnable afterWrite) {
        return new Cells() {
            @Override
            public Expr read(Field column) {
                return reading(arrays, row).apply(column);
            }

            @Override
            public void write(Field column, Expr value) {
                code.run(Apply.of(store, IrTypes.VOID, arrays.apply(column), row, value));
            }

            @Override
            public void wrote() {
                afterWrite.run();
            }
        };
    }

    /** Returns what reads a row of arrays. */
    static Function<Field, Expr> reading(Function<Field, Expr> arrays, Expr row) {
        return column -> Apply.of(Op.CELL, Calls.cellType(column), arrays.apply(column), row);
    }

    /** Returns a row of columns whose arrays may be replaced from one row to the next. */
    static Cells in(Builder code, Data data, Expr columns, Expr row) {
        return of(
                code,
                column -> code.let("", Calls.array(Op.READING_CALL, columns, data, column)),
                row,
                Op.SET_CELL,
                () -> mark(code, data, columns, row));
    }

    static void mark(Builder code, Data data, Expr columns, Expr row) {
        if (data.isTracked()) {
            code.run(Calls.runtime(Op.CALL, IrTypes.VOID, "ChangeMarks", "mark", columns, row));
        }
    }

    /** Returns a resource, through the accessors of its {@code Mut}. */
    static Cells ofResource(Builder code, Data data, Expr holder) {
        Accessors accessors = Accessors.ofRow(data);
        return new Cells() {
            @Override
            public Expr read(Field column) {
                Apply value = Calls.on(Op.READING_CALL, column.type(), accessors.of(column), holder);
                return column.kind() == Field.Kind.ENTITY ? Shape.part(code.let("", value), Shape.ID) : value;
            }

            @Override
            public void write(Field column, Expr value) {
                Expr whole = column.kind() == Field.Kind.ENTITY ? code.let(Op.MAKE, IrTypes.ENTITY, value) : value;
                code.run(Calls.on(Op.CALL, IrTypes.VOID, accessors.of(column), holder, whole));
            }

            @Override
            public void wrote() {}
        };
    }
}
