package dev.colonnade.benchmarks.games.tree;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.system.System;
import java.util.Optional;

/** Colonnade's hierarchy, with one of two systems that do the same work. */
final class ColonnadeTree implements Simulation {
    private static final Global ORIGIN = new Global(0, 0, 1, 0);

    @Component
    record Local(float x, float y, float cos, float sin) {}

    @Component
    record Global(float x, float y, float cos, float sin) {}

    @Archetype
    record Node(Local local, Global global) {}

    @World(systems = ColonnadeTree.class, archetypes = Node.class)
    interface Grove {}

    private final GroveWorld world = GroveWorld.builder().build();
    private final Entity[] nodes;

    ColonnadeTree(boolean parentIsOptional, int entities) {
        world.systems().disable(parentIsOptional ? "withRequiredParent" : "withOptionalParent");
        nodes = new Entity[entities];
        for (int node = 0; node < entities; node++) {
            Local local = new Local(Forest.x(node), Forest.y(node), Forest.cos(node), Forest.sin(node));
            nodes[node] = world.spawn(new Node(local, new Global(local.x(), local.y(), local.cos(), local.sin())));
            if (Forest.parent(node) != Forest.NO_PARENT) {
                world.hierarchy().attach(nodes[node], nodes[Forest.parent(node)]);
            }
        }
    }

    @System
    static Global withOptionalParent(Local local, @Parent Optional<Global> parent) {
        return compose(parent.orElse(ORIGIN), local);
    }

    @System
    static Global withRequiredParent(Local local, @Parent Global parent) {
        return compose(parent, local);
    }

    private static Global compose(Global parent, Local local) {
        return new Global(
                parent.x() + parent.cos() * local.x() - parent.sin() * local.y(),
                parent.y() + parent.sin() * local.x() + parent.cos() * local.y(),
                parent.cos() * local.cos() - parent.sin() * local.sin(),
                parent.sin() * local.cos() + parent.cos() * local.sin());
    }

    @Override
    public void tick() {
        world.tick(1);
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int node = 0; node < nodes.length; node++) {
            Global global = world.entity(nodes[node]).getGlobal();
            digest.add(node, global.x(), global.y(), global.cos(), global.sin());
        }
        return digest;
    }

    @Override
    public void close() {
        world.close();
    }
}
