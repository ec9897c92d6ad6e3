package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Part;
import dev.colonnade.processor.model.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Writes the ways to spawn an archetype. Each has a form that takes the components one by one, since JDK 17 cannot keep
 * a record that holds records off the heap.
 */
final class SpawnWriter {
    private final Archetype archetype;
    private final ClassName record;
    private final Map<Part, String> names = new LinkedHashMap<>();

    SpawnWriter(Archetype archetype) {
        this.archetype = archetype;
        record = TypeNames.of(archetype);
        Scope scope = new Scope("lane", "row", "target", "waiting");
        scope.reserve(archetype.type(), archetype.components().stream().map(Data::type));
        archetype.parts().forEach(part -> names.put(part, scope.name(part.name())));
    }

    static ClassName spawner(Declaration archetype) {
        return TypeNames.generated(archetype, "Table").nestedClass("RowSpawner");
    }

    /** Returns the class that systems spawn with. Each archetype has its own, so that calls to it are inlined. */
    TypeSpec systemSpawner() {
        TypeSpec.Builder type = TypeSpec.classBuilder(spawner(archetype))
                .addJavadoc("Spawns {@link $T} from a system, whole or from its components.\n", record)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(TypeNames.over(Library.SYSTEM_SPAWNER, archetype));
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(Library.LANE, "lane")
                .addStatement("super(lane, TYPE)");
        MethodSpec.Builder fromParts = fromParts("spawn").addStatement("int row = open()");
        names.forEach((part, name) -> {
            ClassName columns = TypeNames.columns(part.data());
            type.addField(columns, name, Modifier.PRIVATE, Modifier.FINAL);
            constructor.addStatement("$1L = ($2T) waiting.columns($2T.TYPE)", name, columns);
            fromParts.addStatement("this.$1L.set(row, $1L)", name);
        });
        return type.addMethod(constructor.build())
                .addMethod(whole("spawn").addAnnotation(Override.class).build())
                .addMethod(fromParts
                        .addStatement("return $T.of(commit())", Library.ENTITY)
                        .build())
                .build();
    }

    /** Returns a world's methods, which use the {@code WorldSpawner} in a field. */
    List<MethodSpec> worldMethods(String spawner) {
        String name = "spawn" + Words.capitalized(archetype.name());
        MethodSpec.Builder fromParts = fromParts(name)
                .addModifiers(Modifier.FINAL)
                .addStatement("$1T target = ($1T) this.$2L.open()", TypeNames.holder(archetype), spawner)
                .addStatement("int row = target.size()");
        names.forEach((part, parameter) -> fromParts.addStatement(
                "target.$L().set(row, $L)", ArchetypeWriter.accessor(archetype, part.data()), parameter));
        return List.of(
                whole(name)
                        .addModifiers(Modifier.FINAL)
                        .addJavadoc(
                                "Spawns a {@link $T}: at once, or queued while a phase or a {@code forEach} is running.\n",
                                record)
                        .build(),
                fromParts
                        .addStatement("return $T.of(this.$L.commit(target))", Library.ENTITY, spawner)
                        .build(),
                Specs.method(name, TypeName.VOID)
                        .addModifiers(Modifier.FINAL)
                        .addJavadoc(
                                "Spawns the factory's value for each index up to {@code count}, or none if it throws.\n")
                        .addParameter(int.class, "count")
                        .addParameter(ArchetypeWriter.factoryType(archetype), "factory")
                        .addStatement("$L.spawn(count, factory)", spawner)
                        .build());
    }

    private MethodSpec.Builder whole(String fromParts) {
        List<CodeBlock> parts = names.keySet().stream()
                .map(part -> CodeBlock.of("value.$L()", part.name()))
                .toList();
        return Specs.method("spawn", Library.ENTITY)
                .addParameter(record, "value")
                .addStatement("$T.value(value, $S)", Library.REQUIRE, archetype.name())
                .addStatement("return $L($L)", fromParts, Specs.list(parts));
    }

    private MethodSpec.Builder fromParts(String name) {
        MethodSpec.Builder method = Specs.method(name, Library.ENTITY)
                .addJavadoc("As {@link #spawn($1T)}, from the components. No {@code $1T} is constructed.\n", record);
        names.forEach((part, parameter) -> method.addParameter(TypeNames.of(part.data()), parameter));
        return method;
    }
}
