package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.model.World;
import dev.colonnade.processor.plan.WorldPlan;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes a world's typed entity handle, and its {@code Edit}. */
final class EntityWriter {
    private final WorldPlan plan;
    private final @Nullable World parent;
    private final ClassName handle;
    private final ClassName edit;
    private final Numbers numbers;

    EntityWriter(WorldPlan plan) {
        this.plan = plan;
        parent = plan.world().parent();
        handle = TypeNames.generated(plan.world(), "Entity");
        edit = handle.nestedClass("Edit");
        numbers = new Numbers(plan, handle);
    }

    TypeSpec.Builder write() {
        ClassName world = TypeNames.generated(plan.world(), "World");
        TypeSpec.Builder type = Specs.topLevel(
                        TypeSpec.classBuilder(handle), plan.world().type())
                .addJavadoc("One entity of a {@link $T}, followed wherever its row moves.\n", world)
                .superclass(parent == null ? Library.BASE_ENTITY : TypeNames.generated(parent, "Entity"))
                .addMethod(constructor()
                        .addParameter(world, "world")
                        .addParameter(Library.ENTITY, "entity")
                        .addStatement("super(world, entity)")
                        .build());
        TypeSpec.Builder edits = TypeSpec.classBuilder(edit)
                .addJavadoc("New values that are written together, or not at all, by {@link #apply}.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .superclass(
                        parent == null
                                ? Library.ENTITY_EDIT
                                : TypeNames.generated(parent, "Entity").nestedClass("Edit"))
                .addMethod(constructor()
                        .addParameter(handle, "entity")
                        .addStatement("super(entity)")
                        .build());
        for (Declaration component : plan.all(Kind.COMPONENT)) {
            if (plan.isOwn(component)) {
                type.addMethods(getters(component));
            }
            type.addMethods(changers(component));
            edits.addMethod(chained("set", edit, component)
                    .addJavadoc("Notes a new {@link $T}.\n", TypeNames.of(component))
                    .addParameter(TypeNames.of(component), "value")
                    .addStatement(
                            "stage($L, $T.TYPE, value)", numbers.component(component), TypeNames.columns(component))
                    .addStatement("return this")
                    .build());
        }
        type.addMethod((parent == null ? Specs.method("edit", edit) : Specs.override("edit", edit))
                        .addJavadoc("Starts writing several components, all or nothing.\n")
                        .addStatement("return new $T(this)", edit)
                        .build())
                .addType(edits.build());
        numbers.addTo(type);
        return type;
    }

    private List<MethodSpec> getters(Declaration component) {
        ClassName record = TypeNames.of(component);
        String name = Words.capitalized(component.name());
        CodeBlock index = numbers.component(component);
        return List.of(
                Specs.method("get" + name, record)
                        .addJavadoc("Returns the entity's {@link $T}.\n", record)
                        .addStatement("long slot = slot()")
                        .addStatement(
                                "return (($T) columnsAt(slot, $L)).get(rowAt(slot))",
                                TypeNames.columns(component),
                                index)
                        .build(),
                Specs.method("has" + name, TypeName.BOOLEAN)
                        .addJavadoc("Returns whether the entity has {@link $T}.\n", record)
                        .addStatement("return hasComponent($L)", index)
                        .build());
    }

    /** A child world repeats these for its parent's components, so that a chain of calls keeps the child's type. */
    private List<MethodSpec> changers(Declaration component) {
        ClassName record = TypeNames.of(component);
        ClassName columns = TypeNames.columns(component);
        CodeBlock index = numbers.component(component);
        return List.of(
                chained("set", handle, component)
                        .addJavadoc("Replaces the entity's {@link $T}, at once.\n", record)
                        .addParameter(record, "value")
                        .addStatement("long slot = slot()")
                        .addStatement("(($T) columnsAt(slot, $L)).set(rowAt(slot), value)", columns, index)
                        .addStatement("afterWrite(slot, $L)", index)
                        .addStatement("return this")
                        .build(),
                chained("add", handle, component)
                        .addJavadoc("Queues an add of {@link $T}, which replaces a present one.\n", record)
                        .addParameter(record, "value")
                        .addStatement("queueAdd($L, $T.TYPE, value)", index, columns)
                        .addStatement("return this")
                        .build(),
                chained("remove" + Words.capitalized(component.name()), handle, component)
                        .addJavadoc("Queues the removal of {@link $T}.\n", record)
                        .addStatement("queueRemove($L)", index)
                        .addStatement("return this")
                        .build());
    }

    private MethodSpec.Builder chained(String name, ClassName returns, Declaration component) {
        return plan.isOwn(component) ? Specs.method(name, returns) : Specs.override(name, returns);
    }

    private static MethodSpec.Builder constructor() {
        return MethodSpec.constructorBuilder()
                .addJavadoc("For generated code.\n")
                .addModifiers(Modifier.PROTECTED);
    }
}
