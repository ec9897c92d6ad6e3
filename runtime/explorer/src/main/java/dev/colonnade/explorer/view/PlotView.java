package dev.colonnade.explorer.view;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.query.Filter;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.Numbers;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.storage.EntityTable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Two numeric fields of a query's results as points, with a third for their colours. */
public final class PlotView {
    private static final int MAX_POINTS = 20_000;

    private final Field x;
    private final Field y;
    private final @Nullable Field colour;
    private final Filter filter;

    public PlotView(Types types, Filter filter, Field x, Field y, @Nullable Field colour) {
        for (Field axis : List.of(x, y)) {
            if (!axis.kind().isNumber()) {
                throw Refusal.atField(axis.name(), axis.name() + " is not a number, so it cannot be an axis.");
            }
        }
        if (colour != null && !colour.kind().isNumber() && colour.words().isEmpty()) {
            throw Refusal.atField(
                    colour.name(),
                    "A colour comes from a number, an enum or a boolean, and " + colour.name() + " is none.");
        }
        this.x = x;
        this.y = y;
        this.colour = colour;
        this.filter = filter.and(types, x.type()).and(types, y.type());
    }

    public Object of(WorldHandle world) {
        int[] total = {0};
        filter.scan(world, (table, rows, count) -> total[0] += count);
        Points points = new Points(total[0]);
        filter.scan(world, points);
        // The server's thread spells the ids.
        Iterable<String> ids = () -> Arrays.stream(points.ids, 0, points.size)
                .mapToObj(EntityText::format)
                .iterator();
        return Json.object(
                "total",
                total[0],
                "ids",
                ids,
                "x",
                Arrays.copyOf(points.xs, points.size),
                "y",
                Arrays.copyOf(points.ys, points.size),
                "colour",
                colour == null ? null : Arrays.copyOf(points.colours, points.size),
                "categories",
                colour == null || colour.kind().isNumber() ? null : colour.words());
    }

    /** Samples by a hash of the id, so that the same entities stay on the map as the world moves. */
    private final class Points implements Filter.Visitor {
        final long[] ids;
        final double[] xs;
        final double[] ys;
        final double[] colours;
        final long threshold;
        int size;

        Points(int total) {
            int room = Math.min(total, MAX_POINTS);
            ids = new long[room];
            xs = new double[room];
            ys = new double[room];
            colours = new double[room];
            // It aims a little low, so that chance does not leave the last table out.
            threshold = total <= MAX_POINTS ? Long.MAX_VALUE : (long) (0.97 * MAX_POINTS / total * Long.MAX_VALUE);
        }

        @Override
        public void visit(EntityTable table, int[] rows, int count) {
            IntToDoubleFunction tableXs = Numbers.reals(x, table.columnsOf(x.type()));
            IntToDoubleFunction tableYs = Numbers.reals(y, table.columnsOf(y.type()));
            IntToDoubleFunction tableColours = coloursIn(table);
            for (int i = 0; i < count && size < ids.length; i++) {
                long id = table.ids()[rows[i]];
                if (Hashes.mix(id) >>> 1 <= threshold) {
                    ids[size] = id;
                    xs[size] = tableXs.applyAsDouble(rows[i]);
                    ys[size] = tableYs.applyAsDouble(rows[i]);
                    colours[size] = tableColours.applyAsDouble(rows[i]);
                    size += Double.isFinite(xs[size]) && Double.isFinite(ys[size]) ? 1 : 0;
                }
            }
        }

        private IntToDoubleFunction coloursIn(EntityTable table) {
            Field field = colour;
            if (field == null || !table.hasColumns(field.type())) {
                return row -> Double.NaN;
            }
            IntToDoubleFunction cells = Numbers.reals(field, table.columnsOf(field.type()));
            return row -> table.has(field.type(), row) ? cells.applyAsDouble(row) : Double.NaN;
        }
    }
}
