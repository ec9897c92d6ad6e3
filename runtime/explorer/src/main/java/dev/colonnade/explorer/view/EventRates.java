package dev.colonnade.explorer.view;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.schedule.Engine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures how often each event is sent, over about the last half second in which the world ran. */
public final class EventRates {
    private static final long WINDOW_NANOS = 500_000_000;

    private @Nullable Engine measured;
    private long measuredAt;
    private long ticks;
    private double seconds;
    private long[] sent = {};
    private List<Object> rates = List.of();

    List<Object> of(WorldHandle world) {
        Engine engine = world.engine;
        EventLog<?>[] logs = engine.features().events();
        long now = System.nanoTime();
        if (engine != measured) {
            // At first the rates are those of the world's whole life.
            measured = engine;
            ticks = 0;
            seconds = 0;
            sent = new long[logs.length];
        } else if (engine.ticksRun() == ticks || now - measuredAt < WINDOW_NANOS) {
            return rates;
        }
        rates = new ArrayList<>();
        for (int event = 0; event < logs.length; event++) {
            long count = Math.max(0, logs[event].sent() - sent[event]);
            sent[event] = logs[event].sent();
            rates.add(Json.object(
                    "name", logs[event].type().name(),
                    "perTick", ratio(count, (double) (engine.ticksRun() - ticks)),
                    "perSecond", ratio(count, engine.secondsRun() - seconds)));
        }
        measuredAt = now;
        ticks = engine.ticksRun();
        seconds = engine.secondsRun();
        return rates;
    }

    private static @Nullable Double ratio(long count, double span) {
        return span > 0 ? count / span : null;
    }
}
