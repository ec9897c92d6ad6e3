package dev.colonnade.explorer.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The segments that are kept, in order of time. There may be gaps between them. */
public final class Segments {
    private final NavigableMap<Long, Segment> byFirst = new TreeMap<>();

    public boolean isEmpty() {
        return byFirst.isEmpty();
    }

    public int count() {
        return byFirst.size();
    }

    public long bytes() {
        long bytes = 0;
        for (Segment segment : byFirst.values()) {
            bytes += segment.bytes();
        }
        return bytes;
    }

    public List<Segment> all() {
        return new ArrayList<>(byFirst.values());
    }

    Segment oldest() {
        return Objects.requireNonNull(byFirst.firstEntry()).getValue();
    }

    Segment newest() {
        return Objects.requireNonNull(byFirst.lastEntry()).getValue();
    }

    /** Returns the last segment that begins at or before a moment, or null. */
    @Nullable
    Segment atOrBefore(long moment) {
        Map.Entry<Long, Segment> entry = byFirst.floorEntry(moment);
        return entry == null ? null : entry.getValue();
    }

    /** Returns the first moment of the next segment, or null. */
    @Nullable
    Long firstAfter(long moment) {
        return byFirst.higherKey(moment);
    }

    /** Adds the newest segment, and forgets whatever was kept from its first moment on. */
    void add(Segment segment) {
        forgetFrom(segment.first);
        byFirst.put(segment.first, segment);
    }

    void drop(Segment segment) {
        byFirst.remove(segment.first);
        segment.dropped = true;
    }

    /** Forgets a future that will not happen. The ticks that lead up to the moment stay. */
    void forgetFrom(long moment) {
        while (!isEmpty() && newest().first >= moment) {
            drop(newest());
        }
        if (!isEmpty() && newest().last > moment) {
            newest().last = moment;
            newest().cutShort = true;
        }
    }
}
