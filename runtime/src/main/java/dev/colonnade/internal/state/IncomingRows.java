package dev.colonnade.internal.state;

import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import java.util.List;

/** The rows that one of the world's tables is about to take, from a save or from another world's snapshot. */
final class IncomingRows {
    private final EntityTable target;
    private final List<EntityTable> pieces;
    private final int count;
    private boolean copied;

    /** Makes room for them, and changes no result. */
    IncomingRows(EntityTable target, List<EntityTable> pieces) {
        this.target = target;
        this.pieces = pieces;
        int rows = 0;
        for (EntityTable piece : pieces) {
            rows += piece.size();
        }
        count = rows;
        target.makeBulkRoom(count - target.size());
        for (EntityTable piece : pieces) {
            target.wakeFor(piece);
        }
    }

    /**
     * Uses up the pieces now if the table is empty, as it is in a new world, by copying them to its unused rows. So a
     * load holds one table twice, rather than all.
     */
    void consumeEarly() {
        if (target.size() == 0 && !target.hasSparse()) {
            copy();
            copied = true;
            pieces.clear();
        }
    }

    /** Makes them the rows of the table, which is empty by now. It allocates nothing. */
    void install(EntityIndex index) {
        if (!copied) {
            copy();
        }
        long[] ids = target.ids();
        for (int row = 0; row < count; row++) {
            target.appendDetached(ids[row]);
            index.move(ids[row], target.number(), row);
        }
    }

    private void copy() {
        int row = 0;
        for (int i = 0; i < pieces.size(); i++) {
            EntityTable piece = pieces.get(i);
            piece.copyTo(0, target, row, piece.size());
            System.arraycopy(piece.ids(), 0, target.ids(), row, piece.size());
            row += piece.size();
        }
    }
}
