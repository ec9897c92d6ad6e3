package dev.colonnade.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Part;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import javax.lang.model.element.Modifier;

/** Writes an archetype's {@code Table}. Its systems' spawner is a class of its own, so that a spawned record can stay off the heap. */
final class ArchetypeWriter {
    private static final String SIZE = "size";

    private final Archetype archetype;
    private final ClassName table;
    private final ClassName spawner;
    private final Map<Part, String> fields = new LinkedHashMap<>();

    ArchetypeWriter(Archetype archetype) {
        this.archetype = archetype;
        table = TypeNames.generated(archetype, "Table");
        spawner = table.nestedClass("Spawning");
        Scope scope = new Scope("table", "row", "value", "lane", "waiting");
        scope.reserve(archetype.type(), archetype.components().stream().map(Data::type));
        archetype.parts().forEach(part -> fields.put(part, scope.name(part.name())));
    }

    /** Returns the name of the method that gives a component's columns: the field's, unless the table needs it. */
    static String accessor(Archetype archetype, Data component) {
        List<String> names = archetype.parts().stream().map(Part::name).toList();
        String name = names.get(archetype.components().indexOf(component));
        if (name.equals(SIZE)) {
            do {
                name += "_";
            } while (names.contains(name));
        }
        return name;
    }

    TypeSpec.Builder write() {
        ClassName record = TypeNames.of(archetype);
        TypeSpec.Builder type = Specs.topLevel(TypeSpec.classBuilder(table), archetype.type())
                .addJavadoc("The entities that have exactly the components of {@link $T}.\n", record)
                .addModifiers(Modifier.FINAL)
                .superclass(TypeNames.over(Library.ARCHETYPE_TABLE, archetype))
                .addField(typeConstant());
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addJavadoc("For generated code.\n")
                .addModifiers(Modifier.PUBLIC)
                .addParameter(Library.TABLE, "table")
                .addStatement("super(table)");
        MethodSpec.Builder put = MethodSpec.methodBuilder("put")
                .addModifiers(Modifier.PRIVATE)
                .addParameter(int.class, "row")
                .addParameter(record, "value")
                .addCode(ArchetypeRow.write(archetype, this::field));
        if (fields.isEmpty()) {
            put.addAnnotation(Specs.suppress("unused"));
        }
        List<CodeBlock> reads = new ArrayList<>();
        fields.forEach((part, field) -> {
            ClassName columns = TypeNames.columns(part.data());
            type.addField(columns, field, Modifier.PRIVATE, Modifier.FINAL)
                    .addMethod(Specs.method(accessor(archetype, part.data()), columns)
                            .addJavadoc("Returns the arrays of {@link $T}.\n", TypeNames.of(part.data()))
                            .addStatement("return $L", field)
                            .build());
            constructor.addStatement("$1L = ($2T) table.columns($2T.TYPE)", field, columns);
            reads.add(CodeBlock.of("$L.get(row)", field));
        });
        return type.addMethod(constructor.build())
                // Not in TYPE: only as an override does the JIT bind it to its caller, and dissolve the record.
                .addMethod(Specs.callback("read", record)
                        .addParameter(int.class, "row")
                        .addStatement("return new $T($L)", record, Specs.list(reads))
                        .build())
                .addMethod(put.build())
                .addType(spawnerClass());
    }

    static TypeName factoryType(Declaration archetype) {
        return ParameterizedTypeName.get(
                ClassName.get(IntFunction.class), WildcardTypeName.subtypeOf(TypeNames.of(archetype)));
    }

    private FieldSpec typeConstant() {
        List<CodeBlock> arguments =
                new ArrayList<>(List.of(CodeBlock.of("$S, $T.class", archetype.name(), TypeNames.of(archetype))));
        archetype
                .components()
                .forEach(component -> arguments.add(CodeBlock.of("$T.TYPE", TypeNames.columns(component))));
        return Specs.typeConstant(
                TypeNames.over(Library.ARCHETYPE_TYPE, archetype),
                Specs.list(arguments),
                Specs.factory("newTable", table, table, Library.TABLE),
                Specs.factory("newSpawner", TypeNames.over(Library.SPAWNER, archetype), spawner, Library.LANE),
                parts(),
                Specs.callback("fill", TypeName.VOID)
                        .addParameter(TypeNames.over(Library.ARCHETYPE_TABLE, archetype), "table")
                        .addParameter(int.class, "from")
                        .addParameter(int.class, "count")
                        .addParameter(factoryType(archetype), "factory")
                        .addStatement("$1T target = ($1T) table", table)
                        .beginControlFlow("for (int i = 0; i < count; i++)")
                        .addStatement("target.put(from + i, factory.apply(i))")
                        .endControlFlow()
                        .build());
    }

    private MethodSpec parts() {
        List<CodeBlock> parts = archetype.parts().stream()
                .map(part -> CodeBlock.of(
                        "$T.value(value.$L(), $S)", Library.REQUIRE, part.name(), archetype.name() + "." + part.name()))
                .toList();
        return Specs.callback("parts", ArrayTypeName.of(Object.class))
                .addParameter(TypeNames.of(archetype), "value")
                .addStatement("return new $T[] {$L}", Object.class, Specs.list(parts))
                .build();
    }

    private String field(Part part) {
        return Objects.requireNonNull(fields.get(part));
    }

    private TypeSpec spawnerClass() {
        TypeSpec.Builder type = TypeSpec.classBuilder(spawner)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(TypeNames.over(Library.SYSTEM_SPAWNER, archetype));
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addParameter(Library.LANE, "lane")
                .addStatement("super(lane, TYPE)");
        MethodSpec.Builder spawn = Specs.override("spawn", Library.ENTITY)
                .addParameter(TypeNames.of(archetype), "value")
                .addStatement("int row = open()")
                .addCode(ArchetypeRow.write(archetype, this::field));
        fields.forEach((part, field) -> {
            ClassName columns = TypeNames.columns(part.data());
            type.addField(columns, field, Modifier.PRIVATE, Modifier.FINAL);
            constructor.addStatement("$1L = ($2T) waiting.columns($2T.TYPE)", field, columns);
        });
        return type.addMethod(constructor.build())
                .addMethod(spawn.addStatement("return $T.of(commit())", Library.ENTITY)
                        .build())
                .build();
    }
}
