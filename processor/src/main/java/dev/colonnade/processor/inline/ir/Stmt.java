package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.inline.ir.Expr.Local;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A statement. All control flow is structured: loops, switches and early returns are blocks that are left by a break. */
public sealed interface Stmt {
    /** Evaluates an expression, and drops the value if there is no target. */
    record Assign(@Nullable Local target, Expr value, Place place) implements Stmt {
        public Assign with(Expr other) {
            return new Assign(target, other, place);
        }
    }

    /** A choice. */
    record If(Expr condition, List<Stmt> then, List<Stmt> otherwise, Place place) implements Stmt {}

    /** Statements that a {@link Break} can leave. */
    record Block(int label, String name, Kind kind, List<Stmt> body, Place place) implements Stmt {
        /** How often a block runs. */
        public enum Kind {
            ONCE,
            /** Until a break leaves it. */
            LOOP,
            /** For each row. A system's code ends with its one such block, which no break leaves. */
            ROWS
        }

        public Block with(List<Stmt> other) {
            return new Block(label, name, kind, other, place);
        }
    }

    /** Leaves a block. */
    record Break(int label) implements Stmt {}

    /** Only in a {@link Routine}. A void one returns null. */
    record Return(@Nullable Expr value) implements Stmt {}

    /** Throws. */
    record Throw(Expr exception, Place place) implements Stmt {}

    /** Returns the expression that the statement itself evaluates, apart from those of the statements in it. */
    default @Nullable Expr expression() {
        if (this instanceof Assign assign) {
            return assign.value();
        }
        if (this instanceof If choice) {
            return choice.condition();
        }
        if (this instanceof Throw thrown) {
            return thrown.exception();
        }
        return this instanceof Return returned ? returned.value() : null;
    }

    default Place place() {
        return Place.NONE;
    }

    /** Returns the statement with another {@link #expression}. */
    default Stmt evaluating(Expr other, Place place) {
        if (this instanceof Assign assign) {
            return new Assign(assign.target(), other, place);
        }
        if (this instanceof If choice) {
            return new If(other, choice.then(), choice.otherwise(), place);
        }
        return this instanceof Throw ? new Throw(other, place) : new Return(other);
    }

    /** Returns the lists of statements directly in it. */
    default List<List<Stmt>> bodies() {
        if (this instanceof If choice) {
            return List.of(choice.then(), choice.otherwise());
        }
        return this instanceof Block block ? List.of(block.body()) : List.of();
    }

    /** Returns the statement with each of its {@link #bodies} changed. */
    default Stmt mapBodies(UnaryOperator<List<Stmt>> change) {
        if (this instanceof If choice) {
            return new If(
                    choice.condition(), change.apply(choice.then()), change.apply(choice.otherwise()), choice.place());
        }
        return this instanceof Block block ? block.with(change.apply(block.body())) : this;
    }
}
