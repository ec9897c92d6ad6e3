package dev.colonnade.internal.schedule;

import dev.colonnade.SystemInfo;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.event.EventReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What users can learn about one system: its contract, and its measurements. */
final class SystemReport implements SystemInfo {
    private final SystemSpec spec;
    private final EventReader<?>[] readers;
    private long startedAt;
    private int dueRows;
    private long measuredCalls;
    private long lastNanos;
    private long totalNanos;
    private int lastRows;
    private boolean hasVisited;

    SystemReport(SystemSpec spec, EventReader<?>[] readers) {
        this.spec = spec;
        this.readers = readers;
    }

    void startCall() {
        startedAt = System.nanoTime();
    }

    void visits(int rows) {
        dueRows = rows;
        hasVisited |= rows > 0;
    }

    /** Returns whether any measured call had a row. */
    boolean hasVisited() {
        return hasVisited;
    }

    void endCall() {
        lastNanos = System.nanoTime() - startedAt;
        totalNanos += lastNanos;
        lastRows = dueRows;
        measuredCalls++;
    }

    @Override
    public String name() {
        return spec.name;
    }

    @Override
    public String phase() {
        return spec.phase;
    }

    @Override
    public Shape shape() {
        return spec.shape;
    }

    @Override
    public Source source() {
        return spec.source;
    }

    @Override
    public List<String> reads() {
        return Collections.unmodifiableList(Arrays.asList(spec.reads));
    }

    @Override
    public List<String> writes() {
        return Collections.unmodifiableList(Arrays.asList(spec.writes));
    }

    @Override
    public List<String> changes() {
        return Collections.unmodifiableList(Arrays.asList(spec.changes));
    }

    @Override
    public Map<String, String> after() {
        return Collections.unmodifiableMap(spec.after);
    }

    @Override
    public boolean splits() {
        return spec.splits;
    }

    @Override
    public long lostEvents() {
        long lost = 0;
        for (EventReader<?> reader : readers) {
            lost += reader.lost();
        }
        return lost;
    }

    @Override
    public long measuredCalls() {
        return measuredCalls;
    }

    @Override
    public long lastNanos() {
        return lastNanos;
    }

    @Override
    public long totalNanos() {
        return totalNanos;
    }

    @Override
    public int lastRows() {
        return lastRows;
    }

    @Override
    public String toString() {
        return spec.name;
    }
}
