package dev.colonnade.processor.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * What limits a system's calls, or takes it out of its phase. A valid system has at most one trigger or listener.
 *
 * @param triggers the lifecycle changes that run it
 * @param changed the components of which one must have changed
 * @param every it runs in each call of its phase that is a multiple of this
 * @param everySeconds its period by the clock, or 0
 * @param conditions its class's, then its own
 */
public record When(
        List<Trigger> triggers,
        List<Listener> listeners,
        List<Data> changed,
        int every,
        double everySeconds,
        List<Condition> conditions) {
    /** The phase under which lifecycle systems are listed. */
    public static final String LIFECYCLE = "lifecycle";

    /** An {@code @OnAdd} or an {@code @OnRemove}. */
    public record Trigger(boolean onAdd, Data component) {
        public String annotation() {
            return onAdd ? "@OnAdd" : "@OnRemove";
        }
    }

    /** An annotation that makes a lifecycle system, and names no component. Libraries hold fingerprints of the names. */
    public enum Listener {
        MATCH(Api.ON_MATCH),
        UNMATCH(Api.ON_UNMATCH),
        RESTORE(Api.ON_RESTORE);

        private final String qualifiedAnnotation;

        Listener(String qualifiedAnnotation) {
            this.qualifiedAnnotation = qualifiedAnnotation;
        }

        public String qualifiedAnnotation() {
            return qualifiedAnnotation;
        }

        public String simpleName() {
            return qualifiedAnnotation.substring(Api.ANNOTATIONS.length());
        }
    }

    /** The method that a {@code @RunIf} names. */
    public record Condition(ClassRef owner, String methodName, List<Term> parameters) {}

    public boolean isLifecycle() {
        return !triggers.isEmpty() || !listeners.isEmpty();
    }

    /** Returns the annotations that make it a lifecycle system, as users write them. */
    public List<String> lifecycleAnnotations() {
        return Stream.concat(
                        triggers.stream().map(Trigger::annotation),
                        listeners.stream().map(listener -> "@" + listener.simpleName()))
                .toList();
    }

    /** Returns whether it has {@code every}, {@code everySeconds} or a {@code @RunIf}. */
    public boolean skipsCalls() {
        return every > 1 || everySeconds != 0 || !conditions.isEmpty();
    }

    /** Returns the components that an entity must have for the system to be called for it. */
    public List<Data> required() {
        return Stream.concat(triggers.stream().map(Trigger::component), changed.stream())
                .toList();
    }

    public List<Term> conditionTerms() {
        return conditions.stream()
                .flatMap(condition -> condition.parameters().stream())
                .toList();
    }
}
