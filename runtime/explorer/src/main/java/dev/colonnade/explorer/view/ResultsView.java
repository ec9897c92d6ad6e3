package dev.colonnade.explorer.view;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.query.Filter;
import dev.colonnade.explorer.query.Ranking;
import dev.colonnade.explorer.world.Cell;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.ValueText;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One page of a query's results. */
public final class ResultsView {
    public static final int MAX_ROWS = 200;
    public static final int MAX_COLUMNS = 24;

    private static final int DEFAULT_COLUMNS = 6;

    /** A table's cells are shorter than an entity's fields, since there are thousands. */
    private static final int MAX_TEXT = 200;

    private final Ranking ranking = new Ranking();

    /**
     * What a page asks for.
     *
     * @param sort null for the id
     * @param columns null to let the view pick
     */
    public record Request(
            Filter filter,
            @Nullable Field sort,
            boolean descending,
            int offset,
            int limit,
            @Nullable List<Field> columns) {}

    public Object of(WorldHandle world, Types types, Request request) {
        long[] ids =
                ranking.page(world, request.filter, request.sort, request.descending, request.offset, request.limit);
        List<Field> columns = request.columns != null ? request.columns : pick(world, types, request);
        List<Object> rows = new ArrayList<>();
        for (long id : ids) {
            List<@Nullable Object> values = new ArrayList<>();
            for (Field field : columns) {
                Cell cell = world.find(field, id);
                values.add(cell == null ? false : ValueText.cut(cell.text(), MAX_TEXT));
            }
            rows.add(Json.object(
                    "id",
                    EntityText.format(id),
                    "table",
                    world.store.tableAt(world.slotOf(id)).name(),
                    "values",
                    values));
        }
        return Json.object(
                "total",
                ranking.total(),
                "offset",
                request.offset,
                "columns",
                columns.stream().map(Field::name).toList(),
                "rows",
                rows);
    }

    /** Picks the fields of the components that the query names, and then of those that the most tables with results have. */
    private static List<Field> pick(WorldHandle world, Types types, Request request) {
        Set<EntityTable> tables = new HashSet<>();
        request.filter.scan(world, (table, rows, count) -> tables.add(table));
        int[] holders = new int[types.components().size()];
        tables.forEach(table -> Arrays.stream(table.componentIndexes()).forEach(component -> holders[component]++));
        Stream<Integer> common = IntStream.range(0, holders.length)
                .filter(component -> holders[component] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(component -> -holders[component]));
        Set<Field> picked = Stream.concat(request.filter.components().stream(), common)
                .distinct()
                .flatMap(component -> types.fields(types.components(), component).stream())
                .limit(DEFAULT_COLUMNS)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (request.sort != null) {
            picked.add(request.sort);
        }
        return List.copyOf(picked);
    }
}
