package dev.colonnade.internal.index;

import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;

/**
 * The indexes, which follow from the rows alone. So there is nothing to keep, hash, save or log: they are rebuilt once
 * the rows are installed.
 */
public final class IndexesPart implements StatePart<Object> {
    private final Indexes indexes;

    public IndexesPart(Indexes indexes) {
        this.indexes = indexes;
    }

    @Override
    public Object newState() {
        return new Object();
    }

    @Override
    public void capture(Object state) {}

    @Override
    public void prepare(Object state) {}

    @Override
    public void install(Object state) {
        indexes.rebuild();
    }

    @Override
    public void hash(Digest digest) {}

    @Override
    public void write(SaveOutput save) {}

    @Override
    public void read(Object state, SaveInput save) {}

    @Override
    public void replay(LogInput log) {}
}
