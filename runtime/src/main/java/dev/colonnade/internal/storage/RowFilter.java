package dev.colonnade.internal.storage;

import dev.colonnade.internal.Match;
import java.util.Arrays;

/** A {@link Match} by component index. Its sparse terms tell the rows of one table apart. */
final class RowFilter {
    private final int[] with;
    private final int[] without;
    private final int[] anyOf;
    private final int[] withSparse;
    private final int[] withoutSparse;
    private final int[] anyOfSparse;

    /** Whether it asks for a component that the world lacks. */
    private final boolean never;

    private final boolean asksForAny;

    RowFilter(Match match, Catalog catalog) {
        with = indexes(match.required(), catalog, false);
        without = indexes(match.excluded(), catalog, false);
        anyOf = indexes(match.alternatives(), catalog, false);
        withSparse = indexes(match.required(), catalog, true);
        withoutSparse = indexes(match.excluded(), catalog, true);
        anyOfSparse = indexes(match.alternatives(), catalog, true);
        never = with.length + withSparse.length < match.required().length;
        asksForAny = match.alternatives().length > 0;
    }

    private static int[] indexes(String[] names, Catalog catalog, boolean sparse) {
        int[] indexes = new int[names.length];
        int count = 0;
        for (String name : names) {
            int component = catalog.components().find(name);
            if (component >= 0 && catalog.isSparse(component) == sparse) {
                indexes[count++] = component;
            }
        }
        return Arrays.copyOf(indexes, count);
    }

    boolean isPerRow() {
        return withSparse.length + withoutSparse.length + anyOfSparse.length > 0;
    }

    /** Returns whether any row of a table can ever match. */
    boolean admits(EntityTable table) {
        return !never
                && count(with, table) == with.length
                && count(without, table) == 0
                && (!asksForAny || anyOfSparse.length > 0 || count(anyOf, table) > 0);
    }

    private static int count(int[] components, EntityTable table) {
        int count = 0;
        for (int component : components) {
            count += table.hasColumns(component) ? 1 : 0;
        }
        return count;
    }

    /** Returns a bit for each of 64 rows of a table that it admits. Bits past the last row may be set. */
    long matches(EntityTable table, int word) {
        return matches(table, table, word, -1);
    }

    /** As above, with the sparse components that rows of {@code held} have, but for one that is flipped unless it is -1. */
    long matches(EntityTable table, EntityTable held, int word, int flipped) {
        long bits = -1;
        if (anyOfSparse.length > 0 && count(anyOf, table) == 0) {
            bits = 0;
            for (int component : anyOfSparse) {
                bits |= holders(held, component, word, flipped);
            }
        }
        for (int component : withSparse) {
            bits &= holders(held, component, word, flipped);
        }
        for (int component : withoutSparse) {
            bits &= ~holders(held, component, word, flipped);
        }
        return bits;
    }

    private static long holders(EntityTable table, int component, int word, int flipped) {
        return table.holders(component, word) ^ (component == flipped ? -1 : 0);
    }

    /** Writes what {@link #matches} returns for each word of {@code [from, to)} to its place in an array. */
    void fill(EntityTable table, int from, int to, long[] words) {
        boolean needsAny = anyOfSparse.length > 0 && count(anyOf, table) == 0;
        Arrays.fill(words, from, to, needsAny || rulesOut(table) ? 0 : -1);
        for (int i = 0; needsAny && i < anyOfSparse.length; i++) {
            SparseColumns holders = table.sparse(anyOfSparse[i]);
            for (int word = from; holders != null && word < to; word++) {
                words[word] |= holders.bits[word];
            }
        }
        keep(table, withSparse, 0, from, to, words);
        keep(table, withoutSparse, -1, from, to, words);
    }

    private static void keep(EntityTable table, int[] components, long flip, int from, int to, long[] words) {
        for (int component : components) {
            SparseColumns holders = table.sparse(component);
            if (holders != null) {
                long[] bits = holders.bits;
                for (int word = from; word < to; word++) {
                    words[word] &= bits[word] ^ flip;
                }
            }
        }
    }

    /** Returns whether a table that it admits has never held what a row would need to match. */
    boolean rulesOut(EntityTable table) {
        return count(withSparse, table) < withSparse.length;
    }
}
