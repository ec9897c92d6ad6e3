package dev.colonnade.processor.inline.bind;

import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.TypeRef;
import dev.colonnade.processor.model.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The components of the row that one copy of a loop is on. */
final class OwnRow {
    private final Builder code;
    private final Ahead ahead;
    private final List<SystemMethod> systems;
    private final Map<Data, Boolean> present;

    /** {@code present} says for some optional components whether the copy is for tables that have their columns. */
    OwnRow(Builder code, Ahead ahead, List<SystemMethod> systems, Map<Data, Boolean> present) {
        this.code = code;
        this.ahead = ahead;
        this.systems = systems;
        this.present = present;
    }

    Input columns(Data component) {
        Term term = terms(component).filter(Term::isRowComponent).findFirst().orElseThrow();
        return new Input(Input.Kind.COLUMNS, Calls.columnsType(component), term, 0);
    }

    Cells cells(Data component) {
        boolean hasOtherWriter =
                terms(component).anyMatch(term -> term.role() == Role.MUTABLE_LOOKUP || term.role() == Role.MUT);
        boolean mayBeNull = isOptional(component) && !present.getOrDefault(component, false);
        String prefix = Words.decapitalized(component.name());
        return Cells.of(
                code,
                column -> ahead.array(prefix, columns(component), mayBeNull, component, column),
                Calls.ROW,
                hasOtherWriter ? Op.SET_CELL : Op.SET_OWN_CELL,
                () -> {
                    if (mayBeNull) {
                        Cells.mark(code, component, columns(component), Calls.ROW);
                    } else if (component.isTracked()) {
                        mark(component, prefix);
                    }
                });
    }

    /** As a store to one more column, a change mark needs no call, and fits in a vector loop. */
    private void mark(Data component, String prefix) {
        Apply array =
                Calls.runtime(Op.PURE_CALL, new TypeRef.Array(IrTypes.INT), "ChangeMarks", "of", columns(component));
        Apply mark = Calls.runtime(Op.PURE_CALL, IrTypes.INT, "ChangeMarks", "written");
        code.run(Apply.of(
                Op.SET_CELL,
                IrTypes.VOID,
                ahead.once(() -> code.let(prefix + "Marks", array), "marks", component),
                Calls.ROW,
                ahead.once(() -> code.let("written", mark), "written")));
    }

    /** Returns whether the row has a component. */
    Expr has(Data component) {
        Boolean known = present.get(component);
        if (!isOptional(component) || (known != null && !(known && component.isSparse()))) {
            return Constant.of(known == null || known);
        }
        String name = "has" + Words.capitalized(component.name());
        if (!component.isSparse()) {
            return ahead.once(
                    () -> code.let(name, Apply.not(code.let("", Apply.isNull(columns(component))))), name, component);
        }
        if (known == null) {
            return code.let(
                    name,
                    Calls.runtime(Op.READING_CALL, IrTypes.BOOLEAN, "RowRefs", "holds", columns(component), Calls.ROW));
        }
        Expr holders = ahead.once(
                () -> code.let(
                        Words.decapitalized(component.name()) + "Holders",
                        Calls.runtime(
                                Op.PURE_CALL,
                                new TypeRef.Array(IrTypes.LONG),
                                "RowRefs",
                                "holders",
                                columns(component))),
                name,
                component);
        Expr word = code.let(
                Op.CELL,
                IrTypes.LONG,
                holders,
                code.let(Op.SHIFT_RIGHT_UNSIGNED, IrTypes.INT, Calls.ROW, Constant.of(6)));
        Expr bit =
                code.let(Op.AND, IrTypes.LONG, word, code.let(Op.SHIFT_LEFT, IrTypes.LONG, Constant.of(1L), Calls.ROW));
        return code.let(name, Apply.of(Op.NOT_EQUAL, IrTypes.BOOLEAN, bit, Constant.of(0L)));
    }

    Expr id() {
        Expr ids = ahead.once(
                () -> code.let(
                        "entityIds", Calls.on(Op.PURE_CALL, new TypeRef.Array(IrTypes.LONG), "ids", Calls.TABLE)),
                "ids");
        return code.let("", Apply.of(Op.CELL, IrTypes.LONG, ids, Calls.ROW));
    }

    /** Returns the loop's table, or a null if it has none. */
    Expr table() {
        return systems.get(0).source().hasTables() ? Calls.TABLE : Constant.nullOf(Calls.TABLE.type());
    }

    private boolean isOptional(Data component) {
        return systems.stream().noneMatch(system -> system.filter().with().contains(component));
    }

    private Stream<Term> terms(Data component) {
        return systems.stream()
                .flatMap(system -> system.terms().stream())
                .filter(term -> component.equals(term.subject()));
    }
}
