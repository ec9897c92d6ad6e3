package dev.colonnade.internal.base;

import dev.colonnade.Entity;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An unmodifiable list of entities that keeps only their ids. */
public final class EntityList extends AbstractList<Entity> implements RandomAccess {
    private final long[] ids;

    public EntityList(long[] ids) {
        this.ids = ids;
    }

    @Override
    public Entity get(int index) {
        return Entity.of(ids[index]);
    }

    public long id(int index) {
        return ids[index];
    }

    @Override
    public int size() {
        return ids.length;
    }
}
