package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.plan.Accessors;

/** Calls of the runtime and of generated classes. */
final class Calls {
    static final Input LANE = Input.of(Input.Kind.LANE, internal("Lane"));
    static final Input TABLE = Input.of(Input.Kind.TABLE, internal("Table"));
    static final Input ROW = Input.of(Input.Kind.ROW, IrTypes.INT);
    static final TypeRef.Named ANY_COLUMNS =
            IrTypes.named(internal("RecordColumns").raw(), new TypeRef.Wildcard(null, false));

    private Calls() {}

    static TypeRef.Named internal(String name) {
        return IrTypes.named(Api.INTERNAL, name);
    }

    static TypeRef.Named type(Declaration declaration) {
        return IrTypes.named(declaration.type());
    }

    /** Returns the class that has a component's or an event's arrays. */
    static TypeRef.Named columnsType(Data data) {
        return IrTypes.named(data.stamp());
    }

    /** Calls a static method of one of the runtime's classes. */
    static Apply runtime(Op op, TypeRef type, String owner, String method, Expr... arguments) {
        return Apply.of(op, type, Member.staticOf(internal(owner).raw(), method), arguments);
    }

    /** Calls a method of the first operand. */
    static Apply on(Op op, TypeRef type, String method, Expr... operands) {
        return Apply.of(op, type, Member.method(IrTypes.classOf(operands[0].type()), method), operands);
    }

    static Apply array(Op op, Expr columns, Data data, Field column) {
        return on(
                op,
                new TypeRef.Array(cellType(column)),
                Accessors.ofColumns(data).of(column),
                columns);
    }

    static TypeRef cellType(Field column) {
        return column.kind() == Field.Kind.ENTITY ? IrTypes.LONG : column.type();
    }

    static Apply despawn(Expr id) {
        return on(Op.CALL, IrTypes.VOID, "despawn", LANE, id);
    }
}
