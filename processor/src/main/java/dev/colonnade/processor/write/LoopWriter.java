package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.Contract;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;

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
    private final Scope scope;
    private final Map<Data, String> columns = new LinkedHashMap<>();
    private final List<Data> optionals;

    /** By position among the system's terms. */
    private final Map<Integer, CodeBlock> shared = new HashMap<>();

    private CodeBlock receiver;

    LoopWriter(SystemMethod system) {
        this.system = system;
        source = system.source();
        ClassRef owner = system.owner();
        scope = new Scope(
                "table",
                "lane",
                "from",
                "to",
                "row",
                "rows",
                "ids",
                "rng",
                "events",
                "first",
                "result",
                "changed",
                "thrown",
                owner.simpleNames().get(0));
        scope.reserve(owner, system.reached().stream().map(Declaration::type));
        receiver = CodeBlock.of("$T", TypeNames.of(owner));
        List<Data> required = system.filter().with();
        optionals = system.rowComponents().stream()
                .filter(component -> !required.contains(component))
                .toList();
    }

    MethodSpec write() {
        MethodSpec.Builder method = Specs.method(system.name(), TypeName.VOID)
                .addModifiers(Modifier.STATIC)
                .addJavadoc("Runs $L. $L\n", ContractText.link(system), ContractText.access(Contract.of(system)));
        if (!system.isStatic()) {
            String instance = scope.name(Words.decapitalized(system.owner().simpleName()));
            method.addParameter(TypeNames.of(system.owner()), instance);
            receiver = CodeBlock.of("$L", instance);
        }
        for (Data component : system.rowComponents()) {
            columns.put(component, scope.name(component, ""));
            method.addParameter(TypeNames.columns(component), columnsOf(component));
        }
        if (source.hasTables()) {
            method.addParameter(Library.TABLE, "table");
        }
        method.addParameter(Library.LANE, "lane");
        if (source != Source.ONCE) {
            method.addParameter(int.class, "from").addParameter(int.class, "to");
        }
        CodeBlock.Builder code = Specs.notInlined().toBuilder();
        declareShared(code);
        branch(code, new HashMap<>());
        return method.addCode(code.build()).build();
    }

    private void declareShared(CodeBlock.Builder code) {
        List<Term> terms = system.terms();
        int parents = 0;
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            if (term.role() == Role.RESOURCE
                    && system.terms(Role.RESOURCE_MUT).stream()
                            .anyMatch(mut -> mut.data().equals(term.data()))) {
                // It changes from row to row.
                shared.put(i, CodeBlock.of("$T.of(lane).get()", TypeNames.holder(term.data())));
                continue;
            }
            if (term.role() == Role.PARENT) {
                shared.put(i, parent(term, parents++, code));
                continue;
            }

            String local = SharedArguments.declare(term, i, scope, code);
            if (local != null) {
                shared.put(i, CodeBlock.of("$L", local));
            }
        }
        if (source == Source.ENTITIES && (system.has(Role.ENTITY) || system.has(Role.RNG) || system.despawns())) {
            code.addStatement("long[] ids = table.ids()");
        }
        if (source == Source.EVENTS) {
            code.addStatement(
                    "$1T events = ($1T) lane.eventColumns()",
                    TypeNames.holder(system.terms(Role.EVENT).get(0).data()));
            code.addStatement("int first = lane.firstEvent()");
        }
    }

    /** The runtime calls the loop with rows that have one parent, or none. */
    private CodeBlock parent(Term term, int position, CodeBlock.Builder code) {
        String held = scope.name("parent" + Words.capitalized(term.data().name()));
        code.addStatement("$1T $2L = ($1T) lane.parentColumns($3L)", TypeNames.columns(term.data()), held, position);
        if (term.isOptional()) {
            return CodeBlock.of("$1L == null ? $2T.empty() : $2T.of($1L.get(lane.parentRow()))", held, Optional.class);
        }
        code.beginControlFlow("if ($L == null)", held).addStatement("return").endControlFlow();
        return CodeBlock.of("$L.get(lane.parentRow())", held);
    }

    /** Writes a loop for each case of the optional components that are decided outside it. */
    private void branch(CodeBlock.Builder code, Map<Data, Boolean> present) {
        if (present.size() == Math.min(optionals.size(), UNSWITCHED_OPTIONALS)) {
            new Body(code, present).write();
            return;
        }
        Data component = optionals.get(present.size());
        code.beginControlFlow("if ($L != null)", columnsOf(component));
        present.put(component, true);
        branch(code, present);
        code.nextControlFlow("else");
        present.put(component, false);
        branch(code, present);
        present.remove(component);
        code.endControlFlow();
    }

    private String columnsOf(Data component) {
        return Objects.requireNonNull(columns.get(component));
    }

    /** One loop, with the locals that it hoists. */
    private final class Body {
        private final CodeBlock.Builder code;
        private final Map<Data, Boolean> present;
        private final Scope locals = scope.inner();
        private final CodeBlock.Builder eachRow = CodeBlock.builder();
        private final Map<Data, RecordCode> hoisted = new HashMap<>();

        Body(CodeBlock.Builder code, Map<Data, Boolean> present) {
            this.code = code;
            this.present = present;
        }

        void write() {
            if (system.has(Role.RNG)) {
                code.addStatement("$1T rng = new $1T(lane.rngKey())", Library.ROW_RNG);
                eachRow.addStatement(
                        "rng.at($L)", source == Source.ENTITIES ? "ids[row]" : source == Source.EVENTS ? "row" : "0");
            }
            List<CodeBlock> arguments = new ArrayList<>();
            for (int i = 0; i < system.parameters().size(); i++) {
                arguments.add(
                        shared.containsKey(i)
                                ? shared.get(i)
                                : argument(system.parameters().get(i)));
            }
            useResult(CodeBlock.of("$L.$L($L)", receiver, system.methodName(), Specs.list(arguments)));
            boolean changedOnly =
                    source == Source.ENTITIES && !system.when().changed().isEmpty();
            String loop = switch (source) {
                case ENTITIES ->
                    changedOnly ? "for (; row < to; row = changed.next(row + 1, to))" : "for (; row < to; row++)";
                case EVENTS -> "for (int row = from; row < to; row++)";
                case COLUMNS -> "while (rows.next())";
                case ONCE -> null;
            };
            if (changedOnly) {
                code.addStatement("$T changed = lane.changedRows(table)", Library.CHANGED_ROWS)
                        .addStatement("int row = changed.next(from, to)");
                eachRow.addStatement("changed.seen(row)");
            } else if (source == Source.ENTITIES) {
                code.addStatement("int row = from");
            } else if (source == Source.COLUMNS) {
                code.addStatement("$T rows = lane.rows(table, from, to)", Library.ROW_RANGE);
            }
            code.beginControlFlow("try");
            if (loop == null) {
                code.add(eachRow.build());
            } else {
                code.beginControlFlow(loop).add(eachRow.build()).endControlFlow();
            }
            code.nextControlFlow("catch ($T thrown)", Throwable.class)
                    .addStatement("throw lane.failure($Lthrown)", source == Source.ENTITIES ? "table, row, " : "")
                    .endControlFlow();
        }

        private CodeBlock argument(Term term) {
            return switch (term.role()) {
                case ENTITY -> CodeBlock.of("$T.of(ids[row])", Library.ENTITY);
                case RNG -> CodeBlock.of("rng");
                case ROWS -> CodeBlock.of("rows");
                case EVENT -> CodeBlock.of("events.get(first + row)");
                case COLUMNS, WRITTEN_COLUMNS -> CodeBlock.of("$L", columnsOf(term.data()));
                default -> term.isOptional() ? optional(term) : component(term);
            };
        }

        private CodeBlock component(Term term) {
            return term.role() == Role.VALUE
                    ? arrays(term.data()).read(locals, eachRow)
                    : CodeBlock.of("$L", cursor(term, false));
        }

        private CodeBlock optional(Term term) {
            Data component = term.data();
            String held = columnsOf(component);
            Boolean known = optionals.contains(component) ? present.get(component) : Boolean.TRUE;
            if (Boolean.FALSE.equals(known)) {
                return CodeBlock.of("$T.empty()", Optional.class);
            }
            if (term.role() == Role.VALUE) {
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
            String held = columnsOf(term.data());
            String cursor = locals.name(term.data(), term.role() == Role.MUT ? "Mut" : "Ref");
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
            return TypeNames.generated(term.data(), term.role() == Role.MUT ? "Mut" : "Ref");
        }

        /** Puts a component's arrays into locals, once. */
        private RecordCode arrays(Data component) {
            String held = columnsOf(component);
            return hoisted.computeIfAbsent(
                    component,
                    unused -> new RecordCode(
                            component, new HoistedArrays(component, held, locals, code)::cell, held + ", row"));
        }

        private void useResult(CodeBlock call) {
            Term result = system.result();
            if (result == null) {
                eachRow.addStatement("$L", call);
                return;
            }
            switch (result.role()) {
                case RETURNS_COMPONENT ->
                    eachRow.addStatement("$T result = $L", TypeNames.of(result.data()), call)
                            .add(arrays(result.data()).write("result", locals));
                case RETURNS_RESOURCE ->
                    eachRow.addStatement("$T.of(lane).set($L)", TypeNames.holder(result.data()), call);
                case RETURNS_EVENT ->
                    eachRow.addStatement("$T<$T> result = $L", Optional.class, TypeNames.of(result.data()), call)
                            .beginControlFlow(
                                    "if ($T.value(result, $S).isPresent())", Library.REQUIRE, "The returned Optional")
                            .addStatement(
                                    "$L.emit(result.get())",
                                    shared.get(system.parameters().size()))
                            .endControlFlow();
                default ->
                    eachRow.addStatement("boolean result = $L", call)
                            .beginControlFlow("if (result)")
                            .addStatement("lane.despawn(ids[row])")
                            .endControlFlow();
            }
        }
    }
}
