package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.Part;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.When;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.model.World;
import dev.colonnade.processor.plan.PlannedSystem;
import dev.colonnade.processor.plan.WorldPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes a world's class: the typed calls here, its systems in {@link WiringWriter}, its builder in {@link BuilderWriter}. */
final class WorldWriter {
    private static final String SPAWN_HINT = "ListTheArchetypeInYourWorldAnnotation";

    private final WorldPlan plan;
    private final World world;
    private final ClassName name;
    private final Scope fields = new Scope(
            "builder", "lane", "table", "system", "from", "to", "phase", "count", "factory", "value", "target", "row");
    private final Numbers numbers;
    private final TypeSpec.Builder type;
    private final MethodSpec.Builder constructor;

    WorldWriter(WorldPlan plan) {
        this.plan = plan;
        world = plan.world();
        fields.reserve(world.type(), world.mentioned());
        name = TypeNames.generated(world, "World");
        numbers = new Numbers(plan, name);
        type = Specs.topLevel(TypeSpec.classBuilder(name), world.type())
                .superclass(world.parent() == null ? Library.BASE_WORLD : TypeNames.generated(world.parent(), "World"));
        constructor = MethodSpec.constructorBuilder()
                .addJavadoc("For worlds that extend this one.\n")
                .addAnnotation(Specs.suppress("this-escape"))
                .addModifiers(Modifier.PROTECTED)
                .addParameter(BuilderWriter.name(world), "builder")
                .addStatement("super(builder)");
    }

    static String tableAccessor(Declaration archetype) {
        return Words.decapitalized(archetype.name()) + "Table";
    }

    TypeSpec.Builder write() {
        document();
        BuilderWriter builder = new BuilderWriter(plan);
        List<MethodSpec> calls = new ArrayList<>(List.of(builder.factory()));
        plan.ownPhases().stream()
                .filter(phase -> !phase.equals(When.LIFECYCLE))
                .forEach(phase -> calls.add(phase(phase)));
        plan.own(Kind.ARCHETYPE).forEach(archetype -> calls.addAll(archetype((Archetype) archetype)));
        calls.addAll(handles());
        plan.own(Kind.RESOURCE).forEach(resource -> calls.addAll(resource(resource)));
        plan.own(Kind.EVENT).forEach(event -> calls.add(send(event)));
        plan.own(Kind.VIEW).forEach(view -> calls.add(query(view)));
        plan.own(Kind.COMPONENT).forEach(component -> calls.add(lookup(component)));
        plan.own(Kind.COMPONENT).stream()
                .filter(component -> component.suffixes().contains(Data.INDEX))
                .forEach(component -> calls.add(index(component)));
        type.addMethods(calls).addType(builder.write());
        addSpawnHint();
        new WiringWriter(plan, builder, numbers, fields).addTo(type, constructor);
        builder.description().ifPresent(type::addType);
        numbers.addTo(type);
        return type.addMethod(constructor.build());
    }

    private void document() {
        type.addJavadoc("The world of {@link $T}.\n", TypeNames.of(world));
        for (String phase : plan.phases()) {
            List<PlannedSystem> systems = plan.systems().stream()
                    .filter(system -> system.phase().equals(phase))
                    .toList();
            if (systems.isEmpty()) {
                continue;
            }
            type.addJavadoc("\n<p>{@code $L} runs:\n\n<ol>\n", phase);
            for (PlannedSystem system : systems) {
                SystemMethod method = system.method();
                type.addJavadoc(
                        "  <li>$L: $L, $L.\n      $L\n",
                        mention(system),
                        system.contract().shape().name().toLowerCase(Locale.ROOT),
                        ContractText.calls(method),
                        ContractText.access(List.of(method)));
            }
            type.addJavadoc("</ol>\n");
        }
    }

    /** A link needs an import, and the module of a parent world need not export its systems. */
    private static CodeBlock mention(PlannedSystem system) {
        SystemMethod method = system.method();
        return system.inherited()
                ? CodeBlock.of("{@code $L}", method.fullName())
                : CodeBlock.of(
                        "{@link $T#$L $L}", TypeNames.of(system.owner().loops()), method.name(), method.fullName());
    }

    private MethodSpec phase(String phase) {
        return call(phase, TypeName.VOID)
                .addJavadoc(
                        "Runs the phase {@code $L}, landing changes before and after. The clock stands still.\n", phase)
                .addParameter(float.class, "dt")
                .addStatement("callPhase($L, dt)", numbers.phase(phase))
                .build();
    }

    private List<MethodSpec> archetype(Archetype archetype) {
        ClassName record = TypeNames.of(archetype);
        ClassName table = TypeNames.holder(archetype);
        String tableField = fields.name(archetype, "Table");
        String spawner = fields.name(archetype, "Spawner");
        type.addField(table, tableField, Modifier.PRIVATE, Modifier.FINAL)
                .addField(TypeNames.over(Library.WORLD_SPAWNER, archetype), spawner, Modifier.PRIVATE, Modifier.FINAL);
        constructor
                .addStatement("$L = new $T(tableAt($L))", tableField, table, numbers.table(archetype))
                .addStatement("$L = spawnerOf($L)", spawner, tableField);
        String bulk = "spawn" + Words.capitalized(archetype.name());
        String example = archetype.parts().stream()
                .map(Part::name)
                .collect(Collectors.joining(", ", "new " + record.simpleName() + "(", ")"));
        return List.of(
                call("spawn", Library.ENTITY)
                        .addJavadoc(
                                "Spawns a {@link $T}: at once, or queued while a phase or a {@code forEach} is running.\n",
                                record)
                        .addJavadoc("For example: {@code Entity id = world.spawn($L);}\n", example)
                        .addJavadoc("To spawn another archetype, list it in {@code @World(archetypes = ...)}.\n")
                        .addParameter(record, "value")
                        .addCode(spawn(archetype, spawner))
                        .build(),
                call(bulk, TypeName.VOID)
                        .addJavadoc(
                                "Spawns the factory's value for each index up to {@code count}, or none if it throws.\n")
                        .addJavadoc("For example: {@code world.$L(100, i -> $L);}\n", bulk, example)
                        .addParameter(int.class, "count")
                        .addParameter(ArchetypeWriter.factoryType(archetype), "factory")
                        .addStatement("$L.spawn(count, factory)", spawner)
                        .build(),
                call(tableAccessor(archetype), table)
                        .addJavadoc(
                                "Returns the storage of the entities that have exactly the components of {@link $T}.\n",
                                record)
                        .addStatement("return whileOpen($L)", tableField)
                        .build());
    }

    /** javac lists private overloads when none fits a call, but they take no part in resolving one, or in completion. */
    private void addSpawnHint() {
        type.addType(TypeSpec.interfaceBuilder(SPAWN_HINT)
                        .addModifiers(Modifier.PRIVATE)
                        .build())
                .addMethod(MethodSpec.methodBuilder("spawn")
                        .addJavadoc(
                                "Never called. It puts the fix into the error for an archetype that is not listed.\n")
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(name.nestedClass(SPAWN_HINT), "value")
                        .build());
    }

    private static CodeBlock spawn(Archetype archetype, String spawner) {
        return CodeBlock.builder()
                .addStatement("$1T target = ($1T) $2L.open()", TypeNames.holder(archetype), spawner)
                .addStatement("int row = target.size()")
                .add(ArchetypeRow.write(
                        archetype, part -> "target." + ArchetypeWriter.accessor(archetype, part.data()) + "()"))
                .addStatement("return $T.of($L.commit(target))", Library.ENTITY, spawner)
                .build();
    }

    private List<MethodSpec> handles() {
        ClassName entity = TypeNames.generated(world, "Entity");
        return List.of(
                Specs.override("entity", entity)
                        .addParameter(Library.ENTITY, "entity")
                        .addStatement("return new $T(this, entity)", entity)
                        .build(),
                Specs.override("systems", ParameterizedTypeName.get(Library.SYSTEMS, WildcardTypeName.subtypeOf(name)))
                        .addStatement("return systemsOf(this)")
                        .build());
    }

    private static List<MethodSpec> resource(Declaration resource) {
        ClassName record = TypeNames.of(resource);
        return List.of(
                call("get" + Words.capitalized(resource.name()), record)
                        .addJavadoc("Returns the resource {@link $T}.\n", record)
                        .addStatement("return readResource($T.TYPE)", TypeNames.holder(resource))
                        .build(),
                call("set", TypeName.VOID)
                        .addJavadoc("Replaces the resource {@link $T}.\n", record)
                        .addJavadoc("For example: {@code world.set(new $L(...));}\n", record.simpleName())
                        .addParameter(record, "value")
                        .addStatement("writeResource($T.TYPE, value)", TypeNames.holder(resource))
                        .build());
    }

    private static MethodSpec send(Declaration event) {
        return call("send", TypeName.VOID)
                .addJavadoc("Appends a {@link $T}, which each reading system sees once.\n", TypeNames.of(event))
                .addJavadoc(
                        "For example: {@code world.send(new $L(...));}\n",
                        event.type().simpleName())
                .addParameter(TypeNames.of(event), "event")
                .addStatement("sendEvent($T.TYPE, event)", TypeNames.holder(event))
                .build();
    }

    private MethodSpec query(Declaration view) {
        ClassName query = TypeNames.holder(view);
        return call(Words.decapitalized(view.name()) + "Query", query)
                .addJavadoc("Returns the query of {@link $T}, with its cursor and columns.\n", TypeNames.of(view))
                .addStatement("return ($T) queryAt($L)", query, numbers.view(view))
                .build();
    }

    private MethodSpec lookup(Declaration component) {
        ClassName lookup = LookupWriter.writer(component);
        return call(Words.decapitalized(component.name()) + "ById", lookup)
                .addJavadoc(
                        "Returns reads and writes of {@link $T} by entity, whole or field by field.\n",
                        TypeNames.of(component))
                .addStatement("return ($T) lookupAt($L)", lookup, numbers.component(component))
                .build();
    }

    private MethodSpec index(Declaration component) {
        ClassName index = IndexWriter.name(component);
        String field = fields.name(component, Data.INDEX);
        type.addField(index, field, Modifier.PRIVATE, Modifier.FINAL);
        constructor.addStatement("$L = ($T) indexOf($T.TYPE)", field, index, TypeNames.columns(component));
        return call(Words.decapitalized(component.name()) + Data.INDEX, index)
                .addJavadoc("Returns the index that finds entities by fields of {@link $T}.\n", TypeNames.of(component))
                .addStatement("return whileOpen($L)", field)
                .build();
    }

    private static MethodSpec.Builder call(String name, TypeName returns) {
        return Specs.method(name, returns).addModifiers(Modifier.FINAL);
    }
}
