package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Part;
import dev.colonnade.processor.model.View;
import dev.colonnade.processor.model.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes a view's {@code Query} and {@code Cursor}. */
final class ViewWriter {
    private final View view;
    private final ClassName query;
    private final ClassName cursor;

    /** The constant that names each part's position among those shown. */
    private final Map<Part, String> numbers = new LinkedHashMap<>();

    ViewWriter(View view) {
        this.view = view;
        query = TypeNames.generated(view, "Query");
        cursor = TypeNames.generated(view, "Cursor");
        Scope constants = new Scope();
        view.shown().forEach(part -> numbers.put(part, constants.method(Words.constant(part.name()) + "_PART")));
    }

    List<TypeSpec.Builder> write() {
        return List.of(query(), cursor());
    }

    private TypeSpec.Builder query() {
        TypeSpec.Builder type = Specs.topLevel(TypeSpec.classBuilder(query), view.type())
                .addJavadoc(
                        "The entities that match {@link $T}: as records, through a cursor, or table by table.\n",
                        TypeNames.of(view))
                .addModifiers(Modifier.FINAL)
                .superclass(TypeNames.over(Library.VIEW_QUERY, view))
                .addField(typeConstant())
                .addFields(constants())
                .addField(FieldSpec.builder(cursor, "cursor", Modifier.PRIVATE, Modifier.FINAL)
                        .initializer("new $T(this)", cursor)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(Library.REACH, "reach")
                        .addStatement("super(reach, TYPE)")
                        .build())
                .addMethod(Specs.method("cursor", cursor)
                        .addJavadoc(
                                "Rewinds and returns this query's one cursor. A walk inside that walk needs another query or {@link #newCursor}.\n")
                        .addStatement("cursor.rewind()")
                        .addStatement("return cursor")
                        .build())
                .addMethod(Specs.method("newCursor", cursor)
                        .addJavadoc("Makes another cursor, which can be kept and rewound.\n")
                        .addStatement("return new $T(this)", cursor)
                        .build());
        Scope names = new Scope("row", "rows", "tableAt");
        for (Part part : view.shown()) {
            ClassName columns = TypeNames.columns(part.data());
            type.addMethod(Specs.method(names.method(part.name()), columns)
                    .addJavadoc(
                            "Returns the arrays of {@link $T} in the table at a position up to {@link #tableCount}$L.\n",
                            TypeNames.of(part.data()),
                            part.isOptional() ? ", or null if it lacks them" : "")
                    .addParameter(int.class, "table")
                    .addStatement(
                            part.isOptional() && part.data().isSparse()
                                    ? "return holds(tableAt(table), rows(table).from(), $2L) ? ($1T) tableAt(table).columns(this, $2L) : null"
                                    : "return ($1T) tableAt(table).columns(this, $2L)",
                            columns,
                            number(part))
                    .build());
        }
        return type.addMethod(read());
    }

    private List<FieldSpec> constants() {
        List<Part> shown = view.shown();
        return shown.stream()
                .map(part -> Specs.number(number(part), shown.indexOf(part)))
                .toList();
    }

    private String number(Part part) {
        return Objects.requireNonNull(numbers.get(part));
    }

    private FieldSpec typeConstant() {
        List<CodeBlock> arguments = new ArrayList<>();
        arguments.add(CodeBlock.of("$S, $T.class", view.name(), TypeNames.of(view)));
        arguments.add(CodeBlock.of("new $T()$L", Library.MATCH, CodeBlock.join(Specs.filterCalls(view.filter()), "")));
        view.shown().forEach(part -> arguments.add(CodeBlock.of("$T.TYPE", TypeNames.columns(part.data()))));
        return Specs.typeConstant(
                ParameterizedTypeName.get(Library.VIEW_TYPE, query),
                Specs.list(arguments),
                Specs.factory("newQuery", query, query, Library.REACH));
    }

    /**
     * An override, though users' completion shows it. The JIT binds it to the query's final class and dissolves the
     * record, where a call through the view's type is shared by all views and leaves the record on the heap.
     */
    private MethodSpec read() {
        MethodSpec.Builder read = Specs.callback("read", TypeNames.of(view))
                .addParameter(Library.TABLE, "table")
                .addParameter(int.class, "row");
        Scope locals = new Scope("table", "row");
        List<CodeBlock> values = new ArrayList<>();
        for (Part part : view.parts()) {
            // Made before the view's record, which lets JDK 17 dissolve them.
            String value = locals.name(part.name());
            values.add(CodeBlock.of("$L", value));
            if (part.component() == null) {
                read.addStatement("$T $L = table.entity(row)", Library.ENTITY, value);
                continue;
            }
            String local = locals.name(part.name() + "Columns");
            read.addStatement(
                    "$1T $2L = ($1T) columns(table, $3L)", TypeNames.columns(part.data()), local, number(part));
            if (part.isOptional()) {
                read.addStatement(
                        "$2T<$3T> $4L =$W$5L ? $2T.empty() : $2T.of($1L.get(row))",
                        local,
                        Optional.class,
                        TypeNames.of(part.data()),
                        value,
                        part.data().isSparse()
                                ? CodeBlock.of("!holds(table, row, $L)", number(part))
                                : CodeBlock.of("$L == null", local));
            } else {
                read.addStatement("$T $L = $L.get(row)", TypeNames.of(part.data()), value, local);
            }
        }
        return read.addStatement("return new $T($L)", TypeNames.of(view), Specs.list(values))
                .build();
    }

    private TypeSpec.Builder cursor() {
        List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("query")));
        view.shown()
                .forEach(part -> arguments.add(CodeBlock.of("new $T(query)", TypeNames.generated(part.data(), "Ref"))));
        TypeSpec.Builder type = Specs.topLevel(TypeSpec.classBuilder(cursor), view.type())
                .addJavadoc("Steps through the rows of {@link $T} without allocating.\n", TypeNames.of(view))
                .addModifiers(Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(Library.VIEW_CURSOR, cursor))
                .addFields(constants())
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(query, "query")
                        .addStatement("super($L)", Specs.list(arguments))
                        .build());
        Scope names = new Scope("next", "rewind", "entity", "id");
        for (Part part : view.shown()) {
            ClassName ref = TypeNames.generated(part.data(), "Ref");
            String index = number(part);
            type.addMethod(Specs.method(names.method(part.name()), ref)
                    .addJavadoc(
                            "Returns the current row's {@link $T}$L.\n",
                            TypeNames.of(part.data()),
                            part.isOptional() ? ", which it must have" : "")
                    .addStatement("return ($T) $L($L)", ref, part.isOptional() ? "optionalPart" : "part", index)
                    .build());
            if (part.isOptional()) {
                type.addMethod(Specs.method(names.method("has" + Words.capitalized(part.name())), TypeName.BOOLEAN)
                        .addJavadoc("Returns whether the current row has {@link $T}.\n", TypeNames.of(part.data()))
                        .addStatement("return hasPart($L)", index)
                        .build());
            }
        }
        return type;
    }
}
