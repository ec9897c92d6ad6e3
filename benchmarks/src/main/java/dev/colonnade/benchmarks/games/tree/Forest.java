package dev.colonnade.benchmarks.games.tree;

/**
 * Trees of a hundred nodes, in which a node has up to four children and comes after its parent. A transform is an
 * offset, and the cosine and sine of a turn. Each node's global transform begins as its local one.
 */
final class Forest {
    static final int NO_PARENT = -1;

    private static final int TREE_SIZE = 100;
    private static final int CHILDREN = 4;

    private Forest() {}

    static int parent(int node) {
        int place = node % TREE_SIZE;
        return place == 0 ? NO_PARENT : node - place + (place - 1) / CHILDREN;
    }

    static float x(int node) {
        return 1 + node % 7;
    }

    static float y(int node) {
        return 1 + node % 11;
    }

    static float cos(int node) {
        return (float) Math.cos(angle(node));
    }

    static float sin(int node) {
        return (float) Math.sin(angle(node));
    }

    private static double angle(int node) {
        return 0.1 * (1 + node % 13);
    }
}
