package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Shape;
import dev.colonnade.processor.inline.ir.Stmt.Throw;
import dev.colonnade.processor.inline.ir.Surroundings;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Builds records from cells and takes them apart into cells, with the constructors, accessors, checks and order that the
 * generated {@code get} and {@code set} have.
 */
final class Records {
    private final Builder code;
    private final Surroundings surroundings;

    Records(Builder code, Surroundings surroundings) {
        this.code = code;
        this.surroundings = surroundings;
    }

    /** Returns whether a loop can name all that a stored record holds. */
    boolean canName(Data data) {
        return surroundings.canName(data.type())
                && data.allFields().stream()
                        .flatMap(field -> field.type().classes().stream())
                        .allMatch(surroundings::canName);
    }

    Expr read(String name, Data data, Function<Field, Expr> cells) {
        return construct(name, Calls.type(data), data.fields(), cells);
    }

    Expr read(String name, Field field, Function<Field, Expr> cells) {
        return switch (field.kind()) {
            case NESTED -> construct(name, field.type(), field.children(), cells);
            case ENTITY -> code.let(name, Apply.of(Op.MAKE, IrTypes.ENTITY, code.let(name + "Id", cells.apply(field))));
            case PRIMITIVE, OBJECT -> code.let(name, cells.apply(field));
        };
    }

    private Expr construct(String name, TypeRef type, List<Field> fields, Function<Field, Expr> cells) {
        List<Expr> parts = new ArrayList<>();
        fields.forEach(field -> parts.add(read(name + Words.capitalized(field.name()), field, cells)));
        Shape shape = surroundings.shape(type);
        Member constructor =
                shape == null ? Member.staticOf(IrTypes.classOf(type), Member.CONSTRUCTOR) : shape.constructor();
        return code.let(name, new Apply(Op.NEW, type, constructor, parts));
    }

    /** Writes a record. Every null is refused before any cell changes. */
    void write(Data data, Expr value, Cells cells) {
        require(value, data.name());
        List<Runnable> stores = new ArrayList<>();
        data.fields()
                .forEach(field -> check(data, field, () -> part(value, field.name(), field.type()), cells, stores));
        stores.forEach(Runnable::run);
        cells.wrote();
    }

    void write(Data data, Field field, Expr value, Cells cells) {
        List<Runnable> stores = new ArrayList<>();
        check(data, field, () -> value, cells, stores);
        stores.forEach(Runnable::run);
        cells.wrote();
    }

    private void check(Data data, Field field, Supplier<Expr> value, Cells cells, List<Runnable> stores) {
        String label = data.name() + "." + field.dottedPath();
        switch (field.kind()) {
            case NESTED -> {
                Expr nested = require(value.get(), label);
                field.children()
                        .forEach(child ->
                                check(data, child, () -> part(nested, child.name(), child.type()), cells, stores));
            }
            case ENTITY -> {
                Expr id = id(value.get(), label);
                stores.add(() -> cells.write(field, id));
            }
            case PRIMITIVE, OBJECT -> stores.add(() -> cells.write(field, value.get()));
        }
    }

    Expr part(Expr record, String name, TypeRef type) {
        return code.let("", Apply.of(Op.CALL, type, Member.accessor(IrTypes.classOf(record.type()), name), record));
    }

    Expr require(Expr value, String label) {
        refuseNull(value, "isNull", label);
        return value;
    }

    Expr id(Expr entity, String label) {
        refuseNull(entity, "nullEntity", label);
        return code.let("", Shape.part(entity, Shape.ID));
    }

    /** Returns the id of an argument that is an entity or an id. */
    Expr id(Expr entity) {
        return entity.type().equals(IrTypes.LONG) ? entity : id(entity, "The entity");
    }

    private void refuseNull(Expr value, String method, String label) {
        TypeRef exception = IrTypes.named(Api.PACKAGE, "ColonnadeException");
        code.branch(
                code.let("", Apply.isNull(value)),
                () -> code.add(new Throw(
                        code.let("", Calls.runtime(Op.CALL, exception, "Require", method, Constant.of(label))),
                        code.place())));
    }

    /** Returns an {@code Optional} whose value is worked out only if it is present. */
    Expr optional(String name, TypeRef content, Expr present, Supplier<Expr> value) {
        Local chosen = code.choose(name, content, present, value, () -> Constant.undefined(content));
        return code.let(name, Apply.of(Op.MAKE, IrTypes.named(IrTypes.OPTIONAL, content), present, chosen));
    }
}
