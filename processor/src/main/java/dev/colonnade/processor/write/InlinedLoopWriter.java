package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.inline.back.Host;
import dev.colonnade.processor.inline.back.ScalarPrinter;
import dev.colonnade.processor.inline.bind.InlinedLoop;
import dev.colonnade.processor.inline.ir.Expr.Input;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Traits;
import dev.colonnade.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the method that holds an inlined loop: its copies for optional components, and their vector twins. */
final class InlinedLoopWriter {
    private final InlinedClassWriter owner;
    private final String name;
    private final List<SystemMethod> systems;
    private final InlinedLoop loop;
    private final LoopFrame frame;

    /** The objects that the lane hands out, each declared once for all copies and all fused systems. */
    private final Map<List<Object>, CodeBlock> handles = new HashMap<>();

    InlinedLoopWriter(
            InlinedClassWriter owner,
            String name,
            List<SystemMethod> systems,
            List<Data> rowComponents,
            InlinedLoop loop) {
        this.owner = owner;
        this.name = name;
        this.systems = systems;
        this.loop = loop;
        List<String> reserved = new ArrayList<>(RowLoop.NAMES);
        reserved.addAll(List.of("member", "vectors", "arrays", "first", "last"));
        reserved.addAll(owner.mentioned());
        frame = new LoopFrame(owner.method(name + "Inlined"), systems, rowComponents, reserved.toArray(String[]::new));
        frame.arguments().useDeclaredNames();
    }

    MethodSpec write(CodeBlock javadoc) {
        SystemMethod first = systems.get(0);
        RowLoop.start(first, frame);
        for (int i = 0; i < first.parameters().size(); i++) {
            if (first.parameters().get(i).role() == Role.PARENT) {
                CodeBlock unused = frame.arguments().write(first.parameters().get(i), i);
            }
        }
        if (first.has(Traits.Target.RANDOM)) {
            frame.locals().addStatement("$T rng = lane.rng()", Library.ROW_RNG);
        }
        loop.copies()
                .forEach(copy -> inputs(copy)
                        .filter(input -> input.kind() == Input.Kind.HANDLE)
                        .forEach(this::handle));
        CodeBlock.Builder code = CodeBlock.builder();
        frame.forEachPresence(code, loop.unswitched(), present -> new CopyWriter(copyFor(present), code).write());
        return frame.finish(Modifier.PRIVATE, javadoc, code.build(), loop.leastBytes());
    }

    private static Stream<Input> inputs(InlinedLoop.Copy copy) {
        List<Input> inputs = new ArrayList<>();
        Statements.visitExpressions(copy.code(), value -> {
            if (value instanceof Input input) {
                inputs.add(input);
            }
        });
        return inputs.stream();
    }

    private CodeBlock handle(Input input) {
        Term term = input.parameter();
        return handles.computeIfAbsent(
                List.of(term.role(), systems.size() > 1 ? 0 : input.position()),
                unused -> term.role() == Role.RETURNS_EVENT
                        ? frame.arguments().emitter(term)
                        : frame.arguments().write(term, input.position()));
    }

    private InlinedLoop.Copy copyFor(Map<Data, Boolean> present) {
        return loop.copies().stream()
                .filter(copy -> copy.present().equals(present))
                .findFirst()
                .orElseThrow();
    }

    private final class CopyWriter implements Host {
        private final InlinedLoop.Copy copy;
        private final CodeBlock.Builder code;
        private final Scope scope = frame.scope().inner();
        private final CodeBlock.Builder eachRow = CodeBlock.builder();
        private final Map<Integer, String> cursors = new HashMap<>();

        CopyWriter(InlinedLoop.Copy copy, CodeBlock.Builder code) {
            this.copy = copy;
            this.code = code;
        }

        void write() {
            SystemMethod first = systems.get(0);
            if (first.has(Traits.Target.RANDOM)) {
                eachRow.add(RowLoop.seekRng(first, frame));
            }
            inputs(copy)
                    .filter(input -> input.kind() == Input.Kind.CURSOR && !cursors.containsKey(input.position()))
                    .forEachOrdered(this::declareCursor);
            ScalarPrinter.Printed printed = ScalarPrinter.print(copy.code(), this);
            code.add(printed.ahead());
            CodeBlock body = eachRow.add(printed.eachRow()).build();
            InlinedLoop.Vector vector = copy.vector();
            if (vector == null && systems.size() == 1) {
                new RowLoop(first, code, body).write(owner.cause());
                return;
            }
            CodeBlock rows = vector == null
                    ? LoopFrame.repeated(LoopFrame.EACH_ROW, body)
                    : withVectors(vector, printed.vectorInputs(), body);
            code.add(systems.size() > 1 ? "int member = 0;\n" : "")
                    .addStatement("int row = from")
                    .add(
                            systems.size() > 1
                                    ? LoopFrame.guarded(rows, owner.cause(), "member", "table", "row")
                                    : LoopFrame.guarded(rows, owner.cause(), "table", "row"));
        }

        /** Only a cursor that is passed to other code exists. */
        private void declareCursor(Input input) {
            Term term = input.parameter();
            String cursor = scope.name(term.name());
            String columns = frame.columns(term.data());
            ClassName type = TypeNames.generated(term.data(), term.role() == Role.MUT ? "Mut" : "Ref");
            cursors.put(input.position(), cursor);
            code.addStatement(
                    "$1T $2L = $3Lnew $1T($4L)",
                    type,
                    cursor,
                    term.isOptional() ? columns + " == null ? null : " : "",
                    columns);
            CodeBlock seek = CodeBlock.of("$T.seek($L, row);\n", Library.ROW_REFS, cursor);
            eachRow.add(
                    term.isOptional()
                            ? LoopFrame.repeated("if (" + cursor.replace("$", "$$") + " != null)", seek)
                            : seek);
        }

        private CodeBlock withVectors(InlinedLoop.Vector vector, List<CodeBlock> inputs, CodeBlock body) {
            InlinedClassWriter.VectorMethod method = owner.vector(name, vector, this);
            List<CodeBlock> arrays = new ArrayList<>();
            List<CodeBlock> sampled = new ArrayList<>();
            for (int i = 0; i < inputs.size(); i++) {
                TypeRef type = vector.inputs().get(i).type();
                sampled.add(
                        type instanceof TypeRef.Array
                                ? CodeBlock.of("($T) arrays[$L]", type(type), arrays.size())
                                : inputs.get(i));
                if (type instanceof TypeRef.Array) {
                    arrays.add(inputs.get(i));
                }
            }
            code.addStatement("$T vectors = lane.vectors($L, from, to)", Library.VECTOR_RUN, method.state())
                    .beginControlFlow("if (vectors.wantsSample())")
                    .add(
                            "vectors.warmUp((arrays, first, last) -> $L($L, first, last), $L);\n",
                            method.call(),
                            CodeBlock.join(sampled, ", "),
                            CodeBlock.join(arrays, ", "))
                    .endControlFlow();
            CodeBlock inVectors =
                    CodeBlock.of("row = $L($L, row, vectors.end());\n", method.call(), CodeBlock.join(inputs, ", "));
            return LoopFrame.repeated(
                    "while (vectors.next(row))",
                    CodeBlock.of(
                            "$L$L",
                            LoopFrame.repeated("if (vectors.isOn())", inVectors),
                            LoopFrame.repeated("for (int end = vectors.scalarEnd(row); row < end; row++)", body)));
        }

        @Override
        public TypeName type(TypeRef type) {
            return TypeNames.of(type);
        }

        @Override
        public CodeBlock input(Input input) {
            return switch (input.kind()) {
                case ROW -> CodeBlock.of("row");
                case PARENT_ROW -> CodeBlock.of("parentRow");
                case MEMBER -> CodeBlock.of("member");
                case LANE -> CodeBlock.of("lane");
                case TABLE -> CodeBlock.of("table");
                case CURSOR -> CodeBlock.of("$L", cursors.get(input.position()));
                case COLUMNS ->
                    CodeBlock.of("$L", frame.columns(input.parameter().data()));
                case PARENT_COLUMNS -> frame.arguments().parentColumns(input.parameter());
                case HANDLE -> handle(input);
            };
        }

        @Override
        public Set<String> taken() {
            return scope.taken();
        }
    }
}
