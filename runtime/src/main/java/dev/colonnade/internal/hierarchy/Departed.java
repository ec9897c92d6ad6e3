package dev.colonnade.internal.hierarchy;

import dev.colonnade.internal.base.IdBuffer;

/**
 * The links that despawns have cut since the last round of lifecycle systems, which see a dead entity as it was. No index
 * is used twice meanwhile, so a {@link Forest} can hold them.
 */
final class Departed {
    final Forest links = new Forest();

    /** For each cut: the child, its parent, and the sibling that came after it. */
    private final IdBuffer cuts = new IdBuffer();

    private boolean linked;

    void makeRoom(Forest live, int count) {
        links.makeRoomFor(live);
        cuts.makeRoom(3 * count);
    }

    void add(long child, long parent, long nextSibling) {
        cuts.add(child);
        cuts.add(parent);
        cuts.add(nextSibling);
    }

    boolean has(long id) {
        // Undoing the cuts, last first, gives siblings the order that they had, whichever died first.
        for (int i = cuts.size() - 3; !linked && i >= 0; i -= 3) {
            links.attachBefore(cuts.get(i), cuts.get(i + 1), cuts.get(i + 2));
        }
        linked = true;
        return links.isLinked(id);
    }

    void clear() {
        for (int i = 0; linked && i < cuts.size(); i += 3) {
            links.detach(cuts.get(i));
        }
        cuts.clear();
        linked = false;
    }
}
