package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.ClassRef;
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
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a {@link FusedLoop}. A row's values are loaded once, pass from system to system in locals, and are stored once:
 * stores bound such loops, and JDK 17 does not vectorise one that stores twice to a cell.
 */
final class FusedLoopWriter {
    private final FusedLoop loop;
    private final ClassRef owner;
    private final Scope scope;
    private final CodeBlock.Builder before = Specs.notInlined().toBuilder();
    private final CodeBlock.Builder eachRow = CodeBlock.builder();
    private final CodeBlock.Builder stores = CodeBlock.builder();

    /** Code over the locals that hold the row's values. */
    private final Map<Data, RecordCode> values = new HashMap<>();

    /** The locals of the resources, and under null that of the clock. */
    private final Map<@Nullable Declaration, String> shared = new HashMap<>();

    FusedLoopWriter(FusedLoop loop) {
        this.loop = loop;
        owner = loop.systems().get(0).owner();
        scope = new Scope(
                "table",
                "lane",
                "from",
                "to",
                "row",
                "ids",
                "member",
                "thrown",
                owner.simpleNames().get(0));
        scope.reserve(
                owner,
                loop.systems().stream()
                        .flatMap(system -> system.reached().stream())
                        .map(Declaration::type));
    }

    MethodSpec write() {
        List<SystemMethod> systems = loop.systems();
        MethodSpec.Builder method = Specs.method(loop.name(), TypeName.VOID)
                .addModifiers(Modifier.STATIC)
                .addJavadoc(
                        "Runs $L, row by row. A world uses it where it measures faster than their own loops.\n",
                        systems.stream().map(ContractText::link).collect(CodeBlock.joining(", then ")));
        for (Data component : loop.rowComponents()) {
            String columns = scope.name(component, "");
            method.addParameter(TypeNames.columns(component), columns);
            load(component, columns);
        }
        if (systems.stream().anyMatch(system -> system.has(Role.ENTITY))) {
            before.addStatement("long[] ids = table.ids()");
        }
        for (int member = 0; member < systems.size(); member++) {
            eachRow.addStatement("member = $L", member);
            call(systems.get(member));
        }
        return method.addParameter(Library.TABLE, "table")
                .addParameter(Library.LANE, "lane")
                .addParameter(int.class, "from")
                .addParameter(int.class, "to")
                .addCode(before.build())
                .addStatement("int member = 0")
                .addStatement("int row = from")
                .beginControlFlow("try")
                .beginControlFlow("for (; row < to; row++)")
                .addCode(eachRow.build())
                .addCode(stores.build())
                .endControlFlow()
                .nextControlFlow("catch ($T thrown)", Throwable.class)
                .addStatement("throw lane.failure(member, table, row, thrown)")
                .endControlFlow()
                .build();
    }

    private void load(Data component, String columns) {
        HoistedArrays arrays = new HoistedArrays(component, columns, scope, before);
        Accessors accessors = ArrayFields.columnAccessors(component);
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
        eachRow.addStatement(
                        "$T $L = $T.$L($L)",
                        TypeNames.of(result),
                        name,
                        TypeNames.of(owner),
                        system.methodName(),
                        Specs.list(
                                system.parameters().stream().map(this::argument).toList()))
                .add(valuesOf(result).write(name, scope));
    }

    private CodeBlock argument(Term term) {
        return switch (term.role()) {
            case ENTITY -> CodeBlock.of("$T.of(ids[row])", Library.ENTITY);
            case VALUE -> valuesOf(term.data()).read(scope, eachRow);
            default ->
                CodeBlock.of(
                        "$L",
                        shared.computeIfAbsent(
                                term.subject(), unused -> SharedArguments.declare(term, 0, scope, before)));
        };
    }

    private RecordCode valuesOf(Data component) {
        return Objects.requireNonNull(values.get(component));
    }
}
