package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.base.EntityList;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.hierarchy.Relations;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Features;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.GroupSpawn;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;

/** Spawns the entities of a scene, all or none. */
public final class SceneSpawner {
    private final Store store;
    private final Relations relations;
    private final SceneOutline outline;
    private final long[] ids;

    /** A spawn for each member, whose id is not reserved yet. */
    private final ChangeQueue staged;

    private SceneSpawner(Features features, String json) {
        store = features.store();
        relations = features.relations();
        SavedNode scene = JsonInput.parse("The scene", json);
        DataReader data =
                new DataReader(store.catalog(), features.settings(), Header.check(scene, "scene", features.settings()));
        scene.allow("colonnade", "format", "version", "listed", "entities");
        outline = new SceneOutline(scene);
        // Migrations come first, since an id that one reads and writes back must be redirected only once.
        List<JsonCursor> components = new ArrayList<>();
        for (int member = 0; member < outline.size(); member++) {
            components.add(data.componentsAt(outline.components(member).cursor()));
        }
        ids = new long[outline.size()];
        store.index().nextIds(ids, 0, ids.length);
        scene.origin.redirect(this::counterpart);
        staged = store.newQueue();
        for (int member = 0; member < ids.length; member++) {
            staged.spawnAs(ids[member], data.components().rows(components.get(member)));
        }
    }

    /** Returns the counterparts of the listed entities. */
    public static List<Entity> spawn(Engine engine, String json) {
        SceneSpawner scene = new SceneSpawner(engine.features(), json);
        List<Entity> listed = scene.prepare();
        if (engine.store().guard().defersSpawns()) {
            scene.queue();
        } else {
            scene.spawnNow();
            engine.afterSpawn();
        }
        return listed;
    }

    private long counterpart(long id) {
        int member = outline.find(id);
        return member < 0 ? 0 : ids[member];
    }

    private List<Entity> prepare() {
        if (ids.length > 0 && store.index().nextId() != ids[0]) {
            throw new ColonnadeException(
                    "The world was changed while the scene was being read, by a codec or a constructor.");
        }
        if (outline.hasLinks()) {
            relations.requireNotWalking();
            relations.forest().makeRoom(store.index().nextIndex() + ids.length);
        }
        long[] listed = new long[outline.listed().size()];
        for (int i = 0; i < listed.length; i++) {
            listed[i] = ids[outline.listed().get(i)];
        }
        return new EntityList(listed);
    }

    private void spawnNow() {
        store.tables().makeRoomFor(staged);
        GroupSpawn group = new GroupSpawn(store);
        for (int member = 0; member < ids.length; member++) {
            group.add(staged, member);
        }
        group.makeRoom();
        for (int member = 0; member < ids.length; member++) {
            // Ahead of the spawn, so that a log has the two in one record.
            link(member);
            store.spawnNow(staged, member);
        }
    }

    private void queue() {
        ChangeQueue queue = store.outside();
        queue.makeRoomFor(staged, false);
        for (int member = 0; member < ids.length; member++) {
            queue.takeOver(staged, member);
            store.index().reserve();
            link(member);
        }
        for (int member = 0; member < ids.length; member++) {
            if (outline.parent(member) != SceneOutline.NO_PARENT) {
                relations.logLink(ids[member], ids[outline.parent(member)]);
            }
        }
    }

    private void link(int member) {
        if (outline.parent(member) != SceneOutline.NO_PARENT) {
            relations.forest().attach(ids[member], ids[outline.parent(member)]);
        }
    }
}
