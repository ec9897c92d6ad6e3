package dev.colonnade.internal.hierarchy;

import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.storage.EntityIndex;

/** Lists live entities with all that is alive below them: parents first, and siblings in their order. */
public final class Subtrees {
    private Subtrees() {}

    /** Adds a tree to a list. It leaves out what lies below an entity that is there already. */
    public static void collect(long root, Forest forest, EntityIndex index, IdNumbers into) {
        collect(root, forest, index, into, false);
    }

    /** As the other, and with the entities whose spawn is queued if they are asked for. */
    public static void collect(long root, Forest forest, EntityIndex index, IdNumbers into, boolean queuedToo) {
        long at = root;
        while (at != 0) {
            boolean isNew = (queuedToo ? index.isCurrent(at) : index.locate(at) != 0) && into.find(at) < 0;
            if (isNew) {
                into.add(at);
            }
            long next = isNew ? forest.firstChild(at) : 0;
            for (; next == 0 && at != root; at = forest.parent(at)) {
                next = forest.nextSibling(at);
            }
            at = next;
        }
    }
}
