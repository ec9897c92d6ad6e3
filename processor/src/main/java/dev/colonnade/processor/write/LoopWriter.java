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
import dev.colonnade.processor.plan.Lifetime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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

    /** How many cells all copies of a loop may read and write. HotSpot compiles no method of over 8,000 bytes. */
    private static final int CELL_BUDGET = 200;

    /** What a parameter costs in a copy apart from its cells, counted in cells. */
    private static final int CELLS_PER_PARAMETER = 2;

    private final SystemMethod system;
    private final Source source;
    private final LoopFrame frame;
    private final ResultWriter result;
    private final List<Data> optionals;

    /** The arguments other than the row's components, by position. */
    private final Map<Integer, CodeBlock> shared = new HashMap<>();

    /** The positions of the parents' values that this copy of the loop reads from its own table's arrays. */
    private final Set<Integer> inOwnTable = new HashSet<>();

    /** How many more times the copies of the loop may double, for a parent or for a sparse component. */
    private int spareDoublings;

    LoopWriter(SystemMethod system) {
        this.system = system;
        source = system.source();
        String[] reserved = Stream.concat(RowLoop.NAMES.stream(), Stream.of("events", "first", "result"))
                .toArray(String[]::new);
        frame = new LoopFrame(system.name(), List.of(system), system.rowComponents(), reserved);
        result = new ResultWriter(system.result(), frame.arguments());
        List<Data> required = system.filter().with();
        optionals = system.rowComponents().stream()
                .filter(component -> !required.contains(component))
                .toList();
        spareDoublings = spareDoublings();
    }

    private int spareDoublings() {
        int cells = system.rowComponents().stream()
                        .mapToInt(component -> component.columns().size())
                        .sum()
                + CELLS_PER_PARAMETER * system.terms().size();
        int copies = 1 << Math.min(optionals.size(), UNSWITCHED_OPTIONALS);
        int doublings = 0;
        while (cells > 0 && (cells * copies) << (doublings + 1) <= CELL_BUDGET) {
            doublings++;
        }
        return doublings;
    }

    MethodSpec write() {
        List<Term> parameters = system.parameters();
        RowLoop.start(system, frame);
        for (int i = 0; i < parameters.size(); i++) {
            Term term = parameters.get(i);
            if (Lifetime.changesFromRowToRow(system, term)) {
                shared.put(i, ArgumentWriter.resource(term));
            } else if (!term.isRowComponent()) {
                shared.put(i, frame.arguments().write(term, i));
            }
        }
        CodeBlock.Builder loops = CodeBlock.builder();
        branchOnParents(loops, 0);
        return frame.finish(
                CodeBlock.of(
                        "Runs $L $L.\n$L\n",
                        ContractText.link(system),
                        ContractText.calls(system),
                        ContractText.access(List.of(system))),
                loops.build());
    }

    /** Writes a loop for each case of the first parent values, from a parameter's position on. */
    private void branchOnParents(CodeBlock.Builder code, int position) {
        List<Term> parameters = system.parameters();
        if (position == parameters.size()) {
            frame.forEachPresence(
                    code,
                    optionals.stream().limit(UNSWITCHED_OPTIONALS).toList(),
                    present -> new Body(code, present).write());
            return;
        }
        Term term = parameters.get(position);
        if (term.role() != Role.PARENT) {
            branchOnParents(code, position + 1);
            return;
        }
        // An optional value needs its two loops more, since without them it makes garbage.
        if (!isReturned(term.data()) || spareDoublings < (term.isOptional() ? 2 : 1) + optionalParentsAfter(position)) {
            branchOnPresence(code, position);
            return;
        }
        spareDoublings--;
        code.beginControlFlow("if ($L == $L)", frame.arguments().parentColumns(term), frame.columns(term.data()));
        inOwnTable.add(position);
        branchOnParents(code, position + 1);
        inOwnTable.remove(position);
        code.nextControlFlow("else");
        branchOnPresence(code, position);
        code.endControlFlow();
        spareDoublings++;
    }

    private long optionalParentsAfter(int position) {
        return system.parameters().stream()
                .skip(position + 1L)
                .filter(term -> term.role() == Role.PARENT && term.isOptional())
                .count();
    }

    /** Returns whether the loop writes a component's arrays, which then serve a parent in the same table too. */
    private boolean isReturned(Data component) {
        return !component.isSparse()
                && !component.fields().isEmpty()
                && !optionals.contains(component)
                && system.terms(Role.RETURNS_COMPONENT).stream()
                        .anyMatch(term -> term.data().equals(component));
    }

    private void branchOnPresence(CodeBlock.Builder code, int position) {
        Term term = system.parameters().get(position);
        if (!term.isOptional() || spareDoublings == 0) {
            branchOnParents(code, position + 1);
            return;
        }
        CodeBlock held = frame.arguments().parentColumns(term);
        CodeBlock either = shared.get(position);
        spareDoublings--;
        code.beginControlFlow("if ($L != null)", held);
        shared.put(position, CodeBlock.of("$T.present($L.get(parentRow))", Library.ROW_REFS, held));
        branchOnParents(code, position + 1);
        code.nextControlFlow("else");
        shared.put(position, CodeBlock.of("$T.empty()", Optional.class));
        branchOnParents(code, position + 1);
        code.endControlFlow();
        shared.put(position, either);
        spareDoublings++;
    }

    /** One loop, with the locals that it hoists. */
    private final class Body {
        private final CodeBlock.Builder code;
        private final Map<Data, Boolean> present;
        private final Scope locals = frame.scope().inner();
        private final CodeBlock.Builder eachRow = CodeBlock.builder();

        /** The optional sparse values that the row being written is known to hold or to lack. */
        private final Map<Data, Boolean> inRow = new HashMap<>();

        private final Map<Data, String> holders = new HashMap<>();
        private final Map<Data, HoistedArrays> hoisted = new HashMap<>();

        Body(CodeBlock.Builder code, Map<Data, Boolean> present) {
            this.code = code;
            this.present = present;
        }

        void write() {
            if (system.has(Target.RANDOM)) {
                code.addStatement("$1T rng = new $1T(lane.rngKey())", Library.ROW_RNG);
                eachRow.add(RowLoop.seekRng(system, frame));
            }
            callInEachCase();
            new RowLoop(system, code, eachRow.build()).write(LoopFrame.THROWN);
        }

        /** Writes a call for each case of the first optional sparse values, since a choice of argument would make garbage. */
        private void callInEachCase() {
            Data component = system.parameters().stream()
                    .filter(term -> term.isRowComponent()
                            && term.isUnpacked()
                            && !term.data().fields().isEmpty())
                    .map(Term::data)
                    .filter(data -> data.isSparse() && present.getOrDefault(data, false) && !inRow.containsKey(data))
                    .findFirst()
                    .orElse(null);
            if (component == null || spareDoublings == 0) {
                call();
                return;
            }
            spareDoublings--;
            eachRow.beginControlFlow("if ($L)", holds(component));
            inRow.put(component, true);
            callInEachCase();
            eachRow.nextControlFlow("else");
            inRow.put(component, false);
            callInEachCase();
            inRow.remove(component);
            spareDoublings++;
            eachRow.endControlFlow();
        }

        private void call() {
            List<CodeBlock> arguments = new ArrayList<>();
            for (int i = 0; i < system.parameters().size(); i++) {
                Term term = system.parameters().get(i);
                if (inOwnTable.contains(i)) {
                    arguments.add(parentInOwnTable(term));
                } else {
                    arguments.add(shared.containsKey(i) ? shared.get(i) : component(term));
                }
            }
            List<CodeBlock> declared = new BundleWriter(locals, code, eachRow).arguments(system, arguments);
            eachRow.add(result.write(
                    frame.call(system, declared), component -> arrays(component).write("result", locals)));
        }

        /** Returns the test of whether the row holds an optional sparse component. */
        private CodeBlock holds(Data component) {
            return present.containsKey(component)
                    ? CodeBlock.of("($L[row >>> 6] & 1L << row) != 0", holders(component))
                    : CodeBlock.of("$T.holds($L, row)", Library.ROW_REFS, frame.columns(component));
        }

        private String holders(Data component) {
            return holders.computeIfAbsent(component, unused -> {
                String name = locals.name(component, "Holders");
                code.addStatement("long[] $L = $T.holders($L)", name, Library.ROW_REFS, frame.columns(component));
                return name;
            });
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
            if (Boolean.FALSE.equals(known) || !inRow.getOrDefault(component, true)) {
                return CodeBlock.of("$T.empty()", Optional.class);
            }
            boolean varies = component.isSparse() && optionals.contains(component) && !inRow.containsKey(component);
            if (varies && term.isUnpacked()) {
                if (known == null || !component.fields().isEmpty()) {
                    return CodeBlock.of(
                            "$1L ? $2T.of($3L.get(row)) : $2T.empty()", holds(component), Optional.class, held);
                }
                String choices = locals.name(component, "Choices");
                code.addStatement(
                        "$T<$T>[] $L = $T.choices($L)",
                        Optional.class,
                        TypeNames.of(component),
                        choices,
                        Library.ROW_REFS,
                        held);
                return CodeBlock.of("$L[(int) ($L[row >>> 6] >>> row) & 1]", choices, holders(component));
            }
            if (term.isUnpacked()) {
                return known == null
                        ? CodeBlock.of("$1L == null ? $2T.empty() : $2T.of($1L.get(row))", held, Optional.class)
                        : CodeBlock.of(
                                "$T.present($L)",
                                Library.ROW_REFS,
                                arrays(component).read(locals, eachRow));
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
            return varies
                    ? CodeBlock.of("$L ? $L : $T.empty()", holds(component), wrapped, Optional.class)
                    : CodeBlock.of("$L", wrapped);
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

        /** Returns the code for a component of the current row. */
        private RecordCode arrays(Data component) {
            return new RecordCode(component, hoisted(component)::cell, frame.columns(component) + ", row");
        }

        private CodeBlock parentInOwnTable(Term term) {
            Data component = term.data();
            HoistedArrays arrays = hoisted(component);
            CodeBlock value = new RecordCode(
                            component,
                            column -> arrays.cell(column, "parentRow"),
                            frame.columns(component) + ", parentRow")
                    .read(locals, eachRow);
            return term.isOptional() ? CodeBlock.of("$T.present($L)", Library.ROW_REFS, value) : value;
        }

        /** Puts a component's arrays into locals, once. */
        private HoistedArrays hoisted(Data component) {
            return hoisted.computeIfAbsent(
                    component, unused -> new HoistedArrays(component, frame.columns(component), locals, code));
        }
    }
}
