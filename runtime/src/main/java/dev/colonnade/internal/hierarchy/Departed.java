package dev.colonnade.internal.hierarchy;

import dev.colonnade.internal.base.IdBuffer;

/**
 * The links that despawns have cut since the last round of lifecycle systems, which see a dead entity as it was. No index
 * is used twice meanwhile, so a {@link Forest} can hold them.
 */
final class Departed {
    final Forest links = new Forest();

    private final IdBuffer children = new IdBuffer();

    void makeRoom(Forest live, int count) {
        links.makeRoomFor(live);
        children.makeRoom(count);
    }

    void add(long child, long parent) {
        links.attach(child, parent);
        children.add(child);
    }

    boolean has(long id) {
        return links.isLinked(id);
    }

    void clear() {
        for (int i = 0; i < children.size(); i++) {
            links.detach(children.get(i));
        }
        children.clear();
    }
}
