package dev.colonnade.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rules for how classes depend on each other. A nested class counts as the class that holds it. */
final class Architecture {
    private Architecture() {}

    /**
     * Each group of classes may use itself and the groups of lower layers. So two groups of one layer cannot use each
     * other, and a group that no layer lists fails.
     */
    static ArchRule layers(List<Set<String>> lowestFirst, Function<JavaClass, String> groupOf) {
        Map<String, Integer> heights = new HashMap<>();
        for (int height = 0; height < lowestFirst.size(); height++) {
            for (String group : lowestFirst.get(height)) {
                heights.put(group, height);
            }
        }
        return rule("use only lower layers", (type, all) -> {
            String group = groupOf.apply(outermost(type));
            if (!heights.containsKey(group)) {
                return Stream.of(type.getName() + " is in " + group + ", which no layer lists");
            }
            return type.getDirectDependenciesFromSelf().stream()
                    .filter(use -> all.contains(target(use)))
                    .filter(use -> {
                        String used = groupOf.apply(target(use));
                        return !used.equals(group) && heights.getOrDefault(used, -1) >= heights.get(group);
                    })
                    .map(Dependency::getDescription);
        });
    }

    static ArchRule cyclesOfAtMost(int limit) {
        return rule("be in no cycle of more than " + limit + " classes", (type, all) -> {
            Set<String> cycle = type.isTopLevelClass() ? cycleOf(type, all) : Set.of();
            return cycle.size() > limit ? Stream.of(type.getName() + " is in the cycle " + cycle) : Stream.empty();
        });
    }

    static ArchRule privateFieldsIn(Class<?> owner) {
        return fields().that()
                .areDeclaredIn(owner)
                .and()
                .areNotStatic()
                .should()
                .bePrivate();
    }

    /** No class assigns a field of another package's, except in the given class to the given owner. */
    static ArchRule noWritesAcrossPackagesExcept(Class<?> writer, Class<?> owner) {
        return rule(
                "assign no field of another package",
                (type, all) -> type.getFieldAccessesFromSelf().stream()
                        .filter(access -> access.getAccessType() == JavaFieldAccess.AccessType.SET)
                        .filter(access -> {
                            JavaClass declaring = access.getTarget()
                                    .resolveMember()
                                    .orElseThrow()
                                    .getOwner();
                            return !declaring.getPackageName().equals(type.getPackageName())
                                    && !(type.isEquivalentTo(writer) && declaring.isEquivalentTo(owner));
                        })
                        .map(JavaFieldAccess::getDescription));
    }

    /** A seam gives no duty a body, which an implementation could inherit by forgetting it. */
    static ArchRule onlyAbstractMethodsIn(Class<?> seam) {
        return methods()
                .that()
                .areDeclaredIn(seam)
                .and()
                .areNotStatic()
                .should()
                .haveModifier(JavaModifier.ABSTRACT);
    }

    static ArchRule allAreMadeBy(Class<?> seam, Class<?> maker) {
        return classes()
                .that()
                .implement(seam)
                .should(ArchCondition.from(DescribedPredicate.<JavaClass>describe(
                        "be made by " + maker.getSimpleName(),
                        type -> type.getConstructorCallsToSelf().stream()
                                .anyMatch(call -> call.getOriginOwner().isEquivalentTo(maker)))));
    }

    private static Set<String> cycleOf(JavaClass type, Set<JavaClass> all) {
        Map<JavaClass, Set<JavaClass>> uses = new HashMap<>();
        Map<JavaClass, Set<JavaClass>> users = new HashMap<>();
        for (JavaClass user : all) {
            for (Dependency use : user.getDirectDependenciesFromSelf()) {
                if (all.contains(target(use))) {
                    uses.computeIfAbsent(outermost(user), key -> new HashSet<>())
                            .add(target(use));
                    users.computeIfAbsent(target(use), key -> new HashSet<>()).add(outermost(user));
                }
            }
        }
        Set<JavaClass> cycle = reachable(type, uses);
        cycle.retainAll(reachable(type, users));
        return cycle.stream().map(JavaClass::getSimpleName).collect(Collectors.toCollection(TreeSet::new));
    }

    private static Set<JavaClass> reachable(JavaClass start, Map<JavaClass, Set<JavaClass>> edges) {
        Set<JavaClass> found = new HashSet<>(Set.of(start));
        Deque<JavaClass> open = new ArrayDeque<>(found);
        while (!open.isEmpty()) {
            edges.getOrDefault(open.pop(), Set.of()).stream().filter(found::add).forEach(open::push);
        }
        return found;
    }

    private static JavaClass target(Dependency use) {
        return outermost(use.getTargetClass().getBaseComponentType());
    }

    private static JavaClass outermost(JavaClass type) {
        return type.getEnclosingClass().map(Architecture::outermost).orElse(type);
    }

    private static ArchRule rule(String description, Check check) {
        return classes().should(new ArchCondition<>(description) {
            private Set<JavaClass> all = Set.of();

            @Override
            public void init(Collection<JavaClass> classes) {
                all = new HashSet<>(classes);
            }

            @Override
            public void check(JavaClass type, ConditionEvents events) {
                check.violations(type, all).forEach(text -> events.add(SimpleConditionEvent.violated(type, text)));
            }
        });
    }

    private interface Check {
        Stream<String> violations(JavaClass type, Set<JavaClass> all);
    }
}
