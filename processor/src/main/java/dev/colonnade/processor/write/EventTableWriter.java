package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Data;
import javax.lang.model.element.Modifier;

/** Writes an event's {@code Table}. Its emitter is a class of its own, so that an emitted record can stay off the heap. */
final class EventTableWriter {
    private EventTableWriter() {}

    static TypeSpec.Builder write(Data data) {
        ClassName table = TypeNames.generated(data, "Table");
        ClassName emitter = table.nestedClass("Emitting");
        TypeName base = TypeNames.over(Library.EVENT_WRITER, data);
        StorageWriter storage = new StorageWriter(data);
        TypeSpec.Builder type = Specs.topLevel(TypeSpec.classBuilder(table), data.type())
                .addJavadoc("The arrays that hold unread {@link $T} events.\n", TypeNames.of(data))
                .addField(storage.typeConstant(
                        Library.EVENT_TYPE,
                        table,
                        CodeBlock.of(""),
                        Specs.factory("newWriter", base, emitter, Library.LANE)));
        return storage.columns(type)
                .addType(TypeSpec.classBuilder(emitter)
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .superclass(base)
                        .addMethod(MethodSpec.constructorBuilder()
                                .addParameter(Library.LANE, "lane")
                                .addStatement("super(lane, TYPE)")
                                .build())
                        .addMethod(Specs.override("emit", TypeName.VOID)
                                .addParameter(TypeNames.of(data), "event")
                                .addStatement("(($T) open()).set(nextRow(), event)", table)
                                .addStatement("commit()")
                                .build())
                        .build());
    }
}
