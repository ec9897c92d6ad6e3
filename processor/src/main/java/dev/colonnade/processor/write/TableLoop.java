package dev.colonnade.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/**
 * Writes one system's loop over its tables. Fields keep their columns in typed arrays until a table comes or goes, since
 * finding and casting them costs more than running a few rows. A sparse component's can change at any landing, and are not kept.
 */
final class TableLoop {
    private final SystemMethod system;
    private final Numbers numbers;
    private final Scope locals;
    private final FieldSpec seen;
    private final Map<Data, FieldSpec> kept = new LinkedHashMap<>();

    /** Names the fields in a scope, which must already hold the others that the loop uses. */
    TableLoop(SystemMethod system, Numbers numbers, Scope fields) {
        this.system = system;
        this.numbers = numbers;
        String prefix = Words.decapitalized(system.owner().simpleName()) + Words.capitalized(system.name());
        seen = array(Library.TABLE, fields.name(prefix + "Tables"));
        for (Data component : system.rowComponents()) {
            if (!component.isSparse()) {
                String name = fields.name(prefix + Words.capitalized(component.name()));
                kept.put(component, array(TypeNames.columns(component), name));
            }
        }
        locals = fields.inner();
    }

    private static FieldSpec array(TypeName element, String name) {
        return FieldSpec.builder(ArrayTypeName.of(element), name, Modifier.PRIVATE)
                .build();
    }

    /** Returns an expression for a component's columns in {@code table}. */
    static CodeBlock find(Data component, Numbers numbers) {
        return CodeBlock.of("($T) table.find($L)", TypeNames.columns(component), numbers.component(component));
    }

    List<FieldSpec> fields() {
        List<FieldSpec> fields = new ArrayList<>(List.of(seen));
        fields.addAll(kept.values());
        return fields;
    }

    /** Returns the loop, given how to call the system's own with some arguments. */
    CodeBlock code(Function<List<CodeBlock>, CodeBlock> call) {
        String tables = locals.name("tables");
        String index = locals.name("i");
        CodeBlock.Builder code = CodeBlock.builder()
                .addStatement("$T[] $L = system.allTables()", Library.TABLE, tables)
                .beginControlFlow("if ($L != $N)", tables, seen);
        kept.forEach((component, field) -> code.addStatement(
                "$N = system.gather($L, new $T[$L.length])",
                field,
                numbers.component(component),
                TypeNames.columns(component),
                tables));
        // Last, so that a call which runs out of memory gathers again.
        code.addStatement("$N = $L", seen, tables).endControlFlow();
        List<CodeBlock> arguments = new ArrayList<>();
        for (Data component : system.rowComponents()) {
            FieldSpec field = kept.get(component);
            if (field == null) {
                arguments.add(find(component, numbers));
            } else {
                // The JIT would read a field again after each call.
                String local = locals.name(component, "");
                code.addStatement("$T[] $L = $N", TypeNames.columns(component), local, field);
                arguments.add(CodeBlock.of("$L[$L]", local, index));
            }
        }
        arguments.add(CodeBlock.of("table, lane, 0, table.size()"));
        return code.beginControlFlow("for (int $1L = 0; $1L < $2L.length; $1L++)", index, tables)
                .addStatement("$T table = $L[$L]", Library.TABLE, tables, index)
                .addStatement("if (table.size() > 0) $L", call.apply(arguments))
                .endControlFlow()
                .build();
    }
}
