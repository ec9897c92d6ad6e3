package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.Schema;
import dev.colonnade.SystemInfo;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Compares all that a world shows with the model. It runs after every step, so it builds no message until it fails. */
final class Comparison {
    private Comparison() {}

    static void same(Object what, Object inModel, Object inWorld) {
        if (!Objects.equals(inModel, inWorld)) {
            throw new AssertionError(what + ": the model has " + inModel + ", but the world has " + inWorld);
        }
    }

    static void state(Model model, RealmWorld world) {
        same("The size", model.entities.values.size(), world.size());
        rows(model, world);
        same("The rules", model.rules, world.getRules());
        same("The totals", model.totals, world.getTotals());
        same("The tick", model.time.tick(), world.time().tick());
        same("The elapsed time", model.time.elapsed(), world.time().elapsed());
    }

    /** Compares what the instance systems were shown since the last step. */
    static void notes(Trial trial) {
        Model model = trial.model;
        sameNotes(model.notes, trial.director.notes);
        same("The hits shown", model.hitsShown, trial.screen.hits);
        Stream.of(model.notes, model.hitsShown, trial.director.notes, trial.screen.hits)
                .forEach(List::clear);
    }

    /** Names the first note that differs, since there may be hundreds. */
    static void sameNotes(List<Object> inModel, List<Object> inWorld) {
        for (int i = 0; i < Math.max(inModel.size(), inWorld.size()); i++) {
            same(
                    "The next note",
                    i < inModel.size() ? inModel.get(i) : "none",
                    i < inWorld.size() ? inWorld.get(i) : "none");
        }
    }

    static void losses(Trial trial) {
        for (SystemInfo reader : trial.readers) {
            same(reader, trial.model.events.lost(reader.name()), reader.lostEvents());
        }
    }

    private static void rows(Model model, RealmWorld world) {
        Iterator<Entity> actual = world.entities().iterator();
        Schema schema = world.schema();
        model.entities.rows.forEach((kind, entities) -> {
            for (Entity entity : entities) {
                same("The next row", entity, actual.next());
                same(entity, model.hierarchy.parent(entity), world.hierarchy().parent(entity));
                same(entity, kind.names(), schema.tableOf(entity).components());
                same(entity, Kind.of(model.entities.of(entity).keySet()).names(), schema.componentsOf(entity));
                model.entities
                        .of(entity)
                        .forEach((type, value) ->
                                same(entity, value, world.lookup(type).get(entity)));
            }
        });
        same("Whether rows are left", false, actual.hasNext());
    }
}
