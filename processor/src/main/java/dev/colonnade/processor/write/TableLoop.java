package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Writes one system's loop over its tables. The runtime keeps their columns in typed arrays until a table comes or goes,
 * since finding and casting them costs more than running a few rows. Sparse columns come and go too, and are not kept.
 */
final class TableLoop {
    private TableLoop() {}

    /** Returns an expression for a component's columns in {@code table}. */
    static CodeBlock find(Data component, Numbers numbers) {
        return CodeBlock.of("($T) table.find($L)", TypeNames.columns(component), numbers.component(component));
    }

    /** Returns the loop over the tables of one of {@code SystemRun}'s getters, given how to call the system's own with some arguments. */
    static CodeBlock code(
            String getter,
            List<Data> components,
            Numbers numbers,
            Scope locals,
            Function<List<CodeBlock>, CodeBlock> call) {
        String tables = locals.name("tables");
        String index = locals.name("i");
        List<CodeBlock> gathered = new ArrayList<>();
        CodeBlock.Builder arrays = CodeBlock.builder();
        List<CodeBlock> arguments = new ArrayList<>();
        for (Data component : components) {
            if (component.isSparse()) {
                arguments.add(find(component, numbers));
                continue;
            }
            String local = locals.name(component, "Columns");
            arrays.addStatement(
                    "$1T[] $2L = ($1T[]) system.columns($3L)", TypeNames.columns(component), local, gathered.size());
            gathered.add(CodeBlock.of(
                    "system.gather($L, $L, new $T[$L.length])",
                    tables,
                    numbers.component(component),
                    TypeNames.columns(component),
                    tables));
            arguments.add(CodeBlock.of("$L[$L]", local, index));
        }
        arguments.add(CodeBlock.of("table, lane, 0, table.size()"));
        CodeBlock.Builder code =
                CodeBlock.builder().addStatement("$T[] $L = system.$L()", Library.TABLE, tables, getter);
        if (!gathered.isEmpty()) {
            code.beginControlFlow("if (system.lacksColumns())")
                    .addStatement("system.keepColumns($L)", Specs.list(gathered))
                    .endControlFlow();
        }
        return code.add(arrays.build())
                .beginControlFlow("for (int $1L = 0; $1L < $2L.length; $1L++)", index, tables)
                .addStatement("$T table = $L[$L]", Library.TABLE, tables, index)
                .addStatement("if (table.size() > 0) $L", call.apply(arguments))
                .endControlFlow()
                .build();
    }
}
