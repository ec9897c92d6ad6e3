package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import java.util.List;

/** Writes the loop that takes a system from row to row, whichever rows those are, and reports what its body throws. */
final class RowLoop {
    /** The variables that these loops declare. */
    static final List<String> NAMES = List.of(
            "rows",
            "rng",
            "changed",
            "matches",
            "word",
            "end",
            "bits",
            "step",
            "childRows",
            "parentRows",
            "parentRow",
            "nextRow",
            "nextParentRow");

    private final SystemMethod system;
    private final CodeBlock.Builder code;
    private final CodeBlock eachRow;

    /** Makes a writer that adds to {@code code} the locals that the loop needs. */
    RowLoop(SystemMethod system, CodeBlock.Builder code, CodeBlock eachRow) {
        this.system = system;
        this.code = code;
        this.eachRow = eachRow;
    }

    /** Adds what comes first in a system's method, however many copies of the loop follow. */
    static void start(SystemMethod system, LoopFrame frame) {
        if (system.has(Role.PARENT)) {
            frame.locals()
                    .add(
                            "// From here on, from and to count steps, each of which is a row and the row of its parent.\n")
                    .addStatement("int[] childRows = lane.takeSteps()")
                    .addStatement("int[] parentRows = lane.parentRows()")
                    .addStatement("from = lane.firstStep()")
                    .addStatement("to = lane.endStep()");
        }
        for (Data component : system.rowComponents()) {
            if (component.isSparse() && system.filter().with().contains(component)) {
                frame.locals()
                        .beginControlFlow("if ($L == null)", frame.columns(component))
                        .addStatement("return")
                        .endControlFlow();
            }
        }
    }

    /** Returns the statement that moves {@code rng} to the current row. */
    static CodeBlock seekRng(SystemMethod system, LoopFrame frame) {
        Source source = system.source();
        return CodeBlock.of(
                "rng.at($L);\n",
                source == Source.ENTITIES ? frame.arguments().id() : source == Source.EVENTS ? "row" : "0");
    }

    /** Adds the loop. {@code cause} is what it reports when its body throws. */
    void write(CodeBlock cause) {
        CodeBlock loop = switch (system.source()) {
            case ENTITIES -> LoopFrame.guarded(overEntities(), cause, "table", "row");
            case EVENTS ->
                LoopFrame.guarded(LoopFrame.repeated("for (int row = from; row < to; row++)", eachRow), cause);
            case COLUMNS -> LoopFrame.guarded(overRuns(), cause);
            case ONCE -> LoopFrame.guarded(eachRow, cause);
        };
        code.add(loop);
    }

    private CodeBlock overEntities() {
        if (system.has(Role.PARENT)) {
            return overSteps();
        }
        // The runtime picks the rows for the other kinds of system.
        if (system.filter().isPerRow()
                && system.when().changed().isEmpty()
                && !system.when().isLifecycle()) {
            return overMatches();
        }
        if (system.when().changed().isEmpty()) {
            code.addStatement("int row = from");
            return LoopFrame.repeated(LoopFrame.EACH_ROW, eachRow);
        }
        code.addStatement("$T changed = lane.changedRows(table)", Library.CHANGED_ROWS)
                .addStatement("int row = changed.next(from, to)");
        return LoopFrame.repeated("for (; row < to; row = changed.next(row + 1, to))", thenSeen());
    }

    private CodeBlock overSteps() {
        // Read a step ahead, so that a row's loads do not wait for the stores of the row before it.
        code.addStatement("int row = 0")
                .addStatement("int nextRow = childRows[from]")
                .addStatement("int nextParentRow = parentRows[from]");
        CodeBlock.Builder step = CodeBlock.builder()
                .addStatement("row = nextRow")
                .addStatement("int parentRow = nextParentRow")
                .addStatement("nextRow = childRows[step + 1]")
                .addStatement("nextParentRow = parentRows[step + 1]");
        if (system.when().changed().isEmpty()) {
            step.add(eachRow);
        } else {
            code.addStatement("$T changed = lane.changedRows(table)", Library.CHANGED_ROWS);
            step.add(LoopFrame.repeated("if (changed.next(row, row + 1) == row)", thenSeen()));
        }
        return LoopFrame.repeated("for (int step = from; step < to; step++)", step.build());
    }

    private CodeBlock overMatches() {
        code.addStatement("long[] matches = lane.matches(table, from, to)").addStatement("int row = from");
        CodeBlock match = CodeBlock.builder()
                .addStatement("row = word << 6 | $T.numberOfTrailingZeros(bits)", Long.class)
                .add(eachRow)
                .build();
        return LoopFrame.repeated(
                "for (int word = from >>> 6, end = (to + 63) >>> 6; word < end; word++)",
                LoopFrame.repeated("for (long bits = matches[word]; bits != 0; bits &= bits - 1)", match));
    }

    private CodeBlock overRuns() {
        code.addStatement("$T rows = lane.rows(table, from, to)", Library.ROW_RANGE);
        return LoopFrame.repeated("while (rows.next())", eachRow);
    }

    private CodeBlock thenSeen() {
        return eachRow.toBuilder().addStatement("changed.seen(row)").build();
    }
}
