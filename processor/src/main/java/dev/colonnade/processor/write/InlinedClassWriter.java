package dev.colonnade.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.inline.back.Host;
import dev.colonnade.processor.inline.back.LineNotes;
import dev.colonnade.processor.inline.back.VectorPrinter;
import dev.colonnade.processor.inline.bind.InlinedClass;
import dev.colonnade.processor.inline.bind.InlinedLoop;
import dev.colonnade.processor.inline.ir.Expr.Apply;
import dev.colonnade.processor.inline.ir.Statements;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.FusedLoop;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Adds to a {@code Loops} class its inlined loops, the class of their vector twins, and the table of the user's lines. */
final class InlinedClassWriter {
    /** What inlining can bring about in code that had no such warning. */
    private static final AnnotationSpec TRANSLATED = AnnotationSpec.builder(SuppressWarnings.class)
            .addMember("value", "{$S, $S, $S}", "cast", "divzero", "unchecked")
            .build();

    private final TypeSpec.Builder type;
    private final ClassName loops;
    private final InlinedClass inlined;
    private final Scope members = new Scope("stamp");
    private final Set<String> mentioned = new TreeSet<>();
    private final ClassName vectors;
    private final String lines;
    private final VectorPrinter vectorPrinter = new VectorPrinter();
    private final List<MethodSpec> vectorMethods = new ArrayList<>();
    private final Scope vectorNames = new Scope();

    /** A vector loop's method, and the constant that holds its state. */
    record VectorMethod(CodeBlock call, String state) {}

    InlinedClassWriter(SystemClass owner, InlinedClass inlined, TypeSpec.Builder type) {
        this.type = type;
        this.inlined = inlined;
        loops = TypeNames.of(owner.loops());
        Scope classes = new Scope(loops.simpleName());
        Set<ClassRef> named = new HashSet<>(List.of(owner.type()));
        owner.systems().forEach(system -> system.reached().forEach(declaration -> named.add(declaration.type())));
        inlined.loops().values().stream()
                .flatMap(loop -> loop.copies().stream())
                .forEach(copy -> Statements.visitExpressions(copy.code(), value -> {
                    named.addAll(value.type().classes());
                    if (value instanceof Apply apply && apply.member() != null) {
                        named.add(apply.target().owner());
                    }
                }));
        classes.reserve(owner.type(), named.stream());
        vectors = loops.nestedClass(classes.method("Vectors"));
        mentioned.addAll(classes.taken());
        members.reserve(mentioned.toArray(String[]::new));
        owner.systems().forEach(system -> members.reserve(system.name()));
        FusedLoop.of(owner).forEach(fused -> members.reserve(fused.name()));
        lines = members.method("userLines");
    }

    /** Adds a loop that calls its methods and, if it has one, its inlined twin and the method that picks between them. */
    void add(MethodSpec calling, List<SystemMethod> systems, List<Data> rowComponents) {
        InlinedLoop loop = inlined.loops().get(calling.name());
        if (loop == null) {
            type.addMethod(calling);
            return;
        }
        CodeBlock account = CodeBlock.of(
                "\n<p>$L\n",
                loop.account().stream().map(InlinedClassWriter::asJavadoc).collect(Collectors.joining("\n")));
        if (!loop.isInlined()) {
            type.addMethod(calling.toBuilder().addJavadoc(account).build());
            return;
        }
        CodeBlock names = systems.stream().map(ContractText::link).collect(CodeBlock.joining(" and "));
        MethodSpec translated = new InlinedLoopWriter(this, calling.name(), systems, rowComponents, loop)
                .write(CodeBlock.of("The code of $L, in line.\n", names)).toBuilder()
                        .addAnnotation(TRANSLATED)
                        .build();
        MethodSpec plain = MethodSpec.methodBuilder(members.method(calling.name() + "Calling"))
                .addJavadoc("Calls $L, for a world that does not inline.\n", names)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .addParameters(calling.parameters())
                .addCode(calling.code())
                .build();
        String arguments =
                calling.parameters().stream().map(parameter -> parameter.name()).collect(Collectors.joining(", "));
        type.addMethod(MethodSpec.methodBuilder(calling.name())
                        .addJavadoc(calling.javadoc())
                        .addJavadoc(account)
                        .addModifiers(calling.modifiers())
                        .addParameters(calling.parameters())
                        .beginControlFlow("if (lane.inlines())")
                        .addStatement("$N($L)", translated, arguments)
                        .nextControlFlow("else")
                        .addStatement("$N($L)", plain, arguments)
                        .endControlFlow()
                        .build())
                .addMethod(translated)
                .addMethod(plain);
    }

    /** Adds what the loops share. No method with a line to note may follow. */
    void finish() {
        if (inlined.loops().values().stream().noneMatch(InlinedLoop::isInlined)) {
            return;
        }
        type.addMethod(MethodSpec.methodBuilder(lines)
                .addJavadoc("Says which of the user's lines each statement above comes from, for stack traces.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(String[].class)
                .addStatement("return new $T {$L}", String[].class, LineNotes.TABLE)
                .build());
        if (!vectorMethods.isEmpty()) {
            type.addType(TypeSpec.classBuilder(vectors)
                    .addJavadoc(
                            "The vector loops, in a class of their own so that the rest runs on a JVM without the Vector API.\n")
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .addFields(vectorPrinter.fields())
                    .addMethods(vectorMethods)
                    .build());
        }
    }

    String method(String wanted) {
        return members.method(wanted);
    }

    /** Returns the names that the loops' expressions may start with. */
    Set<String> mentioned() {
        return mentioned;
    }

    /** Returns what a loop reports as the cause of its failure. */
    CodeBlock cause() {
        return CodeBlock.of("$T.add(thrown, $T.class, $L())", Library.USER_FRAMES, loops, lines);
    }

    VectorMethod vector(String loop, InlinedLoop.Vector vector, Host host) {
        String name = vectorNames.method(loop);
        MethodSpec.Builder method = vectorPrinter.print(name, vector.inputs(), vector.body(), host);
        vectorMethods.add(method.addJavadoc("Returns the first row that it leaves to the scalar loop.\n")
                .build());
        String state = members.method(Words.constant(name) + "_VECTORS");
        type.addField(FieldSpec.builder(Library.VECTOR_LOOP, state, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer("new $T()", Library.VECTOR_LOOP)
                .build());
        // A variable of the loop's may have the constant's name.
        return new VectorMethod(CodeBlock.of("$T.$L", vectors, name), loops.simpleName() + "." + state);
    }

    /** A sentence names the user's files, whose names may hold anything. */
    private static String asJavadoc(String sentence) {
        return sentence.codePoints()
                .mapToObj(c ->
                        c < ' ' || c > '~' || "*/\\@<>&{}".indexOf(c) >= 0 ? "&#" + c + ";" : Character.toString(c))
                .collect(Collectors.joining())
                .replaceAll("&#64;(\\w+)", "{@code @$1}");
    }
}
