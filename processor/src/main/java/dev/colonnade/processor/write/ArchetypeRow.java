package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.Part;
import java.util.function.Function;

/**
 * The code that writes an archetype's record to a row. Each way to spawn has it in line rather than behind a call, since
 * the record stays off the heap only while the JIT inlines every method that it passes through.
 */
final class ArchetypeRow {
    private ArchetypeRow() {}

    /** Writes the variable {@code value} to {@code row}, given an expression for each part's columns. */
    static CodeBlock write(Archetype archetype, Function<Part, String> columns) {
        CodeBlock.Builder code =
                CodeBlock.builder().addStatement("$T.value(value, $S)", Library.REQUIRE, archetype.name());
        for (Part part : archetype.parts()) {
            code.addStatement("$L.set(row, value.$L())", columns.apply(part), part.name());
        }
        return code.build();
    }
}
