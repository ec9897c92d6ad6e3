package dev.colonnade.explorer.view;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.query.Filter;
import dev.colonnade.explorer.world.Footprint;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The summary of a world: its tables, resources and events. */
public final class WorldView {
    private static final int MAX_TABLES = 500;

    private WorldView() {}

    public static Object of(WorldHandle world, Types types, EventRates rates) {
        List<EntityTable> tables = Arrays.asList(world.store.tables().ordered());
        Stream<EntityTable> listed = tables.size() <= MAX_TABLES
                ? tables.stream()
                : tables.stream()
                        .sorted(Comparator.comparingInt(table -> -table.size()))
                        .limit(MAX_TABLES);
        Columns<?>[] resources = world.store.resources();
        return Json.object(
                "world", types.world(),
                "tick", world.tick(),
                "elapsed", world.engine.clock().elapsed(),
                "entities", world.store.index().alive(),
                "bytes", tables.stream().mapToLong(WorldView::bytes).sum(),
                "tables", listed.map(WorldView::describe).toList(),
                "resources",
                        IntStream.range(0, resources.length)
                                .mapToObj(type ->
                                        RecordView.of(types.fields(types.resources(), type), resources[type], 0))
                                .toList(),
                "events", rates.of(world));
    }

    private static Object describe(EntityTable table) {
        return Json.object(
                "name", table.name(),
                "components", List.copyOf(table.components()),
                "rows", table.size(),
                "capacity", table.ids().length,
                "bytes", bytes(table),
                "query", Filter.ofTable(table.name()));
    }

    private static long bytes(EntityTable table) {
        return table.ids().length * Footprint.perRow(table);
    }
}
