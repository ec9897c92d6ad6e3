package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Code that builds a record from the cells of a row, and that takes one apart into them. */
final class RecordCode {
    /** The locals of a wider record would make its loop too long. */
    private static final int MAX_READ_FIRST = 12;

    private final Data data;
    private final Function<Field, CodeBlock> cell;
    private final String place;

    /** Makes code over cells such as {@code positionX[row]}, in a place such as {@code position, row}. */
    RecordCode(Data data, Function<Field, CodeBlock> cell, String place) {
        this.place = place;
        this.data = data;
        this.cell = cell;
    }

    /** Returns an expression for the record, and adds to {@code before} the statements that it needs. */
    CodeBlock read(Scope scope, CodeBlock.Builder before) {
        return construct(TypeNames.of(data), data.fields(), scope, before);
    }

    /** Returns the body of a method that returns the record. */
    CodeBlock getter(Scope scope) {
        CodeBlock.Builder body = CodeBlock.builder();
        return body.addStatement("return $L", read(scope, body)).build();
    }

    CodeBlock getter(Field field, Scope scope) {
        CodeBlock.Builder body = CodeBlock.builder();
        return body.addStatement("return $L", read(field, scope, body)).build();
    }

    private CodeBlock read(Field field, Scope scope, CodeBlock.Builder before) {
        return switch (field.kind()) {
            case NESTED -> construct(TypeNames.of(field.type()), field.children(), scope, before);
            case ENTITY -> CodeBlock.of("$T.of($L)", Library.ENTITY, cell.apply(field));
            case PRIMITIVE, OBJECT -> cell.apply(field);
        };
    }

    /** Writes the record in a variable. Every null is refused before any cell changes. */
    CodeBlock write(String variable, Scope scope) {
        CodeBlock.Builder checks =
                CodeBlock.builder().addStatement("$T.value($L, $S)", Library.REQUIRE, variable, data.name());
        CodeBlock.Builder stores = CodeBlock.builder();
        for (Field field : data.fields()) {
            write(field, CodeBlock.of("$L.$L()", variable, field.name()), scope, checks, stores);
        }
        return finish(checks, stores);
    }

    CodeBlock write(Field field, String variable, Scope scope) {
        CodeBlock.Builder checks = CodeBlock.builder();
        CodeBlock.Builder stores = CodeBlock.builder();
        write(field, CodeBlock.of("$L", variable), scope, checks, stores);
        return finish(checks, stores);
    }

    private void write(Field field, CodeBlock value, Scope scope, CodeBlock.Builder checks, CodeBlock.Builder stores) {
        String label = data.name() + "." + field.dottedPath();
        switch (field.kind()) {
            case NESTED -> {
                if (field.children().isEmpty()) {
                    checks.addStatement("$T.value($L, $S)", Library.REQUIRE, value, label);
                    return;
                }
                String nested = scope.name("new" + Words.capitalized(field.name()));
                checks.addStatement(
                        "$T $L = $T.value($L, $S)", TypeNames.of(field.type()), nested, Library.REQUIRE, value, label);
                for (Field child : field.children()) {
                    write(child, CodeBlock.of("$L.$L()", nested, child.name()), scope, checks, stores);
                }
            }
            case ENTITY -> {
                String id = scope.name(field.name() + "Id");
                checks.addStatement("long $L = $T.id($L, $S)", id, Library.REQUIRE, value, label);
                stores.addStatement("$L = $L", cell.apply(field), id);
            }
            case PRIMITIVE, OBJECT -> stores.addStatement("$L = $L", cell.apply(field), value);
        }
    }

    private CodeBlock finish(CodeBlock.Builder checks, CodeBlock.Builder stores) {
        if (data.isTracked()) {
            stores.addStatement("$T.mark($L)", Library.CHANGE_MARKS, place);
        }
        return checks.add(stores.build()).build();
    }

    /**
     * JDK 17 dissolves an object inside a record only if it is stored straight after the record is allocated. So inner
     * objects are made first, and so are the reads of cells, whose bounds checks would come between.
     */
    private CodeBlock construct(TypeName type, List<Field> fields, Scope scope, CodeBlock.Builder before) {
        List<CodeBlock> arguments = new ArrayList<>();
        boolean readsFirst = fields.size() <= MAX_READ_FIRST && fields.stream().anyMatch(RecordCode::isBuilt);
        for (Field field : fields) {
            CodeBlock value = read(field, scope, before);
            if (readsFirst || isBuilt(field)) {
                String inner = scope.name("inner" + Words.capitalized(field.name()));
                before.addStatement("$T $L = $L", TypeNames.of(field.type()), inner, value);
                value = CodeBlock.of("$L", inner);
            }
            arguments.add(value);
        }
        return CodeBlock.of("new $T($L)", type, Specs.list(arguments));
    }

    private static boolean isBuilt(Field field) {
        return field.kind() == Field.Kind.NESTED || field.kind() == Field.Kind.ENTITY;
    }
}
