package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Traits.Target;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes the loop of one system, in the shape that C2 vectorises: a small static method, arrays in locals, a counted
 * {@code int} loop, and cursors made inside the method so that they dissolve.
 */
final class LoopWriter {
    /**
     * How many optional components get a loop each for present and absent. A choice inside the loop merges two objects,
     * which defeats escape analysis on JDK 17; but each such component doubles the code.
     */
    private static final int UNSWITCHED_OPTIONALS = 2;

    private final SystemMethod system;
    private final Source source;
    private final LoopFrame frame;
    private final ResultWriter result;
    private final List<Data> optionals;

    /** The arguments other than the row's components, by position. */
    private final Map<Integer, CodeBlock> shared = new HashMap<>();

    LoopWriter(SystemMethod system) {
        this.system = system;
        source = system.source();
        frame = new LoopFrame(
                system.name(),
                List.of(system),
                system.rowComponents(),
                "rows",
                "rng",
                "events",
                "first",
                "result",
                "changed");
        result = new ResultWriter(system.result(), frame.arguments());
        List<Data> required = system.filter().with();
        optionals = system.rowComponents().stream()
                .filter(component -> !required.contains(component))
                .toList();
    }

    MethodSpec write() {
        List<Term> parameters = system.parameters();
        for (int i = 0; i < parameters.size(); i++) {
            Term term = parameters.get(i);
            if (changesFromRowToRow(system, term)) {
                shared.put(i, ArgumentWriter.resource(term));
            } else if (!term.isRowComponent()) {
                shared.put(i, frame.arguments().write(term, i));
            }
        }
        CodeBlock.Builder loops = CodeBlock.builder();
        branch(loops, new HashMap<>());
        return frame.finish(
                CodeBlock.of(
                        "Runs $L $L.\n$L\n",
                        ContractText.link(system),
                        ContractText.calls(system),
                        ContractText.access(List.of(system))),
                loops.build());
    }

    /** Returns whether a parameter is the value of a resource that the system also writes. */
    static boolean changesFromRowToRow(SystemMethod system, Term term) {
        return term.role() == Role.RESOURCE
                && system.terms(Role.RESOURCE_MUT).stream()
                        .anyMatch(mut -> mut.data().equals(term.data()));
    }

    /** Writes a loop for each case of the optional components that are decided outside it. */
    private void branch(CodeBlock.Builder code, Map<Data, Boolean> present) {
        if (present.size() == Math.min(optionals.size(), UNSWITCHED_OPTIONALS)) {
            new Body(code, present).write();
            return;
        }
        Data component = optionals.get(present.size());
        code.beginControlFlow("if ($L != null)", frame.columns(component));
        present.put(component, true);
        branch(code, present);
        code.nextControlFlow("else");
        present.put(component, false);
        branch(code, present);
        present.remove(component);
        code.endControlFlow();
    }

    /** One loop, with the locals that it hoists. */
    private final class Body {
        private final CodeBlock.Builder code;
        private final Map<Data, Boolean> present;
        private final Scope locals = frame.scope().inner();
        private final CodeBlock.Builder eachRow = CodeBlock.builder();
        private final Map<Data, RecordCode> hoisted = new HashMap<>();

        Body(CodeBlock.Builder code, Map<Data, Boolean> present) {
            this.code = code;
            this.present = present;
        }

        void write() {
            if (system.has(Target.RANDOM)) {
                code.addStatement("$1T rng = new $1T(lane.rngKey())", Library.ROW_RNG);
                eachRow.addStatement(
                        "rng.at($L)",
                        source == Source.ENTITIES ? frame.arguments().id() : source == Source.EVENTS ? "row" : "0");
            }
            List<CodeBlock> arguments = new ArrayList<>();
            for (int i = 0; i < system.parameters().size(); i++) {
                arguments.add(
                        shared.containsKey(i)
                                ? shared.get(i)
                                : component(system.parameters().get(i)));
            }
            List<CodeBlock> declared = new BundleWriter(locals, code, eachRow).arguments(system, arguments);
            eachRow.add(result.write(
                    frame.call(system, declared), component -> arrays(component).write("result", locals)));
            CodeBlock loop = switch (source) {
                case ENTITIES -> LoopFrame.guarded(overEntities(), "table", "row");
                case EVENTS ->
                    LoopFrame.guarded(LoopFrame.repeated("for (int row = from; row < to; row++)", eachRow.build()));
                case COLUMNS -> LoopFrame.guarded(overRuns());
                case ONCE -> LoopFrame.guarded(eachRow.build());
            };
            code.add(loop);
        }

        private CodeBlock overEntities() {
            if (system.when().changed().isEmpty()) {
                code.addStatement("int row = from");
                return LoopFrame.repeated(LoopFrame.EACH_ROW, eachRow.build());
            }
            code.addStatement("$T changed = lane.changedRows(table)", Library.CHANGED_ROWS)
                    .addStatement("int row = changed.next(from, to)");
            eachRow.addStatement("changed.seen(row)");
            return LoopFrame.repeated("for (; row < to; row = changed.next(row + 1, to))", eachRow.build());
        }

        private CodeBlock overRuns() {
            code.addStatement("$T rows = lane.rows(table, from, to)", Library.ROW_RANGE);
            return LoopFrame.repeated("while (rows.next())", eachRow.build());
        }

        private CodeBlock component(Term term) {
            if (source == Source.COLUMNS) {
                return CodeBlock.of("$L", frame.columns(term.data()));
            }
            if (term.isOptional()) {
                return optional(term);
            }
            return term.isUnpacked()
                    ? arrays(term.data()).read(locals, eachRow)
                    : CodeBlock.of("$L", cursor(term, false));
        }

        private CodeBlock optional(Term term) {
            Data component = term.data();
            String held = frame.columns(component);
            Boolean known = optionals.contains(component) ? present.get(component) : Boolean.TRUE;
            if (Boolean.FALSE.equals(known)) {
                return CodeBlock.of("$T.empty()", Optional.class);
            }
            if (term.isUnpacked()) {
                return known == null
                        ? CodeBlock.of("$1L == null ? $2T.empty() : $2T.of($1L.get(row))", held, Optional.class)
                        : CodeBlock.of(
                                "$T.of($L)", Optional.class, arrays(component).read(locals, eachRow));
            }
            String cursor = cursor(term, known == null);
            String wrapped = locals.name("optional" + Words.capitalized(cursor));
            code.addStatement(
                    "$1T<$2T> $3L = $1T.$4L($5L)",
                    Optional.class,
                    cursorType(term),
                    wrapped,
                    known == null ? "ofNullable" : "of",
                    cursor);
            return CodeBlock.of("$L", wrapped);
        }

        private String cursor(Term term, boolean mayBeAbsent) {
            String held = frame.columns(term.data());
            String cursor = locals.name(term.data(), cursorSuffix(term));
            code.addStatement(
                    "$1T $2L = $3Lnew $1T($4L)",
                    cursorType(term),
                    cursor,
                    mayBeAbsent ? held + " == null ? null : " : "",
                    held);
            if (mayBeAbsent) {
                eachRow.beginControlFlow("if ($L != null)", cursor);
            }
            eachRow.addStatement("$T.seek($L, row)", Library.ROW_REFS, cursor);
            if (mayBeAbsent) {
                eachRow.endControlFlow();
            }
            return cursor;
        }

        private static ClassName cursorType(Term term) {
            return TypeNames.generated(term.data(), cursorSuffix(term));
        }

        private static String cursorSuffix(Term term) {
            return term.role().effect().writes() ? "Mut" : "Ref";
        }

        /** Puts a component's arrays into locals, once. */
        private RecordCode arrays(Data component) {
            String held = frame.columns(component);
            return hoisted.computeIfAbsent(
                    component,
                    unused -> new RecordCode(
                            component, new HoistedArrays(component, held, locals, code)::cell, held + ", row"));
        }
    }
}
