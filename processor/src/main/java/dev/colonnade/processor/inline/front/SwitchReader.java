package dev.colonnade.processor.inline.front;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Place;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads a switch as a chain of comparisons. A case that falls through repeats the code of those after it. */
final class SwitchReader {
    private final Context context;
    private @Nullable Results results;

    /** Whether the switch that was read last had numbers of several types, and no target to convert them to. */
    private boolean wasMixed;

    SwitchReader(Context context) {
        this.context = context;
    }

    void statement(SwitchTree tree) {
        read(tree.getExpression(), tree.getCases(), false);
    }

    Value expression(SwitchExpressionTree tree, @Nullable TypeMirror expected) {
        Results outer = results;
        Results own = new Results(context, expected);
        results = own;
        Value value = own.gather("cases", () -> read(tree.getExpression(), tree.getCases(), true));
        results = outer;
        wasMixed = expected == null && own.areMixed() && context.conversions.isNumeric(value.type());
        return value;
    }

    /** Reads an argument whose parameter is not known yet. Each arm of a switch would be converted to it on its own. */
    Value withoutTarget(ExpressionTree tree) {
        Value value = context.expressions.read(tree);
        if (ExpressionReader.bare(tree) instanceof SwitchExpressionTree && wasMixed) {
            throw new Unsupported("has a switch over numbers of several types, whose target type is not known");
        }
        return value;
    }

    void yieldValue(ExpressionTree value) {
        Objects.requireNonNull(results).add(value);
    }

    private void read(ExpressionTree selectorTree, List<? extends CaseTree> cases, boolean isExpression) {
        Value given = context.expressions.read(selectorTree);
        boolean isNumber = context.conversions.isNumeric(given.type());
        Value selector = isNumber ? context.conversions.cast(given, context.conversions.promoted(given.type())) : given;
        boolean isEnum = !isNumber && context.classOf(selector).getKind() == ElementKind.ENUM;
        // The newer kinds of label have no accessor in the oldest JDK that this runs on.
        if ((!isNumber && !isEnum && !context.conversions.isString(selector.type()))
                || cases.stream()
                        .anyMatch(each -> each.getExpressions().isEmpty() != isDefault(each)
                                || each.getExpressions().stream()
                                        .anyMatch(label -> label.getKind() == Tree.Kind.NULL_LITERAL))) {
            throw new Unsupported("has a switch with patterns or a null case");
        }
        Place place = context.code.place();
        Runnable unmatched = () -> {
            context.code.at(place);
            if (isEnum) {
                context.code.failIfNull(selector.atom());
            }
            int fallback = IntStream.range(0, cases.size())
                    .filter(i -> isDefault(cases.get(i)))
                    .findFirst()
                    .orElse(-1);
            if (fallback >= 0) {
                run(cases, fallback, isExpression);
            } else if (isExpression) {
                // Only an enum that has gained a constant since the build gets here.
                context.code.fail(IncompatibleClassChangeError.class);
            }
        };
        if (!isNumber && !isEnum) {
            context.code.failIfNull(selector.atom());
        }
        chain(selector, cases, 0, isExpression, unmatched);
    }

    private static boolean isDefault(CaseTree each) {
        return each.toString().stripLeading().startsWith("default");
    }

    private void chain(
            Value selector, List<? extends CaseTree> cases, int index, boolean isExpression, Runnable unmatched) {
        if (index == cases.size()) {
            unmatched.run();
            return;
        }
        Runnable rest = () -> chain(selector, cases, index + 1, isExpression, unmatched);
        Expr matches = null;
        for (ExpressionTree label : cases.get(index).getExpressions()) {
            Expr one = matches(selector, label);
            matches = matches == null ? one : context.code.let(Op.OR, IrTypes.BOOLEAN, matches, one);
        }
        if (matches == null) {
            rest.run();
        } else {
            context.code.branch(matches, () -> run(cases, index, isExpression), rest);
        }
    }

    private Expr matches(Value selector, ExpressionTree label) {
        if (context.conversions.isString(selector.type())) {
            return context.calls
                    .invoke(context.classOf(selector), "equals", selector, List.of(context.expressions.read(label)))
                    .atom();
        }
        Value constant = !selector.type().getKind().isPrimitive() && label instanceof IdentifierTree name
                ? context.variables.staticField(
                        context.classOf(selector), name.getName().toString(), label)
                : context.conversions.cast(context.expressions.read(label), selector.type());
        return context.code.let(Op.EQUAL, IrTypes.BOOLEAN, selector.atom(), constant.atom());
    }

    private void run(List<? extends CaseTree> cases, int first, boolean isExpression) {
        context.inScope(() -> {
            Tree rule = cases.get(first).getBody();
            if (rule instanceof StatementTree statement) {
                context.statements.read(statement);
            } else if (rule instanceof ExpressionTree value && isExpression) {
                yieldValue(value);
            } else if (rule instanceof ExpressionTree effect) {
                Value unused = context.expressions.read(effect);
            } else {
                fallThrough(cases, first);
            }
        });
    }

    private void fallThrough(List<? extends CaseTree> cases, int first) {
        cases.subList(0, first).stream()
                .flatMap(skipped -> skipped.getStatements().stream())
                .filter(VariableTree.class::isInstance)
                .forEach(variable -> context.declareSkipped(((VariableTree) variable).getName()));
        for (CaseTree each : cases.subList(first, cases.size())) {
            List<Stmt> code = context.code.collect(() -> each.getStatements().forEach(context.statements::read));
            context.code.addAll(code);
            if (!Statements.completes(code)) {
                return;
            }
        }
    }
}
