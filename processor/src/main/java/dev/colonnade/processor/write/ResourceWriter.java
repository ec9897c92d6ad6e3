package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Data;
import javax.lang.model.element.Modifier;

/** Writes a resource's {@code Mut}, over columns of one row. */
final class ResourceWriter {
    private ResourceWriter() {}

    static TypeSpec.Builder write(Data data) {
        ClassName mut = TypeNames.generated(data, "Mut");
        ClassName oneRow = mut.nestedClass("OneRow");
        StorageWriter storage = new StorageWriter(data);
        ArrayFields arrays = new ArrayFields(data);
        RowAccessWriter access = new RowAccessWriter(data, "0");
        TypeSpec.Builder columns = storage.columns(
                        TypeSpec.classBuilder(oneRow).addModifiers(Modifier.PRIVATE, Modifier.STATIC))
                .addField(mut, "mut", Modifier.PRIVATE);
        CodeBlock newMut =
                CodeBlock.of("target.mut = new $T($L);\n", mut, data.columns().isEmpty() ? "" : "target");
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
        if (!data.columns().isEmpty()) {
            constructor.addParameter(oneRow, "columns").addCode(arrays.takeFromColumns("this"));
        }
        return Specs.topLevel(TypeSpec.classBuilder(mut), data.type())
                .addJavadoc("Reads and writes the world's {@link $T} in place.\n", TypeNames.of(data))
                .addModifiers(Modifier.FINAL)
                .addField(storage.typeConstant(Library.RECORD_TYPE, oneRow, newMut))
                .addFields(arrays.declare(Modifier.PRIVATE, Modifier.FINAL))
                .addMethod(constructor.build())
                .addMethod(Specs.method("of", mut)
                        .addJavadoc("For generated code.\n")
                        .addModifiers(Modifier.STATIC)
                        .addParameter(Library.LANE, "lane")
                        .addStatement("return (($T) lane.resource(TYPE)).mut", oneRow)
                        .build())
                .addMethods(access.getters())
                .addMethods(access.setters())
                .addType(columns.build());
    }
}
