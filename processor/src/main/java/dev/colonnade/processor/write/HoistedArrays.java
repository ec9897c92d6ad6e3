package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.Accessors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A component's arrays, put into locals ahead of a loop over {@code row}. */
final class HoistedArrays {
    private final Map<List<String>, String> names = new HashMap<>();

    /** Declares the locals, from the columns in the named variable. */
    HoistedArrays(Data component, String columns, Scope locals, CodeBlock.Builder code) {
        Accessors accessors = Accessors.ofColumns(component);
        for (Field column : component.columns()) {
            String name = locals.name(component, Words.capitalized(accessors.of(column)));
            names.put(column.path(), name);
            code.addStatement("$T $L = $L.$L()", TypeNames.array(column), name, columns, accessors.of(column));
        }
    }

    CodeBlock cell(Field column) {
        return cell(column, "row");
    }

    CodeBlock cell(Field column, String row) {
        return CodeBlock.of("$L[$L]", names.get(column.path()), row);
    }
}
