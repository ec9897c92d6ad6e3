package dev.colonnade.internal.state;

import dev.colonnade.Migration;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.codec.TypeDecoders;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.Catalog;
import org.jspecify.annotations.Nullable;

/**
 * Reads a save's resources as they come.
 *
 * <p>Migrations are given the resources after all entities, so an older save's are held until the end. Only those that
 * a migration looks into become trees.
 */
final class ResourcesReader {
    private final DataReader data;
    private final TypeDecoders decoders;
    private final Columns<?>[] resources;
    private final boolean[] found;
    private @Nullable SavedNode saved;

    ResourcesReader(Catalog catalog, DataReader data, Columns<?>[] resources) {
        this.data = data;
        this.resources = resources;
        decoders = data.decoders(catalog.resources());
        found = new boolean[resources.length];
    }

    void read(JsonCursor in) {
        SavedNode object = in.place();
        saved = object;
        if (data.migrates()) {
            in.beginObject();
            for (String name = in.nextKey(); name != null; name = in.nextKey()) {
                object.adoptUnread(name, in);
            }
        } else {
            decode(in);
        }
    }

    void finish(SavedNode root) {
        SavedNode object = saved == null ? root.absent("resources", SavedNode.Kind.OBJECT) : saved;
        if (data.migrates()) {
            decode(data.migrated(object, Migration::resources).cursor());
        }
        for (int i = 0; i < resources.length; i++) {
            if (!found[i] && !resources[i].setFrom(data.settings().values(), 0)) {
                throw object.fault("The resource " + resources[i].type().name()
                        + " is missing. Pass one to the builder's set(...), or add it in a migration.");
            }
        }
    }

    private void decode(JsonCursor in) {
        decoders.begin(in);
        for (int resource = decoders.next(in); resource >= 0; resource = decoders.next(in)) {
            decoders.read(resource, data.migrates() ? in.hold() : in, resources[resource], 0);
            found[resource] = true;
        }
    }
}
