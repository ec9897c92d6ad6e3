package dev.colonnade.explorer.query;

import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.storage.EntityTable;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One condition of a query. */
interface Term {
    IntPredicate EVERY_ROW = row -> true;

    /** Returns which rows of a table meet it, or null if none can. */
    @Nullable
    IntPredicate in(WorldHandle world, EntityTable table);
}
