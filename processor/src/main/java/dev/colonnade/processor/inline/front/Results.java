package dev.colonnade.processor.inline.front;

import com.sun.source.tree.ExpressionTree;
import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Gathers the values that the yields of a switch, or the returns of a lambda, give. Their type may depend on them all. */
final class Results {
    private final Context context;
    private final @Nullable TypeMirror expected;
    private final int label;

    /** Each value, by the break that stands in for its assignment until the type is known. */
    private final IdentityHashMap<Stmt, Value> values = new IdentityHashMap<>();

    private final List<Value> inOrder = new ArrayList<>();

    Results(Context context, @Nullable TypeMirror expected) {
        this.context = context;
        this.expected = expected;
        label = context.code.nextId();
    }

    void add(@Nullable ExpressionTree tree) {
        Break leave = new Break(label);
        if (tree != null) {
            Value value = context.expressions.read(tree, expected);
            values.put(leave, value);
            inOrder.add(value);
        }
        context.code.add(leave);
    }

    /** Returns whether a value was converted to the type of the whole, and is not only assigned to it. */
    boolean areMixed() {
        return inOrder.stream().map(value -> value.atom().type()).distinct().count() > 1;
    }

    Value gather(String name, Runnable reading) {
        Builder code = context.code;
        List<Stmt> body = code.collect(reading);
        TypeMirror type = expected == null ? context.conversions.common(inOrder) : expected;
        Local result = code.local("", Conversions.ref(type));
        context.merges.add(result);
        code.block(
                label,
                name,
                Block.Kind.ONCE,
                () -> code.addAll(Statements.flatMap(
                        body,
                        statement -> code.collect(() -> {
                            Value value = values.get(statement);
                            if (value != null) {
                                code.assign(
                                        result,
                                        context.conversions.assign(value, type).atom());
                            }
                            code.add(statement);
                        }))));
        return new Value(result, type);
    }
}
