package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.model.World;
import dev.colonnade.processor.plan.WorldPlan;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a world's {@code Builder}, the static method that makes one, and the class that describes the world to it. */
final class BuilderWriter {
    /** The settings of the runtime's builder, each overridden to return the generated type. */
    private static final List<Setting> SETTINGS = List.of(
            new Setting("seed", ParameterSpec.builder(long.class, "seed").build()),
            new Setting("threads", ParameterSpec.builder(int.class, "threads").build()),
            new Setting(
                    "eventBacklog", ParameterSpec.builder(int.class, "events").build()),
            new Setting(
                    "checked", ParameterSpec.builder(boolean.class, "checked").build()),
            new Setting("inline", ParameterSpec.builder(boolean.class, "inline").build()),
            new Setting(
                    "migration",
                    ParameterSpec.builder(int.class, "version").build(),
                    ParameterSpec.builder(Library.MIGRATION, "migration").build()),
            new Setting(
                    "dropUnknown", ParameterSpec.builder(boolean.class, "drop").build()),
            new Setting(
                    "entityLimit", ParameterSpec.builder(int.class, "entities").build()));

    /** A constructor has 255 slots for parameters, and {@code this} takes one. */
    private static final int MAX_PARAMETERS = 254;

    private static final String INSTANCES = "instances";

    private record Setting(String name, List<ParameterSpec> parameters) {
        Setting(String name, ParameterSpec... parameters) {
            this(name, List.of(parameters));
        }
    }

    private final WorldPlan plan;
    private final World world;
    private final ClassName builder;
    private final ClassName built;
    private final ClassName description;
    private final Map<ClassRef, String> instanceNames = new HashMap<>();

    BuilderWriter(WorldPlan plan) {
        this.plan = plan;
        world = plan.world();
        builder = name(world);
        built = TypeNames.generated(world, "World");
        description = TypeNames.privateClass(built, "Description", world);
        Scope scope = new Scope();
        scope.reserve(world.type(), world.mentioned());
        plan.instances()
                .forEach(owner -> instanceNames.put(
                        owner.type(),
                        scope.name(Words.decapitalized(owner.type().simpleName()))));
    }

    static ClassName name(World world) {
        return TypeNames.generated(world, "World").nestedClass("Builder");
    }

    /** Returns the name of the parameter and the field that hold an instance. */
    String instanceName(SystemClass owner) {
        return Objects.requireNonNull(instanceNames.get(owner.type()));
    }

    MethodSpec factory() {
        String arguments = takesArray() ? INSTANCES : arguments(plan.instances());
        return Specs.method("builder", builder)
                .addJavadoc(
                        "Starts a world$L.\n",
                        plan.instances().isEmpty() ? "" : " whose instance systems run on these objects")
                .addModifiers(Modifier.STATIC)
                .addJavadoc(
                        "For example: {@code $1L world = $1L.builder($2L)$3L.build();}\n",
                        built.simpleName(),
                        arguments,
                        held().map(held -> ".set(" + Words.decapitalized(held.name()) + ")")
                                .collect(Collectors.joining()))
                .addJavadoc(order())
                .addParameters(instanceParameters())
                .varargs(takesArray())
                .addStatement("return new $T($L)", builder, arguments)
                .build();
    }

    private Stream<Declaration> held() {
        return Stream.concat(plan.all(Kind.RESOURCE).stream(), plan.all(Kind.SCRATCH).stream());
    }

    TypeSpec write() {
        TypeSpec.Builder type = TypeSpec.classBuilder(builder)
                .addJavadoc("Sets up a {@link $T}.\n", built)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .superclass(world.parent() == null ? Library.WORLD_BUILDER : name(world.parent()))
                .addMethod(constructor());
        for (SystemClass owner : plan.ownInstances()) {
            type.addField(TypeNames.of(owner.type()), instanceName(owner), Modifier.PRIVATE, Modifier.FINAL);
        }
        SETTINGS.forEach(setting -> type.addMethod(covariant(setting)));
        type.addMethod(codec());
        held().forEach(held -> type.addMethod(set(held)));
        type.addMethod(terminal("build")
                        .addJavadoc("Makes an empty world. Every resource and scratch must be set.\n")
                        .addStatement("return ($T) buildWorld()", built)
                        .build())
                .addMethods(loaders());
        if (world.inheritsCallbacks()) {
            type.addMethod(Specs.callback("newWorld", built)
                    .addStatement("return new $T(this)", built)
                    .build());
            addCallbacks(type);
        }
        return type.build();
    }

    /** Returns the class that keeps the builder's callbacks out of users' completion, unless it must override them. */
    Optional<TypeSpec> description() {
        if (world.inheritsCallbacks()) {
            return Optional.empty();
        }
        TypeSpec.Builder type = TypeSpec.classBuilder(description)
                .addJavadoc("Tells the runtime what this world holds, and what its systems wait for.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(Library.WORLD_DESCRIPTION)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(builder, "builder")
                        .addStatement("super(builder)")
                        .build())
                .addMethod(Specs.callback("newWorld", Library.BASE_WORLD)
                        .addParameter(Library.WORLD_BUILDER, "builder")
                        .addStatement("return new $T(($T) builder)", built, builder)
                        .build());
        addCallbacks(type);
        return Optional.of(type.build());
    }

    private void addCallbacks(TypeSpec.Builder type) {
        type.addMethods(new DescriptionWriter(plan).write()).addMethods(StampWriter.write(plan));
    }

    private MethodSpec constructor() {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addJavadoc("For worlds that extend this one.\n")
                .addModifiers(Modifier.PROTECTED)
                .addParameters(instanceParameters())
                .varargs(takesArray());
        List<SystemClass> inherited = plan.instances()
                .subList(0, plan.instances().size() - plan.ownInstances().size());
        if (takesArray()) {
            takeFromArray(constructor, inherited);
        } else {
            takeFromParameters(constructor, inherited);
        }
        if (!world.inheritsCallbacks()) {
            constructor
                    .addAnnotation(Specs.suppress("this-escape"))
                    .addStatement("describedBy(new $T(this))", description);
        }
        return constructor.build();
    }

    private void takeFromParameters(MethodSpec.Builder constructor, List<SystemClass> inherited) {
        if (!inherited.isEmpty()) {
            constructor.addStatement("super($L)", arguments(inherited));
        }
        for (SystemClass owner : plan.ownInstances()) {
            constructor.addStatement(
                    "this.$1L = $2T.value($1L, $3S)",
                    instanceName(owner),
                    Library.REQUIRE,
                    "The " + owner.type().simpleName());
        }
    }

    private void takeFromArray(MethodSpec.Builder constructor, List<SystemClass> inherited) {
        List<SystemClass> all = plan.instances();
        CodeBlock counted = CodeBlock.of(
                "$T.instances($L, $L)", Library.REQUIRE, INSTANCES, Specs.labelled("expected", all.size()));
        if (inherited.isEmpty()) {
            constructor.addStatement("$L", counted);
        } else if (inherited.size() > MAX_PARAMETERS) {
            constructor.addStatement("super($T.copyOf($L, $L))", Arrays.class, counted, inherited.size());
        } else {
            List<CodeBlock> arguments = IntStream.range(0, inherited.size())
                    .mapToObj(i -> instanceAt(i == 0 ? counted : CodeBlock.of(INSTANCES), i, all.get(i)))
                    .toList();
            constructor.addStatement("super($L)", Specs.list(arguments));
        }
        for (int i = inherited.size(); i < all.size(); i++) {
            constructor.addStatement(
                    "this.$L = $L", instanceName(all.get(i)), instanceAt(CodeBlock.of(INSTANCES), i, all.get(i)));
        }
    }

    private static CodeBlock instanceAt(CodeBlock array, int position, SystemClass owner) {
        return CodeBlock.of(
                "$T.instance($L, $L, $T.class)", Library.REQUIRE, array, position, TypeNames.of(owner.type()));
    }

    /** Returns whether there are more instances than Java allows parameters. A call looks the same either way. */
    private boolean takesArray() {
        return plan.instances().size() > MAX_PARAMETERS;
    }

    /** Returns the Javadoc that stands in for the names of parameters. */
    private CodeBlock order() {
        if (!takesArray()) {
            return CodeBlock.of("");
        }
        CodeBlock.Builder order = CodeBlock.builder().add("Pass one of each class, in this order:\n\n<ol>\n");
        plan.instances().forEach(owner -> order.add("  <li>{@link $T}\n", TypeNames.of(owner.type())));
        return order.add("</ol>\n").build();
    }

    private MethodSpec covariant(Setting setting) {
        return Specs.override(setting.name(), builder)
                .addParameters(setting.parameters())
                .addStatement(
                        "super.$L($L)",
                        setting.name(),
                        setting.parameters().stream().map(ParameterSpec::name).collect(Collectors.joining(", ")))
                .addStatement("return this")
                .build();
    }

    private MethodSpec codec() {
        TypeVariableName value = TypeVariableName.get("T");
        TypeName type = ParameterizedTypeName.get(ClassName.get(Class.class), WildcardTypeName.supertypeOf(value));
        TypeName codec = ParameterizedTypeName.get(Library.CODEC, value);
        Setting setting = new Setting(
                "codec",
                ParameterSpec.builder(type, "type").build(),
                ParameterSpec.builder(codec, "codec").build());
        return covariant(setting).toBuilder().addTypeVariable(value).build();
    }

    private List<MethodSpec> loaders() {
        return List.of(
                terminal("load")
                        .addJavadoc(
                                "Makes the world of a save. Only scratches, and resources that it lacks, must be set.\n")
                        .addParameter(Path.class, "save")
                        .addStatement("return ($T) loadWorld(save)", built)
                        .build(),
                terminal("load")
                        .addJavadoc("Makes the world of a save, from a stream that is left open.\n")
                        .addParameter(InputStream.class, "save")
                        .addStatement("return ($T) loadWorld(save)", built)
                        .build(),
                terminal("replay")
                        .addJavadoc(
                                "Loads a save and replays a log on it. {@code lastReplay()} tells if the log was cut.\n")
                        .addParameter(Path.class, "save")
                        .addParameter(Path.class, "log")
                        .addStatement("return replay(save, log, $T.MAX_VALUE)", Long.class)
                        .build(),
                terminal("replay")
                        .addJavadoc("Loads a save and replays a log on it until the clock reaches a tick.\n")
                        .addParameter(Path.class, "save")
                        .addParameter(Path.class, "log")
                        .addParameter(long.class, "untilTick")
                        .addStatement("return ($T) replayWorld(save, log, untilTick)", built)
                        .build());
    }

    private MethodSpec set(Declaration held) {
        ParameterSpec value = ParameterSpec.builder(TypeNames.of(held), "value").build();
        if (!plan.isOwn(held)) {
            return covariant(new Setting("set", value));
        }
        return Specs.method("set", builder)
                .addJavadoc("Sets the world's {@link $T}.\n", TypeNames.of(held))
                .addParameter(value)
                .addStatement("put($T.class, value)", TypeNames.of(held))
                .addStatement("return this")
                .build();
    }

    /** Starts a method that gives the world. A parent's builder has it too. */
    private MethodSpec.Builder terminal(String name) {
        return world.parent() == null ? Specs.method(name, built) : Specs.override(name, built);
    }

    private List<ParameterSpec> instanceParameters() {
        if (takesArray()) {
            return List.of(ParameterSpec.builder(Object[].class, INSTANCES).build());
        }
        return plan.instances().stream()
                .map(owner -> ParameterSpec.builder(TypeNames.of(owner.type()), instanceName(owner))
                        .build())
                .toList();
    }

    private String arguments(List<SystemClass> owners) {
        return owners.stream().map(this::instanceName).collect(Collectors.joining(", "));
    }
}
