package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Traits.Target;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.FusedLoop;
import dev.colonnade.processor.plan.PlannedSystem;
import dev.colonnade.processor.plan.Tiling;
import dev.colonnade.processor.plan.WorldPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/**
 * Writes how a world runs its own systems: straight-line code for one thread, with a direct call per declared archetype
 * where a system has few, and entry points that run a share of any table.
 */
final class PhaseWriter {
    private static final ParameterSpec LANE =
            ParameterSpec.builder(Library.LANE, "lane").build();

    /**
     * A system with more archetypes loops over its tables. A method that runs once in a tick waits minutes for the
     * JIT, and until then each call in it is slow; a loop gets it compiled sooner.
     */
    private static final int MAX_DIRECT_CALLS = 3;

    private final WorldPlan plan;
    private final Numbers numbers;
    private final String world;
    private final Map<ClassRef, String> instances;
    private final Scope fields;
    private final Scope members = new Scope("runPhase", "runRows", "runFused", "runWithoutTable");
    private final Map<Integer, String> names = new HashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();

    /** Makes a writer of methods that reach the world by an expression, and each instance by a field. */
    PhaseWriter(WorldPlan plan, Numbers numbers, String world, Map<ClassRef, String> instances, Scope fields) {
        this.plan = plan;
        this.numbers = numbers;
        this.world = world;
        this.instances = instances;
        this.fields = fields;
        plan.all(Kind.ARCHETYPE).forEach(archetype -> members.method(WorldWriter.tableAccessor(archetype)));
        plan.all(Kind.VIEW).forEach(view -> members.method(Words.decapitalized(view.name()) + "Query"));
        plan.all(Kind.COMPONENT).forEach(component -> members.method(Words.decapitalized(component.name()) + "ById"));
        for (PlannedSystem system : plan.ownSystems()) {
            SystemMethod method = system.method();
            names.put(
                    system.index(),
                    members.method(
                            "run" + Words.capitalized(method.owner().simpleName()) + Words.capitalized(method.name())));
        }
    }

    /** Returns whether a system's method takes columns from the world's typed tables. */
    static boolean callsTablesDirectly(PlannedSystem system) {
        SystemMethod method = system.method();
        return !system.archetypes().isEmpty()
                && !method.when().isLifecycle()
                && !method.has(Target.PARENT_ROW)
                && system.archetypes().size() <= MAX_DIRECT_CALLS;
    }

    List<MethodSpec> write() {
        List<PlannedSystem> systems = plan.ownSystems();
        methods.add(runPhase(systems.stream()
                .filter(system -> !system.method().when().isLifecycle())
                .toList()));
        systems.forEach(this::writeSystem);
        writeConditions(systems.stream()
                .filter(system -> !system.method().when().conditions().isEmpty())
                .toList());
        writeDispatch(
                "runRows",
                systems.stream()
                        .filter(system -> system.method().source().hasTables())
                        .toList(),
                true);
        writeFused(systems);
        writeDispatch(
                "runWithoutTable",
                systems.stream()
                        .filter(system -> !system.method().source().hasTables())
                        .toList(),
                false);
        return methods;
    }

    private MethodSpec runPhase(List<PlannedSystem> systems) {
        MethodSpec.Builder method = Specs.callback("runPhase", TypeName.VOID).addParameter(int.class, "phase");
        if (plan.world().parent() != null) {
            method.addStatement("super.runPhase(phase)");
        }
        for (String phase : plan.phases()) {
            List<PlannedSystem> inPhase = systems.stream()
                    .filter(system -> system.phase().equals(phase))
                    .toList();
            if (!inPhase.isEmpty()) {
                method.beginControlFlow("if (phase == $L)", numbers.phase(phase));
                Tiling.groups(inPhase).forEach(group -> method.addCode(calls(group)));
                method.endControlFlow();
            }
        }
        return method.build();
    }

    private CodeBlock calls(List<PlannedSystem> group) {
        CodeBlock.Builder calls = CodeBlock.builder();
        for (List<PlannedSystem> unit : Tiling.units(group)) {
            if (unit.size() > 1) {
                calls.beginControlFlow("if (!ranFused($L))", numbers.system(unit.get(0)));
            }
            for (PlannedSystem system : unit) {
                calls.addStatement("$L()", name(system));
            }
            if (unit.size() > 1) {
                calls.endControlFlow();
            }
        }
        if (group.size() == 1) {
            return calls.build();
        }
        return CodeBlock.builder()
                .beginControlFlow(
                        "if (!ranInTiles($L, $L))", numbers.system(group.get(0)), Specs.labelled("count", group.size()))
                .add(calls.build())
                .endControlFlow()
                .build();
    }

    private void writeSystem(PlannedSystem system) {
        if (system.method().when().isLifecycle()) {
            if (system.method().source().hasTables()) {
                methods.add(anyTable(system));
            }
            return;
        }
        Source source = system.method().source();
        MethodSpec.Builder method = MethodSpec.methodBuilder(name(system))
                .addModifiers(Modifier.PRIVATE)
                .addStatement("$T system = systemAt($L)", Library.SYSTEM_RUN, numbers.system(system))
                .beginControlFlow("if (system.begin())");
        List<MethodSpec> helpers = new ArrayList<>();
        if (system.method().has(Target.PARENT_ROW)) {
            method.addStatement("system.runParentsFirst()");
            helpers.add(anyTable(system));
        } else if (source.hasTables()) {
            method.addStatement("$T lane = system.lane()", Library.LANE).addCode(overTables(system));
            helpers.add(anyTable(system));
        } else {
            method.addStatement("$T lane = system.lane()", Library.LANE)
                    .addStatement("$L", withoutTable(system, "0, system.rows()"));
        }
        methods.add(method.addStatement("system.end()").endControlFlow().build());
        methods.addAll(helpers);
    }

    private CodeBlock overTables(PlannedSystem system) {
        CodeBlock.Builder code = CodeBlock.builder();
        boolean direct = callsTablesDirectly(system);
        if (direct) {
            system.archetypes().forEach(archetype -> code.addStatement("$L", directCall(system, archetype)));
        }
        return code.add(TableLoop.code(
                        direct ? "otherTables" : "allTables",
                        system.method().rowComponents(),
                        numbers,
                        fields.inner(),
                        arguments -> loopCall(system, arguments)))
                .build();
    }

    private CodeBlock directCall(PlannedSystem system, Archetype archetype) {
        String table = world + "." + WorldWriter.tableAccessor(archetype) + "()";
        List<CodeBlock> arguments = new ArrayList<>();
        for (Data component : system.method().rowComponents()) {
            arguments.add(
                    archetype.components().contains(component)
                            ? CodeBlock.of("$L.$L()", table, ArchetypeWriter.accessor(archetype, component))
                            : component.isSparse()
                                    ? CodeBlock.of(
                                            "($T) tableAt($L).find($L)",
                                            TypeNames.columns(component),
                                            numbers.table(archetype),
                                            numbers.component(component))
                                    : CodeBlock.of("null"));
        }
        arguments.add(CodeBlock.of("tableAt($L), lane, 0, $L.size()", numbers.table(archetype), table));
        return CodeBlock.of("if ($L.size() > 0) $L", table, loopCall(system, arguments));
    }

    private MethodSpec anyTable(PlannedSystem system) {
        return overTable(
                name(system), loopCall(system, tableArguments(system.method().rowComponents())));
    }

    private List<CodeBlock> tableArguments(List<Data> components) {
        List<CodeBlock> arguments = new ArrayList<>();
        for (Data component : components) {
            arguments.add(TableLoop.find(component, numbers));
        }
        arguments.add(CodeBlock.of("table, lane, from, to"));
        return arguments;
    }

    private static MethodSpec overTable(String name, CodeBlock call) {
        return withRange(MethodSpec.methodBuilder(name)
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(Library.TABLE, "table"))
                .addStatement("$L", call)
                .build();
    }

    private void writeFused(List<PlannedSystem> systems) {
        LongSwitch dispatch = new LongSwitch();
        for (PlannedSystem system : systems) {
            FusedLoop loop = system.fusedLoop();
            if (loop != null) {
                String name = members.method(name(system) + "Fused");
                methods.add(overTable(
                        name,
                        CodeBlock.of(
                                "$T.$L($L)",
                                TypeNames.of(system.owner().loops()),
                                loop.name(),
                                Specs.list(tableArguments(loop.rowComponents())))));
                dispatch.add(numbers.system(system), CodeBlock.of("$L(table, lane, from, to)", name));
            }
        }
        MethodSpec.Builder callback = Specs.callback("runFused", TypeName.VOID)
                .addParameter(int.class, "system")
                .addParameter(Library.TABLE, "table");
        methods.addAll(dispatch.write(withRange(callback).build(), members));
    }

    private CodeBlock withoutTable(PlannedSystem system, String range) {
        return loopCall(
                system,
                List.of(CodeBlock.of("$L", system.method().source() == Source.ONCE ? "lane" : "lane, " + range)));
    }

    private CodeBlock loopCall(PlannedSystem system, List<CodeBlock> arguments) {
        List<CodeBlock> all = new ArrayList<>(arguments);
        if (!system.method().isStatic()) {
            all.add(0, CodeBlock.of("$L", instances.get(system.owner().type())));
        }
        return CodeBlock.of(
                "$T.$L($L)",
                TypeNames.of(system.owner().loops()),
                system.method().name(),
                Specs.list(all));
    }

    private void writeDispatch(String name, List<PlannedSystem> systems, boolean hasTable) {
        MethodSpec.Builder method = Specs.callback(name, TypeName.VOID).addParameter(int.class, "system");
        if (hasTable) {
            method.addParameter(Library.TABLE, "table");
        }
        LongSwitch dispatch = new LongSwitch();
        for (PlannedSystem system : systems) {
            dispatch.add(
                    numbers.system(system),
                    hasTable
                            ? CodeBlock.of("$L(table, lane, from, to)", name(system))
                            : withoutTable(system, "from, to"));
        }
        methods.addAll(dispatch.write(withRange(method).build(), members));
    }

    private void writeConditions(List<PlannedSystem> systems) {
        LongSwitch conditions = new LongSwitch();
        for (PlannedSystem system : systems) {
            conditions.add(
                    numbers.system(system),
                    CodeBlock.of(
                            "$T.$L(systemAt(system))",
                            TypeNames.of(system.owner().loops()),
                            system.method().name()));
        }
        methods.addAll(conditions.write(
                Specs.callback("allows", TypeName.BOOLEAN)
                        .addParameter(int.class, "system")
                        .build(),
                members));
    }

    private static MethodSpec.Builder withRange(MethodSpec.Builder method) {
        return method.addParameter(LANE).addParameter(int.class, "from").addParameter(int.class, "to");
    }

    private String name(PlannedSystem system) {
        return Objects.requireNonNull(names.get(system.index()));
    }
}
