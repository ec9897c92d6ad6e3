package dev.colonnade.processor.inline.pass;

import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Member;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.TypeRef;
import java.util.List;
import java.util.stream.Stream;

/** Which operations the Vector API has, with exactly the results of Java's own. */
public final class Lanes {
    private static final List<String> FUNCTIONS = List.of("sqrt", "abs", "min", "max");

    private Lanes() {}

    /** Returns whether a type's values fit in lanes. Those of a boolean make a mask. */
    static boolean holds(TypeRef type) {
        return IrTypes.isWhole(type) || IrTypes.isFloating(type) || type.equals(IrTypes.BOOLEAN);
    }

    static boolean supports(Expr value) {
        if (!(value instanceof Apply apply)) {
            return holds(value.type()) && !(value instanceof Input);
        }
        if (apply.is(Op.CELL) || apply.op().setsCell()) {
            TypeRef element = ((TypeRef.Array) apply.operand(0).type()).element();
            return Motion.isOwnRow(apply.operand(1)) && holds(element) && !element.equals(IrTypes.BOOLEAN);
        }
        if (!holds(apply.type()) || !apply.operands().stream().allMatch(Lanes::supports)) {
            return false;
        }
        return switch (apply.op()) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, AND, OR, XOR, NEGATE, COMPLEMENT, NOT, CONVERT, FLOAT_SQRT -> true;
            case REMAINDER -> IrTypes.isWhole(apply.type());
            case PURE_CALL -> FUNCTIONS.stream().anyMatch(apply.target()::isMath);
            default -> apply.op().compares() || apply.op().shifts();
        };
    }

    /** Says what an operation does that no vector can. */
    static String lack(Expr value) {
        if (!(value instanceof Apply apply)) {
            return "has a value of type " + value.type().text();
        }
        if (apply.op().shifts() || apply.is(Op.ADD)) {
            // Only the row's own number, which no lane holds, stops these.
            return "reads whether a sparse component is there";
        }
        if (apply.is(Op.CELL) || apply.op().setsCell()) {
            return Motion.isOwnRow(apply.operand(1))
                    ? "uses a column of "
                            + ((TypeRef.Array) apply.operand(0).type())
                                    .element()
                                    .text()
                    : "reads another row, or whether a sparse component is there";
        }
        return switch (apply.op()) {
            case CALL, PURE_CALL, READING_CALL, NEW -> purpose(apply.target());
            case FIELD, SET_FIELD, STATIC_FINAL ->
                "uses the field " + apply.target().text();
            case MAKE, MADE, NEW_ARRAY, ARRAY_OF ->
                "makes an object of type " + apply.type().text();
            case ELEMENT, SET_ELEMENT, LENGTH -> "uses an array";
            case REMAINDER -> "takes a floating-point remainder";
            default ->
                "has a value of type "
                        + Stream.concat(apply.operands().stream(), Stream.of(apply))
                                .map(Expr::type)
                                .filter(type -> !holds(type))
                                .findFirst()
                                .orElse(apply.type())
                                .text();
        };
    }

    /** The runtime's own methods are named by what the user wrote. */
    private static String purpose(Member member) {
        return switch (member.owner().packageName().equals(Api.INTERNAL)
                ? member.owner().simpleName()
                : "") {
            case "Lookups" -> "looks an entity up";
            case "Queues" -> "emits, spawns, adds or removes";
            case "ChangeMarks" -> "writes a @Tracked component";
            case "RowRefs" -> "reads whether a sparse component is there";
            case "Lane" -> member.name().equals("despawn") ? "despawns" : "gives a sort key";
            default -> "calls " + member.text();
        };
    }
}
