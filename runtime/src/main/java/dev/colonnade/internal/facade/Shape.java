package dev.colonnade.internal.facade;

import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Tables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set of components that drafts have had. It remembers its neighbours and its tables, so that a draft looks up neither. */
final class Shape {
    /** A family starts anew at this size, since drafts that combine components at random could grow it for ever. */
    static final int MOST_KEPT = 1 << 16;

    /** Ascending, as a draft keeps its values. */
    final int[] components;

    private final BitSet set;
    private final Map<BitSet, Shape> all;

    /** By component: how many of its own come before that one. */
    private final int[] ranks;

    private final @Nullable Shape[] neighbours;
    private @Nullable EntityTable live;
    private @Nullable ChangeQueue queue;
    private @Nullable EntityTable waiting;

    private Shape(BitSet set, int known, Map<BitSet, Shape> all) {
        this.set = set;
        this.all = all;
        components = Tables.indexesOf(set);
        neighbours = new Shape[known];
        ranks = new int[known + 1];
        for (int component = 0; component < known; component++) {
            ranks[component + 1] = ranks[component] + (set.get(component) ? 1 : 0);
        }
    }

    /** Returns the first shape of a family, for a world with so many components. */
    static Shape empty(int known) {
        Shape shape = new Shape(new BitSet(), known, new HashMap<>());
        shape.all.put(shape.set, shape);
        return shape;
    }

    boolean has(int component) {
        return ranks[component + 1] > ranks[component];
    }

    /** Returns where a component's value is, or would go. */
    int rank(int component) {
        return ranks[component];
    }

    /** Returns the shape that differs from this one by a component. */
    Shape flipped(int component) {
        Shape neighbour = neighbours[component];
        return neighbour != null ? neighbour : findNeighbour(component);
    }

    private Shape findNeighbour(int component) {
        BitSet other = (BitSet) set.clone();
        other.flip(component);
        Shape neighbour = all.get(other);
        if (neighbour == null) {
            if (all.size() >= MOST_KEPT) {
                forgetFamily();
            }
            neighbour = new Shape(other, neighbours.length, all);
            all.put(other, neighbour);
        }
        neighbours[component] = neighbour;
        return neighbour;
    }

    /** Lets go of every shape but the empty one. A draft that has another can go on using it. */
    void forgetFamily() {
        for (Shape shape : all.values()) {
            Arrays.fill(shape.neighbours, null);
            shape.live = null;
            shape.waiting = null;
        }
        all.keySet().removeIf(held -> !held.isEmpty());
    }

    EntityTable tableIn(Tables tables) {
        if (live == null || live.isDropped()) {
            live = tables.requireForOne(set);
        }
        return live;
    }

    EntityTable waitingIn(ChangeQueue wanted) {
        if (waiting == null || queue != wanted || waiting.isDropped()) {
            waiting = wanted.waitingFor(set);
            queue = wanted;
        }
        return waiting;
    }
}
