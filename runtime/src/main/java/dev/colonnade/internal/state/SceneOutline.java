package dev.colonnade.internal.state;

import dev.colonnade.internal.json.SavedNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which entities a scene has, and how they are linked. Members go by their place in the order of spawning. */
final class SceneOutline {
    static final int NO_PARENT = -1;

    private final List<SavedNode> entries;

    /** By id, the position in the file. */
    private final Map<Long, Integer> named = new HashMap<>();

    // By position in the file.
    private final int[] parents;
    private final int[] members;

    /** The positions in the file, parents first. */
    private final int[] order;

    private final List<Integer> listed = new ArrayList<>();

    SceneOutline(SavedNode scene) {
        entries = scene.get("entities").items();
        parents = new int[entries.size()];
        members = new int[entries.size()];
        order = new int[entries.size()];
        for (int at = 0; at < entries.size(); at++) {
            entries.get(at).allow("id", "parent", "components");
            name(at);
        }
        for (int at = 0; at < entries.size(); at++) {
            SavedNode parent = entries.get(at).find("parent");
            parents[at] = parent == null || parent.asEntity().id() == 0 ? NO_PARENT : positionOf(parent);
        }
        sort();
        if (scene.has("listed")) {
            scene.get("listed").items().forEach(id -> listed.add(members[positionOf(id)]));
        } else {
            for (int member = 0; member < size(); member++) {
                if (parent(member) == NO_PARENT) {
                    listed.add(member);
                }
            }
        }
    }

    int size() {
        return order.length;
    }

    SavedNode components(int member) {
        return entries.get(order[member]).get("components");
    }

    int parent(int member) {
        int parent = parents[order[member]];
        return parent == NO_PARENT ? NO_PARENT : members[parent];
    }

    boolean hasLinks() {
        for (int parent : parents) {
            if (parent != NO_PARENT) {
                return true;
            }
        }
        return false;
    }

    /** Returns the member that has an id in the file, or -1. */
    int find(long id) {
        Integer at = named.get(id);
        return at == null ? -1 : members[at];
    }

    /** Returns the members that were listed, which by default are the roots. */
    List<Integer> listed() {
        return listed;
    }

    private void name(int at) {
        SavedNode id = entries.get(at).find("id");
        if (id == null) {
            return;
        }
        if (id.asEntity().id() == 0) {
            throw id.expected("the id of an entity, such as \"1v0\"");
        }
        Integer earlier = named.put(id.asEntity().id(), at);
        if (earlier != null) {
            throw id.fault("This id is a duplicate: it is also on line "
                    + entries.get(earlier).get("id").line + ".");
        }
    }

    private int positionOf(SavedNode id) {
        Integer at = named.get(id.asEntity().id());
        if (at == null) {
            throw id.fault("No entity of the scene has the id " + SavedNode.quote(id.asString()) + ".");
        }
        return at;
    }

    /** Goes through each tree depth first, with roots and siblings as the file has them. */
    private void sort() {
        int[] firstChild = new int[size()];
        int[] nextSibling = new int[size()];
        Arrays.fill(firstChild, -1);
        Arrays.fill(members, -1);
        int firstRoot = -1;
        for (int at = size() - 1; at >= 0; at--) {
            if (parents[at] == NO_PARENT) {
                nextSibling[at] = firstRoot;
                firstRoot = at;
            } else {
                nextSibling[at] = firstChild[parents[at]];
                firstChild[parents[at]] = at;
            }
        }
        int count = 0;
        int at = firstRoot;
        while (at >= 0) {
            members[at] = count;
            order[count++] = at;
            int next = firstChild[at];
            for (; next < 0 && at != NO_PARENT; at = parents[at]) {
                next = nextSibling[at];
            }
            at = next;
        }
        for (int unreached = 0; unreached < size(); unreached++) {
            if (members[unreached] < 0) {
                throw entries.get(unreached)
                        .get("parent")
                        .fault("The parents from here on form a cycle, and never reach a root.");
            }
        }
    }
}
