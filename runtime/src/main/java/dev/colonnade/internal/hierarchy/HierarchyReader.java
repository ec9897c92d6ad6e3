package dev.colonnade.internal.hierarchy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.LikelyKey;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.Places;
import dev.colonnade.internal.part.LongList;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.Arrays;

/** Collects a save's links, and makes them once its ids are known. */
final class HierarchyReader {
    private static final LikelyKey CHILD = new LikelyKey("child");
    private static final LikelyKey PARENT = new LikelyKey("parent");

    private final LongList children = new LongList();
    private final LongList parents = new LongList();
    private final Places places;

    HierarchyReader(Origin origin) {
        places = new Places(origin);
    }

    void link(JsonCursor in) {
        int before = children.size();
        in.beginObject();
        for (String key = in.nextKey(CHILD); key != null; key = in.nextKey(PARENT)) {
            if (key.equals("child")) {
                children.add(in.asId());
            } else if (key.equals("parent")) {
                parents.add(in.asId());
            } else {
                throw in.place().noneOf(Arrays.asList("child", "parent"));
            }
        }
        if (children.size() == before || parents.size() == before) {
            throw in.place().lacks(children.size() == before ? "child" : "parent");
        }
        places.add(in);
    }

    void finish(EntityIndex index, Forest forest) {
        makeRoom(index, forest);
        for (int link = 0; link < children.size(); link++) {
            attach(link, index, forest);
        }
    }

    /** Sizes the empty forest in one step, by making and undoing the link with the highest index if that is good. */
    private void makeRoom(EntityIndex index, Forest forest) {
        if (children.size() == 0) {
            return;
        }
        int highest = 0;
        for (int link = 1; link < children.size(); link++) {
            highest = higherIndex(link) > higherIndex(highest) ? link : highest;
        }
        long child = children.get(highest);
        long parent = parents.get(highest);
        if (child != parent && index.isCurrent(child) && index.isCurrent(parent)) {
            forest.attach(child, parent);
            forest.detach(child);
        }
    }

    private int higherIndex(int link) {
        return Math.max((int) children.get(link), (int) parents.get(link));
    }

    private void attach(int link, EntityIndex index, Forest forest) {
        long child = children.get(link);
        long parent = parents.get(link);
        long absent = index.isCurrent(child) ? parent : child;
        if (!index.isCurrent(absent)) {
            throw places.fault(link, Entity.of(absent) + " is not in the save. Remove its links too.");
        }
        if (forest.parent(child) != 0) {
            throw places.fault(link, Entity.of(child) + " has two parents.");
        }
        try {
            forest.attach(child, parent);
        } catch (ColonnadeException cycle) {
            throw places.fault(link, String.valueOf(cycle.getMessage()));
        }
    }
}
