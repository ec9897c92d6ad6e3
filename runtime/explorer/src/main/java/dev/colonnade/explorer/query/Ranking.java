package dev.colonnade.explorer.query;

import dev.colonnade.explorer.world.Cell;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Kind;
import dev.colonnade.explorer.world.Numbers;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.column.Columns;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds one page of a query's results in linear time, without sorting the rest. Equal values go by id, so that pages
 * neither overlap nor shuffle. Entities that lack the field come last. It keeps its arrays for the next page.
 */
public final class Ranking {
    private static final long MISSING = Long.MAX_VALUE;
    private static final int SPARE_ROOM = 4096;

    private final Random pivots = new Random(0);
    private long[] keys = {};

    /** In the form of {@link Numbers#idOrder}. The sign bit is set where a real key is {@link #MISSING}, to put it first. */
    private long[] ids = {};

    private int size;
    private int total;

    /** How many of the best are wanted, and a key that so many have reached. Most rows need only be compared with it. */
    private int wanted;

    private long bound;

    /** Returns how many entities the last {@link #page} was of. */
    public int total() {
        return total;
    }

    /** Returns the ids from an offset on, ordered by a field, or by id if that is null. */
    public long[] page(
            WorldHandle world, Filter filter, @Nullable Field sort, boolean descending, int offset, int limit) {
        wanted = (int)
                Math.max(1, Math.min((long) offset + limit, world.store.index().alive()));
        gather(world, filter, sort, descending);
        int from = Math.min(offset, size);
        int to = Math.min(from + limit, size);
        order(0, size, from, to);
        return IntStream.range(from, to)
                .mapToLong(i -> Numbers.idOrder(ids[i] & Long.MAX_VALUE))
                .toArray();
    }

    private void gather(WorldHandle world, Filter filter, @Nullable Field sort, boolean descending) {
        int room = 2 * wanted + SPARE_ROOM;
        if (keys.length < room || keys.length > 4L * room) {
            keys = new long[room];
            ids = new long[room];
        }
        Map<String, Long> ranks = sort != null && sort.holdsObjects() ? ranks(world, filter, sort) : Map.of();
        long flip = descending ? -1 : 0;
        size = 0;
        total = 0;
        bound = MISSING;
        filter.scan(world, (table, rows, count) -> {
            long[] tableIds = table.ids();
            boolean hasColumns = sort == null || table.hasColumns(sort.type());
            IntToLongFunction cells = sort == null || !hasColumns
                    ? row -> Numbers.idOrder(tableIds[row])
                    : keysOf(sort, table.columnsOf(sort.type()), ranks);
            boolean perRow = sort != null && table.hasSparse();
            for (int i = 0; i < count; i++) {
                int row = rows[i];
                boolean has = perRow ? table.has(Objects.requireNonNull(sort).type(), row) : hasColumns;
                long key = has ? cells.applyAsLong(row) ^ flip : MISSING;
                if (key <= bound) {
                    add(key, Numbers.idOrder(tableIds[row]) | (has && key == MISSING ? Long.MIN_VALUE : 0));
                }
            }
            total += count;
        });
    }

    private void add(long key, long id) {
        if (size == keys.length) {
            order(0, size, wanted - 1, wanted);
            size = wanted;
            bound = keys[wanted - 1];
        }
        keys[size] = key;
        ids[size++] = id;
    }

    /** Numbers the texts of a field in their order. */
    private static Map<String, Long> ranks(WorldHandle world, Filter filter, Field field) {
        Map<String, Long> ranks = new HashMap<>();
        filter.scan(world, (table, rows, count) -> {
            for (int i = 0; i < count; i++) {
                if (table.has(field.type(), rows[i])) {
                    ranks.put(textAt(field, table.columnsOf(field.type()), rows[i]), 0L);
                }
            }
        });
        String[] texts = ranks.keySet().toArray(String[]::new);
        Arrays.sort(texts);
        for (int rank = 0; rank < texts.length; rank++) {
            ranks.put(texts[rank], (long) rank);
        }
        return ranks;
    }

    private static String textAt(Field field, Columns<?> columns, int row) {
        return Objects.requireNonNullElse(new Cell(field, columns, row).text(), "");
    }

    private static IntToLongFunction keysOf(Field field, Columns<?> columns, Map<String, Long> ranks) {
        if (field.holdsObjects()) {
            return row -> ranks.getOrDefault(textAt(field, columns, row), 0L);
        } else if (field.kind() == Kind.REAL) {
            IntToDoubleFunction reals = Numbers.reals(field, columns);
            return row -> {
                long bits = Double.doubleToLongBits(reals.applyAsDouble(row));
                return bits ^ ((bits >> 63) >>> 1);
            };
        }
        IntToLongFunction wholes = Numbers.wholes(field, columns);
        return field.kind() == Kind.ENTITY ? row -> Numbers.idOrder(wholes.applyAsLong(row)) : wholes;
    }

    /** A quicksort of {@code [low, high)} that leaves alone each part that lies outside the page {@code [from, to)}. */
    private void order(int low, int high, int from, int to) {
        if (high - low < 2 || high <= from || low >= to) {
            return;
        }
        int pivot = low + pivots.nextInt(high - low);
        long key = keys[pivot];
        long id = ids[pivot];
        swap(pivot, high - 1);
        int smaller = low;
        for (int i = low; i < high - 1; i++) {
            if (keys[i] < key || (keys[i] == key && ids[i] < id)) {
                swap(i, smaller++);
            }
        }
        swap(smaller, high - 1);
        order(low, smaller, from, to);
        order(smaller + 1, high, from, to);
    }

    private void swap(int first, int second) {
        long key = keys[first];
        keys[first] = keys[second];
        keys[second] = key;
        long id = ids[first];
        ids[first] = ids[second];
        ids[second] = id;
    }
}
