package dev.colonnade.processor.read;

import dev.colonnade.processor.diagnostic.Report;
import dev.colonnade.processor.diagnostic.Rule;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Finds annotations that would silently do nothing, which most often means a forgotten {@code @System}. */
public final class StrayAnnotationReader {
    private static final List<String> ON_SYSTEMS = List.of(
            Api.WITH,
            Api.WITHOUT,
            Api.ANY_OF,
            Api.DESPAWNS,
            Api.WRITES,
            Api.ON_ADD,
            Api.ON_REMOVE,
            Api.ON_MATCH,
            Api.ON_UNMATCH,
            Api.ON_RESTORE,
            Api.CHANGED,
            Api.PARENT,
            Api.RUN_IF);

    /** Java lets these stand on any method, so that they reach a record's accessors and so its class file. */
    private static final List<String> ON_FIELDS = List.of(Api.INDEXED, Api.TRANSIENT, Api.FORMERLY, Api.DEFAULT);

    /** These too, for the members of a bundle. */
    private static final List<String> ON_PARAMETERS = List.of(Api.WRITES, Api.PARENT);

    private static final List<String> ON_COMPONENTS = List.of(Api.TRACKED, Api.INDEXED);

    private StrayAnnotationReader() {}

    /** Returns whether an annotation only means something in certain places. */
    public static boolean canStray(String annotation) {
        return ON_SYSTEMS.contains(annotation) || ON_FIELDS.contains(annotation) || ON_COMPONENTS.contains(annotation);
    }

    /** Refuses strays on a type and its methods. */
    public static void check(TypeElement type) {
        Report report = new Report();
        if (!Mirrors.kinds(type).contains(Kind.VIEW)) {
            first(List.of(type), without(ON_SYSTEMS, List.of(Api.RUN_IF)))
                    .ifPresent(stray ->
                            report.add(Rule.STRAY_ANNOTATION.at(type, stray, type.getSimpleName(), "a @View")));
        }
        if (Mirrors.has(type, Api.RUN_IF) && SystemReader.methods(type).stream().allMatch(WhenReader::isLifecycle)) {
            report.add(Rule.STRAY_ANNOTATION.at(
                    type, "@RunIf", type.getSimpleName(), "a class with a @System that runs in a phase"));
        }
        for (Element member : type.getEnclosedElements()) {
            if (member instanceof ExecutableElement method) {
                checkMethod(type, method, report);
            }
        }
        List<Element> accessors = new ArrayList<>();
        for (Element member : type.getEnclosedElements()) {
            if (isOfRecordField(type, member)) {
                accessors.add(member);
            } else if ((member.getKind() == ElementKind.METHOD || member.getKind() == ElementKind.FIELD)
                    && !isGenerated(type)) {
                String name = type.getSimpleName() + "." + member.getSimpleName();
                first(List.of(member), ON_FIELDS)
                        .ifPresent(stray -> report.add(Rule.NOT_A_RECORD_FIELD.at(member, stray, name)));
            }
        }
        if (!Mirrors.kinds(type).contains(Kind.COMPONENT)) {
            List<Element> annotated = new ArrayList<>(List.of(type));
            annotated.addAll(accessors);
            annotated.addAll(type.getRecordComponents());
            first(annotated, ON_COMPONENTS)
                    .ifPresent(stray ->
                            report.add(Rule.STRAY_ANNOTATION.at(type, stray, type.getSimpleName(), "a @Component")));
        }

        report.requireClean();
    }

    private static void checkMethod(TypeElement type, ExecutableElement method, Report report) {
        String name = type.getSimpleName() + "." + method.getSimpleName();
        if (Mirrors.has(method, Api.SYSTEM)) {
            first(List.of(method), ON_PARAMETERS)
                    .ifPresent(stray -> report.add(Rule.NOT_A_PARAMETER.at(method, stray, name)));
            return;
        }
        List<Element> annotated = new ArrayList<>(List.of(method));
        annotated.addAll(method.getParameters());
        // The compiler copies a member's annotations to the record's accessor and constructor.
        boolean isCopy = type.getKind() == ElementKind.RECORD
                && (method.getKind() == ElementKind.CONSTRUCTOR || isOfRecordField(type, method));
        if (isCopy && !Mirrors.kinds(type).contains(Kind.PARAMS)) {
            first(annotated, ON_PARAMETERS)
                    .ifPresent(stray ->
                            report.add(Rule.STRAY_ANNOTATION.at(type, stray, type.getSimpleName(), "a @Params")));
        }
        first(annotated, isCopy ? without(ON_SYSTEMS, ON_PARAMETERS) : ON_SYSTEMS)
                .ifPresent(stray -> report.add(Rule.STRAY_ANNOTATION.at(method, stray, name, "a @System")));
    }

    private static List<String> without(List<String> annotations, List<String> leftOut) {
        return annotations.stream()
                .filter(annotation -> !leftOut.contains(annotation))
                .toList();
    }

    /** A generator of builders copies the annotations of a record's fields to its own methods, which no user can edit. */
    private static boolean isGenerated(Element type) {
        return Mirrors.has(type, "javax.annotation.processing.Generated")
                || (type.getEnclosingElement() instanceof TypeElement outer && isGenerated(outer));
    }

    private static boolean isOfRecordField(TypeElement type, Element member) {
        return !(member instanceof ExecutableElement method
                        && !method.getParameters().isEmpty())
                && type.getRecordComponents().stream()
                        .anyMatch(component -> component.getSimpleName().contentEquals(member.getSimpleName()));
    }

    private static Optional<String> first(List<Element> elements, List<String> annotations) {
        return annotations.stream()
                .filter(annotation -> elements.stream().anyMatch(element -> Mirrors.has(element, annotation)))
                .findFirst()
                .map(annotation -> "@" + annotation.substring(Api.ANNOTATIONS.length()));
    }
}
