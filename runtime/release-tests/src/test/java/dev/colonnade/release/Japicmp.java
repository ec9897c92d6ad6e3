package dev.colonnade.release;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.filter.ClassFilter;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiMethod;
import japicmp.model.JApiParameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the changes that japicmp finds to be incompatible, in source or in binary form. */
final class Japicmp {
    private Japicmp() {}

    /** Some jars to compare, and the jars that hold the other classes which they name. */
    record Side(List<Path> jars, List<Path> classPath) {}

    static List<String> breaks(Side released, Side current, Predicate<String> includesClass) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(classPath(released));
        options.setNewClassPath(classPath(current));
        options.getFilters().getIncludes().add((ClassFilter) type -> includesClass.test(type.getName()));
        List<String> breaks = new ArrayList<>();
        for (JApiClass type : new JarArchiveComparator(options).compare(archives(released), archives(current))) {
            // A new type breaks nobody, whatever it declares.
            if (type.getChangeStatus() != JApiChangeStatus.NEW) {
                collect(type, breaks);
            }
        }
        return breaks;
    }

    private static void collect(JApiClass type, List<String> breaks) {
        String name = type.getFullyQualifiedName();
        collect(name, type, breaks);
        collect(name, type.getSuperclass(), breaks);
        type.getInterfaces().forEach(implemented -> collect(name, implemented, breaks));
        type.getFields().forEach(field -> collect(name + "." + field.getName(), field, breaks));
        type.getConstructors().forEach(constructor -> collect(name + parameters(constructor), constructor, breaks));
        for (JApiMethod method : type.getMethods()) {
            if (!isOptionalElement(method)) {
                String signature = name + "." + method.getName() + parameters(method);
                collect(signature, method, breaks);
                collect(signature, method.getReturnType(), breaks);
                method.getParameters().forEach(parameter -> collect(signature, parameter, breaks));
            }
        }
    }

    private static void collect(String name, JApiCompatibility element, List<String> breaks) {
        element.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .map(JApiCompatibilityChange::getType)
                // Every implementation still compiles and links, although japicmp counts it as a break.
                .filter(change -> change != JApiCompatibilityChangeType.METHOD_ABSTRACT_NOW_DEFAULT)
                .forEach(change -> breaks.add(name + ": " + change));
    }

    /** Returns whether it is a new annotation element with a default, which japicmp takes for an abstract method. */
    private static boolean isOptionalElement(JApiMethod method) {
        return method.getChangeStatus() == JApiChangeStatus.NEW
                && method.getNewMethod().orElseThrow().getMethodInfo2().getAttribute("AnnotationDefault") != null;
    }

    private static String parameters(JApiBehavior method) {
        return method.getParameters().stream().map(JApiParameter::getType).collect(Collectors.joining(", ", "(", ")"));
    }

    private static List<JApiCmpArchive> archives(Side side) {
        return side.jars().stream()
                .map(jar -> new JApiCmpArchive(jar.toFile(), "1"))
                .toList();
    }

    private static List<String> classPath(Side side) {
        return Stream.of(side.jars(), side.classPath(), List.of(Compilation.jspecify()))
                .flatMap(List::stream)
                .map(Path::toString)
                .toList();
    }
}
