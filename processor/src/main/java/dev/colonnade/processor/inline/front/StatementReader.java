package dev.colonnade.processor.inline.front;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import dev.colonnade.processor.inline.ir.Builder;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Constant;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import dev.colonnade.processor.inline.ir.Stmt.Return;
import dev.colonnade.processor.inline.ir.Stmt.Throw;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads statements. Every jump becomes a break out of a block. */
final class StatementReader {
    private final Context context;

    /** The blocks that jumps leave, by the word that jumps: "break", "continue", or either with a label. */
    private Map<String, Integer> exits = new HashMap<>();

    private Consumer<@Nullable ExpressionTree> returning = unused -> {};

    /** The variables of the patterns in the present statement, which need a value ahead of it. */
    private List<Local> bindings = new ArrayList<>();

    StatementReader(Context context) {
        this.context = context;
    }

    static boolean isInferred(VariableTree variable) {
        return variable.getType() == null || variable.getType().toString().equals("var");
    }

    /** Reads the statements of a routine that returns a type. */
    void routine(List<? extends StatementTree> body, TypeMirror result) {
        returning = value -> {
            if (value == null) {
                context.code.add(new Return(null));
            } else {
                returnValue(value, result);
            }
        };
        body.forEach(this::read);
    }

    /** Returns from each arm of a choice, so that an arm which changes nothing is seen to. */
    void returnValue(ExpressionTree tree, TypeMirror result) {
        ExpressionReader.Arm arm = context.expressions.arm(() -> context.expressions.as(tree, result));
        context.code.addAll(returning(arm.code(), arm.value().atom()));
    }

    private List<Stmt> returning(List<Stmt> code, Expr value) {
        List<Stmt> all = new ArrayList<>(code);
        if (!(value instanceof Local merge)
                || !context.merges.contains(merge)
                || all.isEmpty()
                || !Statements.assigns(all.subList(all.size() - 1, all.size()), merge)) {
            all.add(new Return(value));
            return all;
        }
        all.add(returningEach(all.remove(all.size() - 1), merge));
        return all;
    }

    private Stmt returningEach(Stmt choice, Local merge) {
        return choice.mapBodies(body -> {
            List<Stmt> changed = new ArrayList<>();
            for (Stmt statement : body) {
                if (statement instanceof Assign assign && merge.equals(assign.target())) {
                    return returning(changed, assign.value());
                }
                changed.add(returningEach(statement, merge));
            }
            return changed;
        });
    }

    /** Reads the block of a lambda, whose type is that of its returns unless it is given. */
    Value lambda(BlockTree body, @Nullable TypeMirror expected) {
        Consumer<@Nullable ExpressionTree> outer = returning;
        Results results = new Results(context, expected);
        returning = results::add;
        Value value = results.gather("lambda", () -> read(body));
        returning = outer;
        if (expected == null && results.areMixed() && context.conversions.isNumeric(value.type())) {
            throw new Unsupported("has a lambda that returns numbers of several types");
        }
        return value;
    }

    /** Gives the variable of a pattern a value ahead of its statement, since javac cannot follow the branches in between. */
    void startsUndefined(Local binding) {
        bindings.add(binding);
    }

    void read(StatementTree tree) {
        List<Local> outer = bindings;
        bindings = new ArrayList<>();
        List<Stmt> code = context.code.collect(() -> read(tree, List.of()));
        bindings.forEach(binding -> context.code.assign(binding, Constant.undefined(binding.type())));
        context.code.addAll(code);
        bindings = outer;
    }

    private void read(StatementTree tree, List<String> labels) {
        context.at(tree);
        Builder code = context.code;
        switch (tree.getKind()) {
            case EMPTY_STATEMENT -> {}
            case BLOCK ->
                context.inScope(() -> ((BlockTree) tree).getStatements().forEach(this::read));
            case VARIABLE -> declare((VariableTree) tree);
            case EXPRESSION_STATEMENT -> context.expressions.read(((ExpressionStatementTree) tree).getExpression());
            case IF -> {
                IfTree choice = (IfTree) tree;
                code.branch(
                        context.expressions.condition(choice.getCondition()),
                        () -> context.inScope(() -> read(choice.getThenStatement())),
                        () -> context.inScope(() ->
                                Stream.ofNullable(choice.getElseStatement()).forEach(this::read)));
            }
            case WHILE_LOOP -> {
                WhileLoopTree loop = (WhileLoopTree) tree;
                loop(labels, () -> test(loop.getCondition()), () -> read(loop.getStatement()), () -> {});
            }
            case DO_WHILE_LOOP -> {
                DoWhileLoopTree loop = (DoWhileLoopTree) tree;
                loop(labels, () -> {}, () -> read(loop.getStatement()), () -> test(loop.getCondition()));
            }
            case FOR_LOOP -> context.inScope(() -> forLoop((ForLoopTree) tree, labels));
            case ENHANCED_FOR_LOOP -> context.inScope(() -> forEach((EnhancedForLoopTree) tree, labels));
            case LABELED_STATEMENT -> {
                LabeledStatementTree labelled = (LabeledStatementTree) tree;
                String name = labelled.getLabel().toString();
                List<String> all =
                        Stream.concat(labels.stream(), Stream.of(name)).toList();
                block(name, Block.Kind.ONCE, List.of("break " + name), () -> read(labelled.getStatement(), all));
            }
            case SWITCH ->
                block("cases", Block.Kind.ONCE, List.of("break"), () -> context.switches.statement((SwitchTree) tree));
            case BREAK -> jump("break", ((BreakTree) tree).getLabel());
            case CONTINUE -> jump("continue", ((ContinueTree) tree).getLabel());
            case YIELD -> context.switches.yieldValue(((YieldTree) tree).getValue());
            case RETURN -> returning.accept(((ReturnTree) tree).getExpression());
            case THROW -> {
                Value thrown = context.expressions.read(((ThrowTree) tree).getExpression());
                TypeMirror type =
                        thrown.isNull() ? context.members.known(Error.class).asType() : thrown.type();
                code.add(new Throw(context.conversions.assign(thrown, type).atom(), code.place()));
            }
            default -> throw Unsupported.construct(tree);
        }
    }

    private void declare(VariableTree tree) {
        if (tree.getModifiers().getAnnotations().stream()
                .anyMatch(annotation -> annotation.toString().contains("Cleanup"))) {
            throw new Unsupported("has an annotation by which Lombok changes the code");
        }
        if (isInferred(tree)) {
            Value value = context.expressions.read(tree.getInitializer());
            declare(tree, value.type(), value);
            return;
        }
        TypeMirror type = context.names.type(tree.getType());
        // The variable is in scope in its own initialiser, which may assign it.
        Local local = context.declare(tree.getName(), type, null);
        if (tree.getInitializer() == null) {
            context.code.assign(local, Constant.undefined(local.type()));
        } else {
            declare(tree, type, context.expressions.as(tree.getInitializer(), type));
        }
    }

    private void declare(VariableTree tree, TypeMirror type, Value value) {
        boolean isFinal = tree.getModifiers().getFlags().contains(Modifier.FINAL);
        context.code.assign(context.declare(tree.getName(), type, isFinal ? value.constant() : null), value.atom());
    }

    private void forLoop(ForLoopTree loop, List<String> labels) {
        loop.getInitializer().forEach(this::read);
        loop(
                labels,
                () -> Stream.ofNullable(loop.getCondition()).forEach(this::test),
                () -> read(loop.getStatement()),
                () -> loop.getUpdate().forEach(this::read));
    }

    private void forEach(EnhancedForLoopTree loop, List<String> labels) {
        Builder code = context.code;
        Value all = context.expressions.read(loop.getExpression());
        if (all.type().getKind() != TypeKind.ARRAY) {
            Value iterator = context.calls.invoke(context.classOf(all), "iterator", all, List.of());
            Function<String, Value> call = name -> {
                context.at(loop);
                return context.calls.invoke(context.classOf(iterator), name, iterator, List.of());
            };
            loop(
                    labels,
                    () -> leaveUnless(call.apply("hasNext").atom()),
                    () -> each(loop, call.apply("next")),
                    () -> {});
            return;
        }
        Local length = code.let("length", Apply.of(Op.LENGTH, IrTypes.INT, all.atom()));
        Local index = code.let("index", Constant.of(0));
        loop(
                labels,
                () -> leaveUnless(code.let(Op.LESS, IrTypes.BOOLEAN, code.let("", index), length)),
                () -> each(loop, context.variables.elementOf(all, code.let("", index), loop)),
                () -> code.assign(index, code.let(Op.ADD, IrTypes.INT, code.let("", index), Constant.of(1))));
    }

    private void each(EnhancedForLoopTree loop, Value element) {
        VariableTree variable = loop.getVariable();
        TypeMirror type = isInferred(variable) ? element.type() : context.names.type(variable.getType());
        declare(variable, type, context.conversions.assign(element, type));
        read(loop.getStatement());
    }

    private void loop(List<String> labels, Runnable before, Runnable body, Runnable after) {
        List<String> continues = Stream.concat(Stream.of(""), labels.stream().map(label -> " " + label))
                .map(label -> "continue" + label)
                .toList();
        block(labels.isEmpty() ? "loop" : labels.get(0), Block.Kind.LOOP, List.of("break"), () -> {
            before.run();
            block("turn", Block.Kind.ONCE, continues, () -> context.inScope(body));
            after.run();
        });
    }

    private void test(ExpressionTree condition) {
        leaveUnless(context.expressions.condition(condition));
    }

    private void leaveUnless(Expr condition) {
        context.code.branch(condition, () -> {}, () -> jump("break", null));
    }

    private void block(String name, Block.Kind kind, List<String> jumps, Runnable body) {
        int label = context.code.nextId();
        Map<String, Integer> outer = exits;
        exits = new HashMap<>(outer);
        jumps.forEach(jump -> exits.put(jump, label));
        context.code.block(label, name, kind, body);
        exits = outer;
    }

    private void jump(String word, @Nullable CharSequence label) {
        context.code.add(new Break(Objects.requireNonNull(exits.get(label == null ? word : word + " " + label))));
    }
}
