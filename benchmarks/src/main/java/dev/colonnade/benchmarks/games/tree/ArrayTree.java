package dev.colonnade.benchmarks.games.tree;

import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;

/** Arrays, in which parents come before their children. */
final class ArrayTree implements Simulation {
    private final int[] parents;
    private final float[] localX;
    private final float[] localY;
    private final float[] localCos;
    private final float[] localSin;
    private final float[] globalX;
    private final float[] globalY;
    private final float[] globalCos;
    private final float[] globalSin;

    ArrayTree(int entities) {
        parents = new int[entities];
        localX = new float[entities];
        localY = new float[entities];
        localCos = new float[entities];
        localSin = new float[entities];
        for (int node = 0; node < entities; node++) {
            parents[node] = Forest.parent(node);
            localX[node] = Forest.x(node);
            localY[node] = Forest.y(node);
            localCos[node] = Forest.cos(node);
            localSin[node] = Forest.sin(node);
        }
        globalX = localX.clone();
        globalY = localY.clone();
        globalCos = localCos.clone();
        globalSin = localSin.clone();
    }

    @Override
    public void tick() {
        for (int node = 0; node < parents.length; node++) {
            int parent = parents[node];
            if (parent < 0) {
                continue;
            }
            float cos = globalCos[parent];
            float sin = globalSin[parent];
            globalX[node] = globalX[parent] + cos * localX[node] - sin * localY[node];
            globalY[node] = globalY[parent] + sin * localX[node] + cos * localY[node];
            globalCos[node] = cos * localCos[node] - sin * localSin[node];
            globalSin[node] = sin * localCos[node] + cos * localSin[node];
        }
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int node = 0; node < parents.length; node++) {
            digest.add(node, globalX[node], globalY[node], globalCos[node], globalSin[node]);
        }
        return digest;
    }
}
