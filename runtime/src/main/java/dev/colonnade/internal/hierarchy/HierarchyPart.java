package dev.colonnade.internal.hierarchy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.storage.EntityIndex;

/** The links between parents and children. */
public final class HierarchyPart implements StatePart<Forest> {
    private final Relations relations;
    private final Forest forest;
    private final EntityIndex index;

    public HierarchyPart(Relations relations, EntityIndex index) {
        this.relations = relations;
        forest = relations.forest();
        this.index = index;
    }

    @Override
    public Forest newState() {
        return new Forest();
    }

    @Override
    public void capture(Forest state) {
        state.copyFrom(forest);
    }

    @Override
    public void prepare(Forest state) {
        forest.makeRoomFor(state);
    }

    @Override
    public void install(Forest state) {
        forest.copyFrom(state);
    }

    @Override
    public void hash(Digest digest) {
        long[] children = forest.parentsFirst();
        for (int i = 0; i < forest.size(); i++) {
            digest.fold(children[i]);
            digest.fold(forest.parent(children[i]));
        }
    }

    @Override
    public void write(SaveOutput save) {
        JsonOutput.Key child = new JsonOutput.Key("child");
        JsonOutput.Key parent = new JsonOutput.Key("parent");
        save.array("hierarchy", out -> {
            long[] children = forest.parentsFirst();
            for (int i = 0; i < forest.size(); i++) {
                out.beginObject();
                out.key(child);
                out.entity(children[i]);
                out.key(parent);
                out.entity(forest.parent(children[i]));
                out.endObject();
            }
        });
    }

    @Override
    public void read(Forest state, SaveInput save) {
        HierarchyReader links = new HierarchyReader(save.origin());
        save.each("hierarchy", links::link);
        save.atEnd("hierarchy", root -> links.finish(save.ids().index(), state));
    }

    @Override
    public void replay(LogInput log) {
        log.onRecord("child", record -> link(record, log));
    }

    private void link(SavedNode record, LogInput log) {
        record.allow("child", "parent");
        long child = current(record.get("child"), log);
        if (record.get("parent").asEntity().id() == 0) {
            relations.link(child, 0, false);
            return;
        }
        long parent = current(record.get("parent"), log);
        try {
            relations.link(child, parent, false);
        } catch (ColonnadeException cycle) {
            throw log.difference(record, String.valueOf(cycle.getMessage()));
        }
    }

    private long current(SavedNode id, LogInput log) {
        if (!index.isCurrent(id.asEntity().id())) {
            throw log.difference(id, id.asEntity() + " is not alive.");
        }
        return id.asEntity().id();
    }
}
