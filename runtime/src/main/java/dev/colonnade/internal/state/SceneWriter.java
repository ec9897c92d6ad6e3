package dev.colonnade.internal.state;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.codec.DataStreamer;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.hierarchy.Subtrees;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.schedule.Features;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;

/** Writes entities and all below them as a scene. */
public final class SceneWriter {
    /** Each entity gets a line. */
    private static final int LINED_DEPTH = 2;

    /** The first format that has scenes. */
    private static final int FORMAT = 2;

    private SceneWriter() {}

    public static String write(Features features, List<Entity> listed) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            JsonOutput out = new JsonOutput(bytes, LINED_DEPTH);
            IdNumbers members = members(features, listed);
            out.beginObject();
            out.members(Header.of("scene", FORMAT, features.settings()));
            out.beginArray("listed");
            for (Entity entity : listed) {
                out.entity(entity.id());
            }
            out.endArray();
            out.beginArray("entities");
            entities(features, members, out);
            out.endArray();
            out.endObject();
            out.endLine();
            out.flush();
        } catch (IOException e) {
            throw new ColonnadeException("Cannot write the scene as JSON: " + e.getMessage(), e);
        }
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }

    /** One listed entity may lie below another, so the roots are known only once all members are. */
    private static IdNumbers members(Features features, List<Entity> listed) {
        Store store = features.store();
        Forest forest = features.relations().forest();
        IdNumbers all = new IdNumbers();
        for (Entity entity : listed) {
            store.locate(Require.id(entity));
            Subtrees.collect(entity.id(), forest, store.index(), all);
        }
        IdNumbers ordered = new IdNumbers();
        for (Entity entity : listed) {
            if (all.find(forest.parent(entity.id())) < 0) {
                Subtrees.collect(entity.id(), forest, store.index(), ordered);
            }
        }
        return ordered;
    }

    private static void entities(Features features, IdNumbers members, JsonOutput out) throws IOException {
        Store store = features.store();
        DataStreamer data = new DataStreamer(store.catalog(), features.settings());
        IdentityHashMap<EntityTable, DataStreamer.RowWriter> writers = new IdentityHashMap<>();
        for (int member = 0; member < members.size(); member++) {
            long id = members.id(member);
            long parent = features.relations().forest().parent(id);
            long slot = store.locate(id);
            out.beginObject();
            out.key("id");
            out.entity(id);
            if (members.find(parent) >= 0) {
                out.key("parent");
                out.entity(parent);
            }
            out.key("components");
            writers.computeIfAbsent(store.tableAt(slot), data::componentsOf).write(EntityIndex.row(slot), out);
            out.endObject();
        }
    }
}
