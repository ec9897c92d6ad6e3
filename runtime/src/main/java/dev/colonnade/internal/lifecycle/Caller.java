package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityTable;
import org.jspecify.annotations.Nullable;

/** The schedule, as far as a {@link Lifecycle} needs it. */
public interface Caller {
    boolean isOn(SystemSpec system);

    /** Runs a system on one row, or once if there is no table. Returns its failure, which is unchecked, or null. */
    @Nullable
    Throwable call(SystemSpec system, @Nullable EntityTable table, int row, long round);

    /** Hears of the first failure of a cascade at once. The rest of the cascade still runs. */
    void failed(Throwable failure);

    /** Every change that has landed so far has had its calls. */
    void roundEnded();

    /** The state is about to be replaced, and the systems that unmatch will ask for the links as they are now. */
    void rememberLinks();

    /** Lists an entity and all below it, also those whose spawn is queued. */
    void collectTree(long root, IdNumbers into);
}
