package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.Accessors;
import dev.colonnade.processor.plan.FusedLoop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes a {@link FusedLoop}. A row's values are loaded once, pass from system to system in locals, and are stored once:
 * stores bound such loops, and JDK 17 does not vectorise one that stores twice to a cell.
 */
final class FusedLoopWriter {
    private final FusedLoop loop;
    private final LoopFrame frame;
    private final Scope scope;
    private final BundleWriter bundles;
    private final CodeBlock.Builder eachRow = CodeBlock.builder();
    private final CodeBlock.Builder stores = CodeBlock.builder();

    /** Code over the locals that hold the row's values. */
    private final Map<Data, RecordCode> values = new HashMap<>();

    /** The arguments other than the row's components, each written once for all the systems. */
    private final Map<Argument, CodeBlock> shared = new HashMap<>();

    private record Argument(Role role, @Nullable Declaration subject) {}

    FusedLoopWriter(FusedLoop loop) {
        this.loop = loop;
        frame = new LoopFrame(loop.name(), loop.systems(), loop.rowComponents(), "member");
        scope = frame.scope();
        bundles = new BundleWriter(scope, frame.locals(), eachRow);
    }

    MethodSpec write() {
        List<SystemMethod> systems = loop.systems();
        loop.rowComponents().forEach(this::load);
        for (int member = 0; member < systems.size(); member++) {
            eachRow.add(
                    "member = $L; // A failure from here on is $L's.\n",
                    member,
                    systems.get(member).name());
            call(systems.get(member));
        }
        CodeBlock rows = LoopFrame.repeated(
                LoopFrame.EACH_ROW, eachRow.add(stores.build()).build());
        return frame.finish(
                CodeBlock.of(
                        """
                        Runs $L, for each entity that all of them match.
                        $L
                        A world uses it where it measures faster than their own loops.
                        """,
                        systems.stream().map(ContractText::link).collect(CodeBlock.joining(", then ")),
                        ContractText.access(systems)),
                CodeBlock.builder()
                        .addStatement("int member = 0")
                        .addStatement("int row = from")
                        .add(LoopFrame.guarded(rows, LoopFrame.THROWN, "member", "table", "row"))
                        .build());
    }

    private void load(Data component) {
        String columns = frame.columns(component);
        HoistedArrays arrays = new HoistedArrays(component, columns, scope, frame.locals());
        Accessors accessors = Accessors.ofColumns(component);
        Map<List<String>, String> names = new HashMap<>();
        for (Field column : component.columns()) {
            String name =
                    scope.name("this" + Words.capitalized(component.name()) + Words.capitalized(accessors.of(column)));
            names.put(column.path(), name);
            eachRow.addStatement("$T $L = $L", TypeNames.cell(column), name, arrays.cell(column));
            if (loop.writes(component)) {
                stores.addStatement("$L = $L", arrays.cell(column), name);
            }
        }
        values.put(
                component,
                new RecordCode(component, column -> CodeBlock.of("$L", names.get(column.path())), columns + ", row"));
    }

    private void call(SystemMethod system) {
        Data result = Objects.requireNonNull(system.result()).data();
        String name = scope.name("after" + Words.capitalized(system.name()));
        List<CodeBlock> arguments = bundles.arguments(
                system, system.parameters().stream().map(this::argument).toList());
        eachRow.addStatement("$T $L = $L", TypeNames.of(result), name, frame.call(system, arguments))
                .add(valuesOf(result).write(name, scope));
    }

    private CodeBlock argument(Term term) {
        return term.isUnpacked()
                ? valuesOf(term.data()).read(scope, eachRow)
                : shared.computeIfAbsent(
                        new Argument(term.role(), term.subject()),
                        unused -> frame.arguments().write(term, 0));
    }

    private RecordCode valuesOf(Data component) {
        return Objects.requireNonNull(values.get(component));
    }
}
