package dev.colonnade.processor.validate;

import dev.colonnade.processor.diagnostic.Report;
import dev.colonnade.processor.diagnostic.Rule;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.View;
import dev.colonnade.processor.model.When;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.model.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;

/** Checks that what a world holds fits together. */
final class WorldValidator {
    private final World world;
    private final Report report;
    private final String name;
    private final Element origin;
    private final Visibility visibility;

    WorldValidator(World world, Report report) {
        this.world = world;
        this.report = report;
        name = world.type().simpleName();
        origin = world.origin();
        visibility = new Visibility(world.type().packageName(), name, origin, report);
    }

    void validate() {
        checkPhases();
        checkSystems();
        checkWatchers();
        checkHeld();
    }

    private void checkPhases() {
        Set<String> seen = new HashSet<>();
        for (World.Phase phase : world.phases()) {
            String phaseName = phase.name();
            if (!SourceVersion.isIdentifier(phaseName) || SourceVersion.isKeyword(phaseName)) {
                report.add(Rule.BAD_PHASE.at(origin, name, phaseName, "it becomes a method, so use a Java identifier"));
            } else if (phaseName.equals(When.LIFECYCLE)) {
                report.add(Rule.BAD_PHASE.at(
                        origin,
                        name,
                        phaseName,
                        "lifecycle systems, such as @OnAdd, are listed under that name, so choose another"));
            } else if (!seen.add(phaseName)) {
                String fix = phaseName.equals(Api.TICK)
                        ? "that is @World(systems), so list them there"
                        : "it has one already, so merge the two";
                report.add(Rule.BAD_PHASE.at(origin, name, phaseName, fix));
            }
        }
    }

    private void checkSystems() {
        Set<ClassRef> classes = new HashSet<>();
        Map<String, SystemMethod> byConstant = new HashMap<>();
        for (World ancestor : world.lineage()) {
            for (SystemClass owner : ancestor.classes()) {
                if (!classes.add(owner.type())) {
                    report.add(Rule.LISTED_TWICE.at(origin, owner.type().simpleName(), name));
                    continue;
                }
                if (owner.needsInstance()) {
                    visibility.require(owner.type());
                }
                owner.systems()
                        .forEach(system ->
                                report.attempt(() -> SystemValidator.requireOwnName(system, byConstant, origin)));
            }
        }
    }

    private void checkWatchers() {
        Map<Data, Integer> watchers = new HashMap<>();
        world.lineage().stream()
                .flatMap(ancestor -> ancestor.classes().stream())
                .flatMap(owner -> owner.systems().stream())
                .flatMap(system -> system.when().changed().stream())
                .forEach(component -> {
                    if (watchers.merge(component, 1, Integer::sum) == Integer.SIZE + 1) {
                        report.add(Rule.TOO_MANY_WATCHERS.at(
                                origin, name, component.type().simpleName()));
                    }
                });
    }

    private void checkHeld() {
        Map<String, Declaration> byName = new HashMap<>();
        Map<Set<Data>, Declaration> byComponents = new HashMap<>();
        for (Declaration held : world.held()) {
            visibility.require(held.type());
            String qualified = held.type().qualifiedName();
            // Method names differ from the type's only in case, so names must differ in more.
            Declaration namesake =
                    byName.putIfAbsent(namespace(held) + Words.capitalized(Words.decapitalized(held.name())), held);
            if (namesake != null) {
                report.add(
                        Rule.DUPLICATE_NAME.at(origin, namesake.type().qualifiedName(), qualified, held.name(), name));
            }
            if (held.name().equalsIgnoreCase("class")
                    && (held.kind() == Kind.COMPONENT || held.kind() == Kind.RESOURCE)) {
                report.add(Rule.RESERVED_NAME.at(origin, qualified, name));
            }
            Declaration twin =
                    held instanceof Archetype ? byComponents.putIfAbsent(Set.copyOf(held.components()), held) : null;
            if (twin != null) {
                report.add(Rule.SAME_COMPONENTS.at(
                        origin, twin.type().simpleName(), held.type().simpleName()));
            }
        }
    }

    /** What systems read and write shares one set of names, by which contracts list it. */
    private static String namespace(Declaration declaration) {
        return declaration instanceof Archetype || declaration instanceof View ? declaration.kind() + " " : "";
    }
}
