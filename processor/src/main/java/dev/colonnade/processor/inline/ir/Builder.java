package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.If;
import dev.colonnade.processor.inline.ir.Stmt.Throw;
import dev.colonnade.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Appends statements to a body, and hands out the ids of its variables and blocks. */
public final class Builder {
    private List<Stmt> out = new ArrayList<>();
    private Place place = Place.NONE;
    private int ids;

    public int nextId() {
        return ++ids;
    }

    /** Returns how many ids it has handed out, which is a measure of the body's size. */
    public int size() {
        return ids;
    }

    public Place place() {
        return place;
    }

    /** Sets the place of the statements that follow. */
    public void at(Place next) {
        place = next;
    }

    public Local local(String hint, TypeRef type) {
        return new Local(nextId(), hint, false, type);
    }

    public Local declared(String name, TypeRef type) {
        return new Local(nextId(), name, true, type);
    }

    public void add(Stmt statement) {
        out.add(statement);
    }

    public void addAll(List<Stmt> statements) {
        out.addAll(statements);
    }

    public void assign(@Nullable Local target, Expr value) {
        out.add(new Assign(target, value, place));
    }

    public void run(Expr effect) {
        assign(null, effect);
    }

    /** Evaluates an expression now, and returns the variable that holds its value. */
    public Local let(String hint, Expr value) {
        Local local = local(hint, value.type());
        assign(local, value);
        return local;
    }

    public Local let(Op op, TypeRef type, Expr... operands) {
        return let("", Apply.of(op, type, operands));
    }

    /** Returns the statements that some code adds, in place of adding them. */
    public List<Stmt> collect(Runnable code) {
        List<Stmt> outer = out;
        out = new ArrayList<>();
        try {
            code.run();
            return out;
        } finally {
            out = outer;
        }
    }

    public void branch(Expr condition, Runnable then, Runnable otherwise) {
        Place where = place;
        add(new If(condition, collect(then), collect(otherwise), where));
    }

    public void branch(Expr condition, Runnable then) {
        branch(condition, then, () -> {});
    }

    /** Returns a variable that holds one of two values, of which only the chosen one is worked out. */
    public Local choose(String hint, TypeRef type, Expr condition, Supplier<Expr> then, Supplier<Expr> otherwise) {
        Local chosen = local(hint, type);
        branch(condition, () -> assign(chosen, then.get()), () -> assign(chosen, otherwise.get()));
        return chosen;
    }

    public void block(int label, String name, Block.Kind kind, Runnable body) {
        Place where = place;
        add(new Block(label, name, kind, collect(body), where));
    }

    /** Throws a new exception of one of the JDK's classes. */
    public void fail(Class<? extends Throwable> type, Expr... arguments) {
        TypeRef.Named thrown = IrTypes.named(type);
        Member constructor = Member.staticOf(thrown.raw(), Member.CONSTRUCTOR);
        add(new Throw(let("", Apply.of(Op.NEW, thrown, constructor, arguments)), place));
    }

    public void failIfNull(Expr value) {
        branch(let("", Apply.isNull(value)), () -> fail(NullPointerException.class));
    }
}
