package dev.colonnade.internal.storage;

import java.util.ArrayList;
import java.util.List;

/** A store's listeners, each told in the order in which they were added. The loops make no iterator, and so no garbage. */
final class Listeners {
    private final List<RowListener> ofRows = new ArrayList<>();
    private final List<IdListener> ofIds = new ArrayList<>();

    /** By component. */
    private final boolean[] writesWatched;

    Listeners(int components) {
        writesWatched = new boolean[components];
    }

    void add(RowListener listener) {
        ofRows.add(listener);
        for (int component = 0; component < writesWatched.length; component++) {
            writesWatched[component] |= listener.watchesWrites(component);
        }
    }

    void add(IdListener listener) {
        ofIds.add(listener);
    }

    boolean watch(EntityTable table) {
        boolean watched = false;
        for (int i = 0; i < ofRows.size(); i++) {
            watched |= ofRows.get(i).watches(table);
        }
        return watched;
    }

    boolean watchWrites(int component) {
        return writesWatched[component];
    }

    void makeRoom(EntityTable table, int rows, boolean arriving) {
        for (int i = 0; table.watched && i < ofRows.size(); i++) {
            ofRows.get(i).makeRoom(table, rows, arriving);
        }
    }

    void makeRoom(long despawned) {
        for (int i = 0; i < ofIds.size(); i++) {
            ofIds.get(i).makeRoom(despawned);
        }
    }

    void arrived(EntityTable table, int row, int component) {
        for (int i = 0; i < ofRows.size(); i++) {
            ofRows.get(i).arrived(table, row, component);
        }
    }

    void leaving(EntityTable table, int row, int component) {
        for (int i = 0; i < ofRows.size(); i++) {
            ofRows.get(i).leaving(table, row, component);
        }
    }

    void moving(EntityTable from, int row, EntityTable to, int component) {
        for (int i = 0; i < ofRows.size(); i++) {
            ofRows.get(i).moving(from, row, to, component);
        }
    }

    void written(EntityTable table, int from, int to, int component) {
        for (int i = 0; i < ofRows.size(); i++) {
            ofRows.get(i).written(table, from, to, component);
        }
    }

    void closed() {
        for (int i = 0; i < ofRows.size(); i++) {
            ofRows.get(i).closed();
        }
    }

    boolean holdIds() {
        for (int i = 0; i < ofIds.size(); i++) {
            if (ofIds.get(i).holdsIds()) {
                return true;
            }
        }
        return false;
    }

    void despawned(long id) {
        for (int i = 0; i < ofIds.size(); i++) {
            ofIds.get(i).despawned(id);
        }
    }

    void spawnDropped(long id) {
        for (int i = 0; i < ofIds.size(); i++) {
            ofIds.get(i).spawnDropped(id);
        }
    }
}
