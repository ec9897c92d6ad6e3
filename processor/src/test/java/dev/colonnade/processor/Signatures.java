package dev.colonnade.processor;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.ToolProvider;

/**
 * Lists what users can call on compiled classes, a sorted line each. What a class inherits from an internal one counts
 * as its own. A member that names an internal type is for generated code, and is left out.
 */
final class Signatures {
    private static final String INTERNAL = "dev.colonnade.internal.";
    private static final Set<Modifier> SHOWN = Set.of(Modifier.STATIC, Modifier.DEFAULT);

    private final Elements elements;
    private final Types types;

    Signatures(List<Path> classPath) {
        String path = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("-proc:none", "-cp", path), null, null);
        elements = task.getElements();
        types = task.getTypes();
    }

    String of(String packageName, Predicate<TypeElement> wanted) {
        return "package " + packageName + "\n"
                + publicTypes(elements.getPackageElement(packageName))
                        .filter(wanted)
                        .map(this::describe)
                        .collect(Collectors.joining());
    }

    /** Lists the methods, fields and nested classes that a type's own package can reach, and that are not API. */
    List<String> plumbing(String packageName, Predicate<TypeElement> wanted) {
        return publicTypes(elements.getPackageElement(packageName))
                .filter(type -> wanted.test(topLevel(type)))
                .<Element>flatMap(type -> type.getEnclosedElements().stream())
                .filter(member -> SourceVersion.isName(member.getSimpleName()))
                .filter(member -> !member.getModifiers().contains(Modifier.PRIVATE))
                .filter(member -> !member.getModifiers().contains(Modifier.PUBLIC)
                        || member.asType().toString().contains(INTERNAL))
                .map(member -> simplified(member.getEnclosingElement() + "." + member.getSimpleName()))
                .toList();
    }

    private static TypeElement topLevel(TypeElement type) {
        return type.getEnclosingElement() instanceof TypeElement outer ? topLevel(outer) : type;
    }

    private static Stream<TypeElement> publicTypes(Element owner) {
        return ElementFilter.typesIn(owner.getEnclosedElements()).stream()
                .filter(type -> type.getModifiers().contains(Modifier.PUBLIC))
                .sorted(Comparator.comparing(type -> type.getSimpleName().toString()))
                .flatMap(type -> Stream.concat(Stream.of(type), publicTypes(type)));
    }

    private String describe(TypeElement type) {
        String kind = type.getKind().name().toLowerCase(Locale.ROOT).replace("annotation_type", "@interface");
        String header =
                (type.getKind() == ElementKind.CLASS && type.getModifiers().contains(Modifier.FINAL) ? "final " : "")
                        + kind + " " + type.asType()
                        + list(
                                " : ",
                                supertypes(type.asType())
                                        .map(TypeMirror::toString)
                                        .distinct()
                                        .sorted()
                                        .toList(),
                                "");
        String targets = type.getAnnotationMirrors().stream()
                .filter(mirror -> mirror.getAnnotationType().toString().equals("java.lang.annotation.Target"))
                .flatMap(mirror -> mirror.getElementValues().values().stream())
                .map(value -> " on " + value)
                .collect(Collectors.joining());
        String members = members(type)
                .filter(member -> member.getModifiers().contains(Modifier.PUBLIC))
                .map(member -> signature(type, member))
                .filter(line -> !line.contains(INTERNAL))
                .map(line -> "    " + simplified(line) + "\n")
                .distinct()
                .sorted()
                .collect(Collectors.joining());
        return "\n" + simplified(header + targets) + "\n" + members;
    }

    private Stream<? extends TypeMirror> supertypes(TypeMirror type) {
        return types.directSupertypes(type).stream()
                .filter(supertype ->
                        !supertype.toString().matches("java\\.lang\\.(Object|Enum<.*|annotation\\.Annotation)"))
                .flatMap(supertype ->
                        supertype.toString().startsWith(INTERNAL) ? supertypes(supertype) : Stream.of(supertype));
    }

    /** An internal class's methods that implement a public interface are listed with that interface. */
    private Stream<? extends Element> members(TypeElement type) {
        List<? extends Element> all = elements.getAllMembers(type);
        List<ExecutableElement> promised = supertypes(type.asType())
                .flatMap(supertype ->
                        ElementFilter.methodsIn(elements.getAllMembers((TypeElement) types.asElement(supertype)))
                                .stream())
                .toList();
        Stream<ExecutableElement> inherited = ElementFilter.methodsIn(all).stream()
                .filter(method -> method.getEnclosingElement().toString().startsWith(INTERNAL))
                .filter(method -> promised.stream().noneMatch(above -> elements.overrides(method, above, type)));
        return Stream.concat(
                type.getEnclosedElements().stream().filter(member -> !(member instanceof TypeElement)), inherited);
    }

    private String signature(TypeElement owner, Element member) {
        TypeMirror type = types.asMemberOf((DeclaredType) owner.asType(), member);
        String modifiers = member.getModifiers().stream()
                .filter(SHOWN::contains)
                .map(modifier -> " " + modifier)
                .collect(Collectors.joining());
        if (type.getKind() != TypeKind.EXECUTABLE) {
            return member.getSimpleName() + ": " + type + modifiers;
        }
        ExecutableElement method = (ExecutableElement) member;
        ExecutableType shape = (ExecutableType) type;
        String parameters = shape.getParameterTypes().stream()
                .map(parameter -> parameter.toString().replace("...", "[]"))
                .collect(Collectors.joining(", "));
        return member.getSimpleName()
                + list("<", shape.getTypeVariables(), ">")
                + "(" + (method.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + "): "
                + shape.getReturnType()
                + list(" throws ", shape.getThrownTypes(), "")
                + (method.getDefaultValue() == null ? "" : " = " + method.getDefaultValue())
                + modifiers;
    }

    private static String list(String before, List<?> items, String after) {
        return items.isEmpty()
                ? ""
                : items.stream().map(String::valueOf).collect(Collectors.joining(", ", before, after));
    }

    /** Drops packages, and what compilers print differently: type annotations, and the class of an enum constant. */
    private static String simplified(String text) {
        return text.replaceAll("@[\\w.]*Nullable ", "")
                .replaceAll("\\b([a-z]+\\.)+(?=[A-Z])", "")
                .replace("ElementType.", "");
    }
}
