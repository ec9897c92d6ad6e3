package dev.colonnade.internal.hierarchy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.base.Occupancy;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Which entity is whose child, by entity index.
 *
 * <p>Siblings form a list in which the first one's {@code PREVIOUS} is the last. Index 0 is no entity. An entity has a
 * node only while it is alive or its spawn is queued. Nothing here recurses, so any depth works.
 */
public final class Forest implements Links {
    private static final int PARENT = 0;
    private static final int FIRST = 1;
    private static final int NEXT = 2;
    private static final int PREVIOUS = 3;
    private static final int LINKS = 4;

    /** A climb of no more steps than this is quicker than asking an {@link Ancestry}. */
    private static final int SHORT_CLIMB = 64;

    private long[] ids = {};
    private int[] links = {};
    private int children;

    /** Counts each node once if it has a parent, and once if it has children. */
    private final Occupancy linked = new Occupancy();

    /** Null until long climbs have cost as much as making it does, which they never do in a shallow forest. */
    private @Nullable Ancestry ancestry;

    private long climbed;

    /** Every child, after its parent; {@code children} long, and valid while {@code ordered}. */
    private long[] order = {};

    private boolean ordered = true;
    private int version;

    Forest() {}

    /** Returns the number of entities that have a parent. */
    public int size() {
        return children;
    }

    @Override
    public long parent(long id) {
        return follow(id, PARENT);
    }

    @Override
    public long firstChild(long id) {
        return follow(id, FIRST);
    }

    @Override
    public long nextSibling(long id) {
        return follow(id, NEXT);
    }

    public boolean hasParent(long id) {
        return (int) id < ids.length && get((int) id, PARENT) != 0;
    }

    /** Returns a number that changes with every link. */
    public int version() {
        return version;
    }

    /** Returns whether this very id, of any age, has a parent or a child. */
    public boolean isLinked(long id) {
        int node = (int) id;
        return node > 0 && node < ids.length && ids[node] == id && (get(node, PARENT) | get(node, FIRST)) != 0;
    }

    /** Only for a child that is about to be spawned does nothing have to hear of it. Others go through {@link Relations}. */
    public void attach(long child, long parent) {
        attachBefore(child, parent, 0);
    }

    /** Attaches a child in front of a sibling, or last if that is no child of the parent. */
    void attachBefore(long child, long parent, long sibling) {
        makeRoom(Math.max((int) child, (int) parent));
        int node = (int) child;
        int above = (int) parent;
        if (node == above || (get(node, FIRST) != 0 && contains(node, above))) {
            String reason = node == above ? "itself" : Entity.of(parent) + ", which lies below it";
            throw new ColonnadeException(
                    "Cannot attach " + Entity.of(child) + " to " + reason + ": that would make a cycle.");
        }
        detach(child);
        ids[node] = child;
        ids[above] = parent;
        int first = get(above, FIRST);
        if (first == 0) {
            set(above, FIRST, node);
            set(node, PREVIOUS, node);
            linked.add(above);
        } else {
            int next = isLinked(sibling) && parent(sibling) == parent ? (int) sibling : 0;
            int after = next != 0 ? next : first;
            int previous = get(after, PREVIOUS);
            if (next == first) {
                set(above, FIRST, node);
            } else {
                set(previous, NEXT, node);
            }
            set(node, PREVIOUS, previous);
            set(node, NEXT, next);
            set(after, PREVIOUS, node);
        }
        set(node, PARENT, above);
        linked.add(node);
        if (ancestry != null) {
            ancestry.link(node, above);
        }
        children++;
        ordered = false;
        version++;
    }

    void detach(long child) {
        int node = (int) child;
        int above = node < ids.length ? get(node, PARENT) : 0;
        if (above == 0) {
            return;
        }
        int first = get(above, FIRST);
        int next = get(node, NEXT);
        int previous = get(node, PREVIOUS);
        if (node == first) {
            set(above, FIRST, next);
            if (next == 0) {
                linked.remove(above);
            }
        } else {
            set(previous, NEXT, next);
        }
        set(next != 0 ? next : first, PREVIOUS, previous);
        set(node, PARENT, 0);
        set(node, NEXT, 0);
        set(node, PREVIOUS, 0);
        linked.remove(node);
        if (ancestry != null) {
            ancestry.cut(node);
        }
        children--;
        ordered = false;
        version++;
    }

    /**
     * Returns the children of all trees in the first {@link #size} places: trees by their root's index, each depth
     * first. Systems that overlap may ask at once.
     */
    public synchronized long[] parentsFirst() {
        if (!ordered) {
            if (order.length < children) {
                order = new long[Growth.steady(order.length, children)];
            }
            int count = 0;
            for (int root = linked.nextUsed(1); root < ids.length; root = linked.nextUsed(root)) {
                for (int end = linked.nextUnused(root, ids.length); root < end; root++) {
                    if (get(root, PARENT) == 0) {
                        for (int node = step(root, root); node != 0; node = step(node, root)) {
                            order[count++] = ids[node];
                        }
                    }
                }
            }
            ordered = true;
        }
        return order;
    }

    /** Sizes the arrays for links between entities up to an index. */
    public void makeRoom(int index) {
        if (index >= ids.length) {
            resize(Math.min(Growth.steady(ids.length, index + 1), EntityIndex.MAX_INDEX + 1));
        }
    }

    /** Sizes the arrays for {@link #copyFrom}, and changes no link. */
    void makeRoomFor(Forest other) {
        if (other.children > 0 && ids.length < other.ids.length) {
            resize(other.ids.length);
        }
    }

    /** Gives back the room above the highest linked index. */
    void trim() {
        int end = ids.length;
        while (end > 0 && (get(end - 1, PARENT) | get(end - 1, FIRST)) == 0) {
            end--;
        }
        // First, since the links must be at least as long if memory runs out half-way.
        ids = Arrays.copyOf(ids, end);
        links = Arrays.copyOf(links, end * LINKS);
        linked.resize(end);
        forgetAncestry();
        order = new long[0];
        ordered = false;
    }

    private void resize(int capacity) {
        forgetAncestry();
        linked.resize(capacity);
        links = Arrays.copyOf(links, capacity * LINKS);
        ids = Arrays.copyOf(ids, capacity);
    }

    /** Becomes a copy of another, in the arrays that it has if they are large enough. */
    void copyFrom(Forest other) {
        makeRoomFor(other);
        for (int from = linked.nextUsed(0); from < ids.length; ) {
            int to = linked.nextUnused(from, ids.length);
            Arrays.fill(links, from * LINKS, to * LINKS, 0);
            from = linked.nextUsed(to);
        }
        for (int from = other.linked.nextUsed(0); from < other.ids.length; ) {
            int to = other.linked.nextUnused(from, other.ids.length);
            System.arraycopy(other.ids, from, ids, from, to - from);
            System.arraycopy(other.links, from * LINKS, links, from * LINKS, (to - from) * LINKS);
            from = other.linked.nextUsed(to);
        }
        linked.copyFrom(other.linked);
        forgetAncestry();
        children = other.children;
        ordered = false;
        version++;
    }

    /**
     * Returns whether a node is the root of a subtree or lies in it. It climbs from the node for no more steps than the
     * subtree has nodes, so a deep chain is quick to build from either end.
     */
    private boolean contains(int root, int node) {
        int steps = 0;
        for (int climber = node, counter = root; climber != 0 && counter != 0; counter = step(counter, root)) {
            if (climber == root) {
                return true;
            }
            if (++steps > SHORT_CLIMB && (ancestry != null || ++climbed > ids.length)) {
                return ancestry().contains(root, node);
            }
            climber = get(climber, PARENT);
        }
        return false;
    }

    private Ancestry ancestry() {
        if (ancestry == null) {
            ancestry = new Ancestry(this, ids.length);
        }
        return ancestry;
    }

    private void forgetAncestry() {
        ancestry = null;
        climbed = 0;
    }

    int parentNode(int node) {
        return get(node, PARENT);
    }

    /** Returns the node after one, depth first within a subtree, or 0 after the last. */
    private int step(int node, int root) {
        if (get(node, FIRST) != 0) {
            return get(node, FIRST);
        }
        for (int at = node; at != root; at = get(at, PARENT)) {
            if (get(at, NEXT) != 0) {
                return get(at, NEXT);
            }
        }
        return 0;
    }

    private long follow(long id, int link) {
        return (int) id < ids.length ? ids[get((int) id, link)] : 0;
    }

    private int get(int node, int link) {
        return links[node * LINKS + link];
    }

    private void set(int node, int link, int target) {
        links[node * LINKS + link] = target;
    }
}
