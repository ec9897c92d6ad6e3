package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.TableSet;
import java.lang.ref.WeakReference;
import java.util.ArrayList;

/** The orders that a world's cursors keep. They are held weakly, since users make cursors and never close them. */
public final class KeptOrders {
    private static final int MIN_TO_SWEEP = 16;

    private final ArrayList<WeakReference<KeptOrder>> orders = new ArrayList<>();
    private int sweepAt = MIN_TO_SWEEP;

    /** Makes an order for a cursor over some tables. Any system's thread may call it. */
    public synchronized KeptOrder newOrder(TableSet set) {
        if (orders.size() >= sweepAt) {
            sweep();
        }
        KeptOrder order = new KeptOrder(set);
        orders.add(new WeakReference<>(order));
        return order;
    }

    /** Hands back all that no walk under way needs. It must not overlap a step of a cursor. */
    public synchronized void trim() {
        sweep();
        orders.trimToSize();
        for (WeakReference<KeptOrder> reference : orders) {
            KeptOrder order = reference.get();
            if (order != null) {
                order.trim();
            }
        }
    }

    private void sweep() {
        orders.removeIf(reference -> reference.get() == null);
        sweepAt = Math.max(MIN_TO_SWEEP, 2 * orders.size());
    }
}
