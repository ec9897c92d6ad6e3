package dev.colonnade.processor.inline.back;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.inline.ir.Expr;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Expr.Local;
import dev.colonnade.processor.inline.ir.IrTypes;
import dev.colonnade.processor.inline.ir.Op;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.inline.ir.Stmt;
import dev.colonnade.processor.inline.ir.Stmt.Assign;
import dev.colonnade.processor.inline.ir.Stmt.Block;
import dev.colonnade.processor.inline.ir.Stmt.Break;
import dev.colonnade.processor.inline.ir.Stmt.If;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Prints a system's code as Java statements. Each variable is declared in the innermost block that holds all its uses. */
public final class ScalarPrinter {
    private final Host host;
    private final Variables variables;
    private final ExpressionPrinter expressions;
    private final Map<Local, Integer> mentions;
    private final Map<Integer, String> labels = new HashMap<>();

    /** The blocks around the present statement, innermost first. */
    private final Deque<Block> around = new ArrayDeque<>();

    private CodeBlock.Builder out = CodeBlock.builder();
    private CodeBlock eachRow = CodeBlock.of("");
    private List<CodeBlock> vectorInputs = List.of();

    /** The printed code: what runs once, what runs for each row, and the arguments of the vector loop. */
    public record Printed(CodeBlock ahead, CodeBlock eachRow, List<CodeBlock> vectorInputs) {}

    private ScalarPrinter(List<Stmt> code, Host host) {
        this.host = host;
        variables = new Variables(host.taken(), code);
        expressions = new ExpressionPrinter(host, variables);
        mentions = mentionsIn(code);
    }

    public static Printed print(List<Stmt> code, Host host) {
        ScalarPrinter printer = new ScalarPrinter(code, host);
        printer.out.add(printer.variables.declareConstants());
        printer.print(code);
        return new Printed(printer.out.build(), printer.eachRow, printer.vectorInputs);
    }

    private static Map<Local, Integer> mentionsIn(List<Stmt> body) {
        Map<Local, Integer> counts = new LinkedHashMap<>();
        Statements.visit(body, inner -> {
            if (inner instanceof Assign assign && assign.target() != null) {
                counts.merge(assign.target(), 1, Integer::sum);
            }
        });
        Statements.visitExpressions(body, value -> {
            if (value instanceof Local local) {
                counts.merge(local, 1, Integer::sum);
            }
        });
        return counts;
    }

    private void print(List<Stmt> body) {
        variables.inBlock(() -> body.forEach(statement -> {
            if (!(statement instanceof Assign)) {
                declareAhead(statement);
            }
            print(statement);
        }));
    }

    private void declareAhead(Stmt statement) {
        undeclared(statement)
                .forEach(local -> out.add("$T $L;\n", host.type(local.type()), variables.declare(local, null)));
    }

    /** Returns the variables that a statement is the first to use, less those that one of its blocks has to itself. */
    private List<Local> undeclared(Stmt statement) {
        List<Map<Local, Integer>> blocks =
                statement.bodies().stream().map(ScalarPrinter::mentionsIn).toList();
        return mentionsIn(List.of(statement)).keySet().stream()
                .filter(local -> !variables.isDeclared(local)
                        && blocks.stream().noneMatch(block -> Objects.equals(block.get(local), mentions.get(local))))
                .toList();
    }

    private void print(Stmt statement) {
        if (statement instanceof Assign assign) {
            print(assign);
        } else if (statement instanceof If choice) {
            print(choice, "");
            out.add("}\n");
        } else if (statement instanceof Block block) {
            print(block);
        } else if (statement instanceof Break leave) {
            Block loop = around.stream()
                    .filter(block -> block.kind() == Block.Kind.LOOP)
                    .findFirst()
                    .orElse(null);
            out.add("break$L;\n", loop != null && loop.label() == leave.label() ? "" : " " + labels.get(leave.label()));
        } else {
            Expr exception = Objects.requireNonNull(statement.expression());
            out.add("throw $L;$L\n", expressions.assigned(exception), LineNotes.of(statement));
        }
    }

    private void print(Assign assign) {
        Local target = assign.target();
        Expr value = assign.value();
        if (value instanceof Apply inputs && inputs.is(Op.VECTOR_INPUTS)) {
            vectorInputs = inputs.operands().stream().map(expressions::assigned).toList();
            return;
        }
        CodeBlock code;
        if (target == null && (value.type().equals(IrTypes.VOID) || value.is(Op.CALL) || value.is(Op.NEW))) {
            code = expressions.effect((Apply) value);
        } else if (target != null && variables.isDeclared(target)) {
            code = expressions.assignment(target, value);
        } else {
            CodeBlock initial = expressions.assigned(value);
            String name = target == null ? variables.free("unused") : variables.declare(target, value);
            code = CodeBlock.of("$T $L = $L", host.type(value.type()), name, initial);
        }
        out.add("$L;$L\n", code, LineNotes.of(assign));
    }

    /** Prints all but the closing brace. */
    private void print(If choice, String start) {
        boolean isReversed = choice.then().isEmpty();
        Expr condition = isReversed ? Apply.not(choice.condition()) : choice.condition();
        out.add("$Lif ($L) {$L\n", start, expressions.assigned(condition), LineNotes.of(choice));
        indented(isReversed ? choice.otherwise() : choice.then());
        List<Stmt> otherwise = isReversed ? List.of() : choice.otherwise();
        if (otherwise.size() == 1
                && otherwise.get(0) instanceof If next
                && undeclared(next).isEmpty()) {
            print(next, "} else ");
        } else if (!otherwise.isEmpty()) {
            out.add("} else {\n");
            indented(otherwise);
        }
    }

    private void print(Block block) {
        if (block.kind() == Block.Kind.ROWS) {
            CodeBlock.Builder ahead = out;
            out = CodeBlock.builder();
            print(block.body());
            eachRow = out.build();
            out = ahead;
            return;
        }
        List<Stmt> body = block.body();
        if (block.kind() == Block.Kind.ONCE || leavesFromInnerLoop(block)) {
            out.add("$L:\n", label(block));
        }
        if (block.kind() == Block.Kind.ONCE) {
            out.add("{\n");
        } else {
            Expr condition = body.isEmpty() ? null : conditionOf(body.get(0), block.label());
            out.add(
                    "while ($L) {$L\n",
                    condition == null ? "true" : expressions.assigned(condition),
                    condition == null ? "" : LineNotes.of(body.get(0)));
            body = body.subList(condition == null ? 0 : 1, body.size());
        }
        around.push(block);
        indented(body);
        around.pop();
        out.add("}\n");
    }

    private static boolean leavesFromInnerLoop(Block loop) {
        return Statements.any(
                loop.body(),
                inner -> inner instanceof Block block
                        && block.kind() == Block.Kind.LOOP
                        && Statements.breaks(block.body(), loop.label()));
    }

    /** Returns what a loop's first statement tests. A constant would make javac find code unreachable. */
    private static @Nullable Expr conditionOf(Stmt first, int label) {
        return first instanceof If test
                        && test.then().isEmpty()
                        && test.otherwise().equals(List.of(new Break(label)))
                        && test.condition().contains(Local.class::isInstance)
                ? test.condition()
                : null;
    }

    private String label(Block block) {
        Set<String> taken = around.stream()
                .map(outer -> labels.getOrDefault(outer.label(), ""))
                .collect(Collectors.toSet());
        String name = block.name();
        for (int number = 2; taken.contains(name) || !SourceVersion.isName(name); number++) {
            name = block.name() + number;
        }
        labels.put(block.label(), name);
        return name;
    }

    private void indented(List<Stmt> body) {
        out.indent();
        print(body);
        out.unindent();
    }
}
