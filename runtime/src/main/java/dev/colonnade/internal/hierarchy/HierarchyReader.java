package dev.colonnade.internal.hierarchy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.Arrays;

/** Collects a save's links, and makes them once its ids are known. */
final class HierarchyReader {
    private long[] children = {};
    private long[] parents = {};
    private int[] lines = {};
    private int size;

    void link(JsonCursor in) {
        SavedNode entry = in.tree();
        entry.allow("child", "parent");
        if (size == lines.length) {
            int capacity = Growth.steady(size, size + 1);
            children = Arrays.copyOf(children, capacity);
            parents = Arrays.copyOf(parents, capacity);
            lines = Arrays.copyOf(lines, capacity);
        }
        children[size] = entry.get("child").asEntity().id();
        parents[size] = entry.get("parent").asEntity().id();
        lines[size++] = entry.line;
    }

    void finish(SavedNode root, EntityIndex index, Forest forest) {
        for (int i = 0; i < size; i++) {
            try {
                attach(children[i], parents[i], index, forest);
            } catch (ColonnadeException e) {
                throw root.origin.fault(
                        lines[i], root.path() + ".hierarchy[" + i + "]", String.valueOf(e.getMessage()), null);
            }
        }
    }

    private static void attach(long child, long parent, EntityIndex index, Forest forest) {
        long absent = index.isCurrent(child) ? parent : child;
        if (!index.isCurrent(absent)) {
            throw new ColonnadeException(Entity.of(absent) + " is not in the save. Remove its links too.");
        }
        if (forest.parent(child) != 0) {
            throw new ColonnadeException(Entity.of(child) + " has two parents.");
        }
        forest.attach(child, parent);
    }
}
