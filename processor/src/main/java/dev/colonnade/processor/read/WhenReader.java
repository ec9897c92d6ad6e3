package dev.colonnade.processor.read;

import dev.colonnade.processor.diagnostic.Report;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.When;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.ExecutableElement;

/** Reads a system's lifecycle annotations, {@code @Changed}, {@code @RunIf}, {@code every} and {@code everySeconds}. */
final class WhenReader {
    private final References references;
    private final ConditionReader conditions;

    WhenReader(References references, TermReader terms) {
        this.references = references;
        conditions = new ConditionReader(terms);
    }

    static boolean isLifecycle(ExecutableElement method) {
        return Mirrors.has(method, Api.ON_ADD)
                || Mirrors.has(method, Api.ON_REMOVE)
                || !listeners(method).isEmpty();
    }

    When read(ExecutableElement method, String system, Report report) {
        List<When.Trigger> triggers = new ArrayList<>();
        references
                .components(method, Api.ON_ADD, system, report)
                .forEach(component -> triggers.add(new When.Trigger(true, component)));
        references
                .components(method, Api.ON_REMOVE, system, report)
                .forEach(component -> triggers.add(new When.Trigger(false, component)));
        return new When(
                triggers,
                listeners(method),
                references.components(method, Api.CHANGED, system, report),
                number(method, "every", 1).intValue(),
                number(method, "everySeconds", 0).doubleValue(),
                conditions.read(method, system, report));
    }

    private static List<When.Listener> listeners(ExecutableElement method) {
        return Arrays.stream(When.Listener.values())
                .filter(listener -> Mirrors.has(method, listener.qualifiedAnnotation()))
                .toList();
    }

    private static Number number(ExecutableElement method, String member, Number otherwise) {
        return Mirrors.annotation(method, Api.SYSTEM)
                .flatMap(mirror -> Mirrors.value(mirror, member))
                .map(value -> value instanceof Number number ? number : otherwise)
                .orElse(otherwise);
    }
}
