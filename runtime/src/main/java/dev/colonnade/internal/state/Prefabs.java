package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.codec.DataStreamer;
import dev.colonnade.internal.codec.FormSurvey;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Converts one entity to JSON, and spawns from it. */
public final class Prefabs {
    private static final int LINED_DEPTH = 2;

    private Prefabs() {}

    public static String write(Store store, SaveSettings settings, long id) {
        long slot = store.locate(id);
        List<RecordType<?>> types = new ArrayList<>();
        for (int component : store.componentsAt(slot)) {
            types.add(store.catalog().components().get(component));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            JsonOutput out = new JsonOutput(bytes, LINED_DEPTH);
            out.beginObject();
            out.members(Header.of("prefab", new FormSurvey(types, settings).format(), settings));
            out.key("id");
            out.entity(id);
            out.key("components");
            out.beginObject();
            new DataStreamer(store.catalog(), settings).members(store.tableAt(slot), EntityIndex.row(slot), out);
            out.endObject();
            out.endObject();
            out.endLine();
            out.flush();
        } catch (IOException e) {
            throw new ColonnadeException("Cannot write " + Entity.of(id) + " as JSON: " + e.getMessage(), e);
        }
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }

    public static Entity spawn(Engine engine, SaveSettings settings, String json) {
        Store store = engine.store();
        SavedNode prefab = JsonInput.parse("The prefab", json);
        DataReader data = new DataReader(store.catalog(), settings, Header.check(prefab, "prefab", settings));
        prefab.allow("colonnade", "format", "version", "id", "components");
        if (prefab.has("id")) {
            long self = prefab.get("id").asEntity().id();
            long spawned = store.index().nextId();
            prefab.origin.redirect(id -> id == self ? spawned : id);
        }
        Map<Integer, Columns<?>> rows = data.components()
                .rows(data.componentsAt(prefab.get("components").cursor()));
        if (!store.guard().defersSpawns()) {
            long id = store.spawnNow(rows);
            engine.afterSpawn();
            return Entity.of(id);
        }
        // Taken only once the spawn is queued, so that a refusal leaves no id behind.
        store.outside().spawnAs(store.index().nextId(), rows);
        return Entity.of(store.index().reserve());
    }
}
