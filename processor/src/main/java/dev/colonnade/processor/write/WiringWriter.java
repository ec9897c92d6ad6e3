package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.World;
import dev.colonnade.processor.plan.WorldPlan;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Gives a world the methods of {@link PhaseWriter}, in a private class where users' completion does not show them. A
 * world that {@linkplain World#inheritsCallbacks inherits callbacks} has to override them itself.
 */
final class WiringWriter {
    private final WorldPlan plan;
    private final BuilderWriter builder;
    private final Numbers numbers;
    private final Scope fields;

    /** Makes a writer that names its fields in the scope of the world's. */
    WiringWriter(WorldPlan plan, BuilderWriter builder, Numbers numbers, Scope fields) {
        this.plan = plan;
        this.builder = builder;
        this.numbers = numbers;
        this.fields = fields;
    }

    /** Adds to the world's class, and to the end of its constructor. */
    void addTo(TypeSpec.Builder type, MethodSpec.Builder constructor) {
        World world = plan.world();
        if (plan.ownSystems().isEmpty()) {
            return;
        }
        if (world.inheritsCallbacks()) {
            addCallbacks(type, constructor, "this");
            return;
        }
        ClassName outer = TypeNames.generated(world, "World");
        ClassName name = TypeNames.privateClass(outer, "Wiring", world);
        String field = fields.name("world");
        TypeSpec.Builder wiring = TypeSpec.classBuilder(name)
                .addJavadoc("Calls the loops of this world's systems, when the runtime asks.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(Library.WORLD_WIRING);
        MethodSpec.Builder made =
                MethodSpec.constructorBuilder().addParameter(outer, field).addStatement("super($L)", field);
        if (plan.ownSystems().stream().anyMatch(PhaseWriter::callsTablesDirectly)) {
            wiring.addField(outer, field, Modifier.PRIVATE, Modifier.FINAL);
            made.addStatement("this.$1L = $1L", field);
        }
        boolean hasInstances = !plan.ownInstances().isEmpty();
        if (hasInstances) {
            made.addParameter(BuilderWriter.name(world), "builder");
        }
        addCallbacks(wiring, made, field);
        constructor.addStatement("wire(new $T($L))", name, hasInstances ? "this, builder" : "this");
        type.addType(wiring.addMethod(made.build()).build());
    }

    private void addCallbacks(TypeSpec.Builder type, MethodSpec.Builder constructor, String world) {
        Map<ClassRef, String> instances = new HashMap<>();
        for (SystemClass owner : plan.ownInstances()) {
            String field = fields.name(builder.instanceName(owner));
            instances.put(owner.type(), field);
            type.addField(TypeNames.of(owner.type()), field, Modifier.PRIVATE, Modifier.FINAL);
            constructor.addStatement("this.$L = builder.$L", field, builder.instanceName(owner));
        }
        type.addMethods(new PhaseWriter(plan, numbers, world, instances, fields).write());
    }
}
