package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.explorer.history.LiveHistory;
import dev.colonnade.explorer.history.Segment;
import dev.colonnade.explorer.history.Timeline;
import dev.colonnade.explorer.watch.Subject;
import dev.colonnade.explorer.watch.TraceView;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.WorldHandle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Keeps the explorer's history of a trial's world, and now and then looks back. Each moment must have the checksum that
 * the world had then. The trial shows that the looking changes nothing, since its model knows nothing of it.
 */
final class Onlooker {
    private final Map<Long, Long> checksums = new HashMap<>();
    private WorldHandle live;
    private LiveHistory history;
    private Timeline timeline;
    private long ticksRun;
    private Segment newest;

    void afterStep(RealmWorld world, long seed) {
        if (live == null || live.world != world) {
            live = new WorldHandle(world);
            Sandboxes sandboxes = new Sandboxes(live, Map.of());
            // The clock stands still, so each snapshot is taken as soon as it is due.
            history = new LiveHistory(live, () -> 0);
            history.start(sandboxes);
            timeline = new Timeline(live, history, () -> sandboxes);
        }
        history.keepUp();
        Comparison.same("What limits the history", null, history.note());
        List<Segment> segments = history.segments().all();
        Segment last = segments.get(segments.size() - 1);
        if (last != newest || live.engine.ticksRun() != ticksRun) {
            checksums.put(live.tick(), world.checksum());
        }
        newest = last;
        ticksRun = live.engine.ticksRun();
        SplittableRandom random = new SplittableRandom(seed);
        if (random.nextInt(12) == 0 && timeline.first() < timeline.last()) {
            lookAt(random.nextLong(timeline.first(), timeline.last()), random);
        }
    }

    private void lookAt(long wanted, SplittableRandom random) {
        timeline.seek(wanted);
        WorldHandle past = timeline.shown();
        long moment = timeline.moment();
        Comparison.same("The warning at moment " + moment, null, timeline.warning());
        Comparison.same("The checksum at moment " + moment, checksums.get(moment), past.world.checksum());
        List<Entity> entities = past.world.entities();
        if (!entities.isEmpty()) {
            Subject subject =
                    new Subject(entities.get(random.nextInt(entities.size())).id(), null);
            Object note = ((Map<?, ?>) TraceView.of(timeline, subject, null)).get("note");
            Comparison.same(
                    "Whether the trace failed with: " + note,
                    false,
                    String.valueOf(note).contains("may differ"));
        }
    }
}
