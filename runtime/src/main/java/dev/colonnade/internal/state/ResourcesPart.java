package dev.colonnade.internal.state;

import dev.colonnade.Migration;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.codec.TypeDecoders;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.Store;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The resources, each as one row. */
final class ResourcesPart implements StatePart<Columns<?>[]> {
    private final Catalog catalog;
    private final Columns<?>[] resources;

    ResourcesPart(Store store) {
        catalog = store.catalog();
        resources = store.resources();
    }

    @Override
    public Columns<?>[] newState() {
        return Store.newResources(catalog);
    }

    @Override
    public void capture(Columns<?>[] state) {
        copy(resources, state);
    }

    @Override
    public void prepare(Columns<?>[] state) {}

    @Override
    public void install(Columns<?>[] state) {
        copy(state, resources);
    }

    private static void copy(Columns<?>[] from, Columns<?>[] to) {
        for (int i = 0; i < from.length; i++) {
            from[i].copyTo(0, to[i], 0, 1);
        }
    }

    @Override
    public void hash(Digest digest) {
        digest.fold(0);
        for (Columns<?> resource : resources) {
            digest.add(digest.hasher().records(resource, 0, 1));
        }
    }

    @Override
    public void write(SaveOutput save) {
        Map<String, Object> saved = new TreeMap<>();
        for (Columns<?> resource : resources) {
            saved.put(resource.type().name(), save.data().record(resource, 0));
        }
        save.member("resources", saved);
    }

    @Override
    public void read(Columns<?>[] state, SaveInput save) {
        DataReader data = save.data();
        TypeDecoders decoders = data.decoders(catalog.resources());
        save.atEnd("resources", root -> {
            SavedNode saved = data.migrated(root.orEmpty("resources", SavedNode.Kind.OBJECT), Migration::resources);
            SortedMap<Integer, SavedNode> found = decoders.resolve(saved);
            for (int i = 0; i < state.length; i++) {
                SavedNode node = found.get(i);
                if (node != null) {
                    decoders.read(i, node, state[i], 0);
                } else if (!state[i].setFrom(data.settings().values(), 0)) {
                    throw saved.fault("The resource " + state[i].type().name()
                            + " is missing. Pass one to the builder's set(...), or add it in a migration.");
                }
            }
        });
    }

    @Override
    public void replay(LogInput log) {
        TypeDecoders decoders = log.data().decoders(catalog.resources());
        log.on("set", value -> decoders.rows(value).forEach((index, row) -> row.copyTo(0, resources[index], 0, 1)));
    }
}
