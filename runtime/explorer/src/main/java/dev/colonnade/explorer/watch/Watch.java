package dev.colonnade.explorer.watch;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.history.Timeline;
import dev.colonnade.explorer.world.Field;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.json.EntityText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The subject that is watched, its values over time, and the search for its changes. */
public final class Watch {
    private final Subject subject;
    private final Series series = new Series();
    private @Nullable Search search;

    public Watch(Subject subject) {
        this.subject = subject;
    }

    public Subject subject() {
        return subject;
    }

    public void sample(long moment, WorldHandle world) {
        if (subject.isNumeric()) {
            series.put(moment, subject.numberIn(world));
        }
    }

    /** Forgets what it knows of a future that will not happen. */
    public void forgetAfter(long moment) {
        series.forgetAfter(moment);
        stopSearch();
        search = null;
    }

    public void startSearch(Timeline timeline) {
        stopSearch();
        search = new Search(timeline, subject, subject.isNumeric() ? series : new Series());
    }

    public void stopSearch() {
        if (search != null) {
            search.stop();
        }
    }

    /** Searches until a time of {@link System#nanoTime}, and returns whether there was anything to do. */
    public boolean work(long deadline) {
        if (search == null || search.isDone()) {
            return false;
        }
        search.work(deadline);
        return true;
    }

    public Object toJson() {
        Field field = subject.field();
        return Json.object(
                "entity", subject.entity() == 0 ? null : EntityText.format(subject.entity()),
                "field", field == null ? null : field.name(),
                "numeric", subject.isNumeric(),
                "series", series.toJson(),
                "search",
                        search != null
                                ? search.toJson()
                                : Json.object("state", "idle", "progress", 0, "note", null, "changes", List.of()));
    }
}
