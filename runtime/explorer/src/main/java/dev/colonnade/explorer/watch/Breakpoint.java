package dev.colonnade.explorer.watch;

import dev.colonnade.explorer.query.Filter;
import dev.colonnade.explorer.world.WorldHandle;
import java.util.Arrays;

/** Notices the first entity that starts to match a query. Those that match already count once they have stopped. */
public final class Breakpoint {
    private final Filter filter;

    /** By entity index: the id that last matched, and the number of the check at which it did. */
    private long[] ids = {};

    private int[] checks = {};
    private int check;
    private long newcomer;

    public Breakpoint(Filter filter, WorldHandle world) {
        this.filter = filter;
        check(world);
    }

    public String query() {
        return filter.text();
    }

    /** Returns an entity that matches now and did not at the last check, or 0. */
    public long check(WorldHandle world) {
        int indexes = world.store.index().nextIndex();
        if (ids.length < indexes) {
            ids = Arrays.copyOf(ids, indexes + indexes / 4);
            checks = Arrays.copyOf(checks, ids.length);
        }
        check++;
        newcomer = 0;
        filter.scan(world, (table, rows, count) -> {
            for (int i = 0; i < count; i++) {
                long id = table.ids()[rows[i]];
                int index = (int) id;
                if (newcomer == 0 && (ids[index] != id || checks[index] != check - 1)) {
                    newcomer = id;
                }
                ids[index] = id;
                checks[index] = check;
            }
        });
        return newcomer;
    }
}
