package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.ClassRef;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.When;
import dev.colonnade.processor.model.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A world's numbering and schedule. Its parent's numbers are a prefix of its own, so the parent's code runs in it. */
public final class WorldPlan {
    private final World world;
    private final Map<Kind, List<Declaration>> held = new HashMap<>();
    private final Map<ClassRef, Integer> indexes = new HashMap<>();
    private final Set<ClassRef> inherited = new HashSet<>();
    private final List<String> phases;
    private final List<PlannedSystem> systems = new ArrayList<>();

    public WorldPlan(World world) {
        this.world = world;
        for (Declaration declaration : world.held()) {
            List<Declaration> ofKind = held.computeIfAbsent(declaration.kind(), kind -> new ArrayList<>());
            indexes.put(declaration.type(), ofKind.size());
            ofKind.add(declaration);
        }
        if (world.parent() != null) {
            world.parent().held().forEach(declaration -> inherited.add(declaration.type()));
        }
        phases = phasesOf(world);
        planSystems();
    }

    public World world() {
        return world;
    }

    public List<Declaration> all(Kind kind) {
        return held.getOrDefault(kind, List.of());
    }

    /** Returns what this world adds to its parent. */
    public List<Declaration> own(Kind kind) {
        return all(kind).stream().filter(this::isOwn).toList();
    }

    public boolean isOwn(Declaration declaration) {
        return !inherited.contains(declaration.type());
    }

    /** Returns a declaration's number among those of its kind. */
    public int indexOf(Declaration declaration) {
        return Objects.requireNonNull(indexes.get(declaration.type()));
    }

    public List<String> phases() {
        return phases;
    }

    /** Returns the phases that neither the runtime nor a parent has a method for. */
    public List<String> ownPhases() {
        return phases.subList(
                world.parent() == null ? 1 : phasesOf(world.parent()).size(), phases.size());
    }

    public List<PlannedSystem> systems() {
        return systems;
    }

    public List<PlannedSystem> ownSystems() {
        return systems.stream().filter(system -> !system.inherited()).toList();
    }

    /** Returns the classes whose instances the builder takes, in the order of its parameters. */
    public List<SystemClass> instances() {
        return world.lineage().stream()
                .flatMap(each -> each.classes().stream())
                .filter(SystemClass::needsInstance)
                .toList();
    }

    public List<SystemClass> ownInstances() {
        return world.classes().stream().filter(SystemClass::needsInstance).toList();
    }

    private static List<String> phasesOf(World world) {
        Set<String> phases = new LinkedHashSet<>();
        for (World ancestor : world.lineage()) {
            ancestor.phases().forEach(phase -> phases.add(phase.name()));
            if (ancestor.classes().stream()
                    .flatMap(owner -> owner.systems().stream())
                    .anyMatch(system -> system.when().isLifecycle())) {
                phases.add(When.LIFECYCLE);
            }
        }
        return List.copyOf(phases);
    }

    private void planSystems() {
        List<Archetype> archetypes =
                all(Kind.ARCHETYPE).stream().map(Archetype.class::cast).toList();
        List<PlannedSystem> listed = new ArrayList<>();
        for (World ancestor : world.lineage()) {
            boolean isInherited = !ancestor.type().equals(world.type());
            for (World.Phase phase : ancestor.phases()) {
                for (SystemClass owner : phase.classes()) {
                    Map<String, FusedLoop> fused = new HashMap<>();
                    FusedLoop.of(owner)
                            .forEach(loop -> fused.put(loop.systems().get(0).name(), loop));
                    for (SystemMethod method : owner.systems()) {
                        Filter filter = method.filter();
                        List<Archetype> matching = method.source().hasTables()
                                ? archetypes.stream()
                                        .filter(archetype -> filter.admits(archetype.components()))
                                        .toList()
                                : List.of();
                        listed.add(new PlannedSystem(
                                listed.size(),
                                method.when().isLifecycle() ? When.LIFECYCLE : phase.name(),
                                owner,
                                Contract.of(method),
                                new LinkedHashMap<>(),
                                matching,
                                fused.get(method.name()),
                                isInherited));
                    }
                }
            }
        }
        for (String phase : phases) {
            List<PlannedSystem> inPhase = listed.stream()
                    .filter(system -> system.phase().equals(phase)
                            && !system.method().when().isLifecycle())
                    .toList();
            List<Map<String, String>> edges =
                    Schedule.of(inPhase.stream().map(PlannedSystem::contract).toList());
            for (int i = 0; i < inPhase.size(); i++) {
                inPhase.get(i).after().putAll(edges.get(i));
            }
        }
        systems.addAll(listed);
    }
}
