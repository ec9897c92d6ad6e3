package dev.colonnade.explorer.query;

import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A query that has been read. It fits any world of its class. */
public final class Filter {
    private final String text;
    private final List<Term> terms;
    private final List<Integer> components;

    /** The one entity that can match, or 0 if the query names none. */
    private final long only;

    /** Hears of the rows that match, table by table. */
    public interface Visitor {
        /** The rows are the first {@code count} of an array that is used again. */
        void visit(EntityTable table, int[] rows, int count);
    }

    /** How many rows a visitor gets at once. They fit the processor's cache, and no array grows with the world. */
    private static final int BATCH = 2048;

    Filter(String text, List<Term> terms, List<Integer> components, long only) {
        this.only = only;
        this.text = text;
        this.terms = terms;
        this.components = components;
    }

    /** Returns the query for exactly one table's rows. */
    public static String ofTable(String name) {
        return "table = " + Token.quote(name);
    }

    public String text() {
        return text;
    }

    /** Returns the components that it asks for, in its own order. */
    public List<Integer> components() {
        return components;
    }

    /** Returns a filter that also asks for a component. */
    public Filter and(Types types, int component) {
        List<Term> more = new ArrayList<>(terms);
        more.add(Terms.has(types, component, true));
        return new Filter(text, more, components, only);
    }

    public void scan(WorldHandle world, Visitor visitor) {
        if (only == 0) {
            int[] rows = new int[BATCH];
            for (EntityTable table : world.store.tables().ordered()) {
                scan(world, table, 0, table.size(), rows, visitor);
            }
        } else if (world.isAlive(only)) {
            long slot = world.slotOf(only);
            scan(
                    world,
                    world.store.tableAt(slot),
                    EntityIndex.row(slot),
                    EntityIndex.row(slot) + 1,
                    new int[1],
                    visitor);
        }
    }

    private void scan(WorldHandle world, EntityTable table, int from, int to, int[] rows, Visitor visitor) {
        List<IntPredicate> tests = from == to ? null : testsIn(world, table);
        for (int first = from; tests != null && first < to; first += rows.length) {
            int count = Math.min(rows.length, to - first);
            for (int i = 0; i < count; i++) {
                rows[i] = first + i;
            }
            for (IntPredicate test : tests) {
                count = keep(test, rows, count);
            }
            if (count > 0) {
                visitor.visit(table, rows, count);
            }
        }
    }

    private @Nullable List<IntPredicate> testsIn(WorldHandle world, EntityTable table) {
        List<IntPredicate> tests = new ArrayList<>();
        for (Term term : terms) {
            IntPredicate test = term.in(world, table);
            if (test == null) {
                return null;
            } else if (test != Term.EVERY_ROW) {
                tests.add(test);
            }
        }
        return tests;
    }

    private static int keep(IntPredicate test, int[] rows, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            rows[kept] = rows[i];
            kept += test.test(rows[i]) ? 1 : 0;
        }
        return kept;
    }
}
