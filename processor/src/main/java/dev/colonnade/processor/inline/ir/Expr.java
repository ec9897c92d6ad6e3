package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.TypeRef;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression. Every conversion is spelt out. Until a body is tidied, the operands of an {@link Apply} are atoms, so
 * the order of statements is the order of evaluation.
 */
public sealed interface Expr {
    TypeRef type();

    /**
     * A variable, which its id identifies.
     *
     * @param isDeclared whether the user declared it. Otherwise its name is only a suggestion, and may be empty.
     */
    record Local(int id, String name, boolean isDeclared, TypeRef type) implements Expr {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Local local && local.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    /**
     * A boxed primitive, a string, null, or {@link Undefined#VALUE}.
     *
     * @param name the field that it comes from, or empty
     */
    record Constant(TypeRef type, @Nullable Object value, String name) implements Expr {
        public static final Constant TRUE = of(true);
        public static final Constant FALSE = of(false);

        public static Constant of(Object value) {
            return new Constant(IrTypes.of(value), value, "");
        }

        public static Constant nullOf(TypeRef type) {
            return new Constant(type, null, "");
        }

        public static Constant undefined(TypeRef type) {
            return new Constant(type, Undefined.VALUE, "");
        }

        public boolean isUndefined() {
            return value == Undefined.VALUE;
        }
    }

    /** What a variable holds where the program cannot read it, so that any value will do. */
    enum Undefined {
        VALUE
    }

    /**
     * Something that the loop around a body provides.
     *
     * @param term the parameter that it stands for, if any
     * @param position that parameter's place among its system's
     */
    record Input(Kind kind, TypeRef type, @Nullable Term term, int position) implements Expr {
        /** What a loop can provide. */
        public enum Kind {
            ROW,
            PARENT_ROW,
            /** In a fused loop, the number of the system that is running. */
            MEMBER,
            /** A {@code Ref} or {@code Mut} on the current row. */
            CURSOR,
            LANE,
            TABLE,
            /** The columns of a component of the row, which are null if it is optional and absent. */
            COLUMNS,
            /** Likewise for the row's parent. */
            PARENT_COLUMNS,
            /** An object that the lane hands out. */
            HANDLE
        }

        public static Input of(Kind kind, TypeRef type) {
            return new Input(kind, type, null, 0);
        }

        public Term parameter() {
            return Objects.requireNonNull(term);
        }
    }

    /** An operation. A call has its receiver, if any, as its first operand. */
    record Apply(Op op, TypeRef type, @Nullable Member member, List<Expr> operands) implements Expr {
        public static Apply of(Op op, TypeRef type, Expr... operands) {
            return new Apply(op, type, null, List.of(operands));
        }

        public static Apply of(Op op, TypeRef type, Member member, Expr... operands) {
            return new Apply(op, type, member, List.of(operands));
        }

        public static Apply not(Expr condition) {
            return of(Op.NOT, IrTypes.BOOLEAN, condition);
        }

        public static Apply isNull(Expr value) {
            return of(Op.IS_NULL, IrTypes.BOOLEAN, value);
        }

        public Expr operand(int index) {
            return operands.get(index);
        }

        /** Returns the member of an operation that has one. */
        public Member target() {
            return Objects.requireNonNull(member);
        }

        public Apply map(UnaryOperator<Expr> change) {
            return operands.isEmpty()
                    ? this
                    : new Apply(op, type, member, operands.stream().map(change).toList());
        }

        /** Returns the effect of the operation itself, apart from that of its operands. */
        public Effect ownEffect() {
            boolean dividesWholes = (op == Op.DIVIDE || op == Op.REMAINDER) && IrTypes.isWhole(type);
            if (dividesWholes) {
                return operand(1) instanceof Constant constant
                                && constant.value() instanceof Number divisor
                                && divisor.longValue() != 0
                        ? Effect.NONE
                        : Effect.THROWS;
            }
            // Any other static field may be the first use of its class, whose initialiser can do anything.
            boolean isOwnConstant = op == Op.STATIC_FINAL
                    && type instanceof TypeRef.Named named
                    && (named.isEnum() || named.equals(IrTypes.ENTITY))
                    && named.raw().equals(target().owner());
            return isOwnConstant ? Effect.NONE : op.effect();
        }
    }

    /** Returns the strongest effect in the expression. */
    default Effect effect() {
        Effect effect = Effect.NONE;
        if (this instanceof Apply apply) {
            effect = apply.ownEffect();
            for (Expr operand : apply.operands()) {
                effect = effect.or(operand.effect());
            }
        }
        return effect;
    }

    /** Shows each part of the expression in the order of evaluation, itself last. */
    default void visit(Consumer<Expr> visitor) {
        if (this instanceof Apply apply) {
            apply.operands().forEach(operand -> operand.visit(visitor));
        }
        visitor.accept(this);
    }

    /** Returns whether evaluating it can end in an exception. */
    default boolean mayThrow() {
        return contains(part -> part instanceof Apply apply
                && apply.ownEffect().isAtLeast(Effect.THROWS)
                && !apply.op().setsCell()
                && !apply.is(Op.NOTE));
    }

    /** Returns an input as a variable of a type sees it. Any other expression has that type already. */
    default Expr retyped(TypeRef other) {
        return this instanceof Input input ? new Input(input.kind(), other, input.term(), input.position()) : this;
    }

    default boolean contains(Predicate<Expr> test) {
        if (this instanceof Apply apply) {
            for (Expr operand : apply.operands()) {
                if (operand.contains(test)) {
                    return true;
                }
            }
        }
        return test.test(this);
    }

    /** Returns the expression with each atom replaced. */
    default Expr replace(UnaryOperator<Expr> atoms) {
        return this instanceof Apply apply ? apply.map(operand -> operand.replace(atoms)) : atoms.apply(this);
    }

    default boolean is(Op op) {
        return this instanceof Apply apply && apply.op() == op;
    }

    default boolean is(boolean value) {
        return this instanceof Constant constant && Objects.equals(constant.value(), value);
    }
}
