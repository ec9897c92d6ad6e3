package dev.colonnade.internal.hierarchy;

import dev.colonnade.internal.base.IdBuffer;
import dev.colonnade.internal.base.IdNumbers;

/**
 * The links that despawns have cut since the last round of lifecycle systems, which see a dead entity as it was. A copy
 * may use an index again meanwhile, so the {@link Forest} here knows entities by numbers of their own.
 */
final class Departed implements Links {
    private final Forest links = new Forest();
    private final IdNumbers numbers = new IdNumbers();

    /** For each cut: the child, its parent, and the sibling that came after it. */
    private final IdBuffer cuts = new IdBuffer();

    private boolean linked;

    void makeRoom(int count) {
        numbers.makeRoom(count + 1);
        links.makeRoom(numbers.capacity());
        cuts.makeRoom(3 * count);
    }

    void add(long child, long parent, long nextSibling) {
        numbers.add(child);
        numbers.add(parent);
        cuts.add(child);
        cuts.add(parent);
        cuts.add(nextSibling);
    }

    boolean has(long id) {
        // Undoing the cuts, last first, gives siblings the order that they had, whichever died first.
        for (int i = cuts.size() - 3; !linked && i >= 0; i -= 3) {
            links.attachBefore(node(cuts.get(i)), node(cuts.get(i + 1)), node(cuts.get(i + 2)));
        }
        linked = true;
        return node(id) != 0;
    }

    @Override
    public long parent(long id) {
        return idOf(links.parent(node(id)));
    }

    @Override
    public long firstChild(long id) {
        return idOf(links.firstChild(node(id)));
    }

    @Override
    public long nextSibling(long id) {
        return idOf(links.nextSibling(node(id)));
    }

    void clear() {
        for (int i = 0; linked && i < cuts.size(); i += 3) {
            links.detach(node(cuts.get(i)));
        }
        cuts.clear();
        numbers.clear();
        linked = false;
    }

    void trim() {
        if (cuts.size() == 0) {
            numbers.trim();
            links.trim();
            cuts.trim();
        }
    }

    private long node(long id) {
        return numbers.find(id) + 1L;
    }

    private long idOf(long node) {
        return node == 0 ? 0 : numbers.id((int) node - 1);
    }
}
