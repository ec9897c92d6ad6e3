package dev.colonnade.internal.hierarchy;

/**
 * Tells whether one node of a {@link Forest} lies below another, in amortized logarithmic time at any depth.
 *
 * <p>It is a link-cut tree. Each tree is split into downward paths, and each path is a splay tree that is ordered by
 * depth. The {@code UP} of a splay tree's top is the parent of its path. Node 0 stands for none, and its links mean nothing.
 */
final class Ancestry {
    private static final int HIGHER = 0;
    private static final int LOWER = 1;
    private static final int UP = 2;
    private static final int LINKS = 3;

    private final int[] links;

    /** Starts with each node as a path of its own. Nothing after this allocates. */
    Ancestry(Forest forest, int capacity) {
        links = new int[capacity * LINKS];
        for (int node = 1; node < capacity; node++) {
            set(node, UP, forest.parentNode(node));
        }
    }

    /** Gives a parent to a node that has none. */
    void link(int child, int parent) {
        expose(child);
        expose(parent);
        set(child, UP, parent);
    }

    /** Takes its parent from a node. */
    void cut(int child) {
        expose(child);
        set(get(child, HIGHER), UP, 0);
        set(child, HIGHER, 0);
    }

    /** Returns whether a node is the root of a subtree or lies in it. */
    boolean contains(int root, int node) {
        expose(node);
        // Only a node on the exposed path can push that one from the top.
        splay(root);
        return root == node || !isTop(node);
    }

    /** Makes one path of a node and all above it, with the node at the top of its splay tree. */
    private void expose(int node) {
        for (int at = node, below = 0; at != 0; below = at, at = get(at, UP)) {
            splay(at);
            set(at, LOWER, below);
        }
        splay(node);
    }

    private void splay(int node) {
        while (!isTop(node)) {
            int up = get(node, UP);
            if (!isTop(up)) {
                rotate(side(node) == side(up) ? up : node);
            }
            rotate(node);
        }
    }

    private void rotate(int node) {
        int up = get(node, UP);
        int side = side(node);
        int inner = get(node, 1 - side);
        if (!isTop(up)) {
            set(get(up, UP), side(up), node);
        }
        set(node, UP, get(up, UP));
        set(up, side, inner);
        set(inner, UP, up);
        set(node, 1 - side, up);
        set(up, UP, node);
    }

    private boolean isTop(int node) {
        int up = get(node, UP);
        return up == 0 || (get(up, HIGHER) != node && get(up, LOWER) != node);
    }

    private int side(int node) {
        return get(get(node, UP), LOWER) == node ? LOWER : HIGHER;
    }

    private int get(int node, int link) {
        return links[node * LINKS + link];
    }

    private void set(int node, int link, int target) {
        links[node * LINKS + link] = target;
    }
}
