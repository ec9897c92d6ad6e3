package dev.colonnade.internal.state;

import dev.colonnade.internal.codec.TypeDecoders;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.Comparator;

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
        Columns<?>[] byName = resources.clone();
        Arrays.sort(byName, Comparator.comparing(resource -> resource.type().name()));
        JsonOutput.Streamed all = out -> {
            out.beginObject();
            for (Columns<?> resource : byName) {
                save.data().member(resource, 0, out);
            }
            out.endObject();
        };
        save.member("resources", all);
    }

    @Override
    public void read(Columns<?>[] state, SaveInput save) {
        ResourcesReader reader = new ResourcesReader(catalog, save.data(), state);
        save.stream("resources", reader::read);
        save.atEnd("resources", reader::finish);
    }

    @Override
    public void replay(LogInput log) {
        TypeDecoders decoders = log.data().decoders(catalog.resources());
        log.on("set", value -> decoders.rows(value).forEach((index, row) -> row.copyTo(0, resources[index], 0, 1)));
    }
}
