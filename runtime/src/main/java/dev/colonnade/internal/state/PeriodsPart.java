package dev.colonnade.internal.state;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.part.Digest;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.part.SaveInput;
import dev.colonnade.internal.part.SaveOutput;
import dev.colonnade.internal.part.StatePart;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Period;
import dev.colonnade.internal.schedule.ScheduledSystem;
import java.util.Arrays;

/** For each system with {@code everySeconds} outside {@code tick}, the time of its phase's last call. */
final class PeriodsPart implements StatePart<double[]> {
    private static final String KEY = "lastCall";

    private final ScheduledSystem[] systems;

    PeriodsPart(Engine engine) {
        systems = engine.systems();
    }

    @Override
    public double[] newState() {
        double[] times = new double[systems.length];
        Arrays.fill(times, Period.NEVER);
        return times;
    }

    @Override
    public void capture(double[] times) {
        for (int i = 0; i < systems.length; i++) {
            times[i] = lastCall(systems[i]);
        }
    }

    @Override
    public void prepare(double[] times) {}

    @Override
    public void install(double[] times) {
        for (int i = 0; i < systems.length; i++) {
            Period period = systems[i].period();
            if (period != null) {
                period.setLastCall(times[i]);
            }
        }
    }

    @Override
    public void hash(Digest digest) {
        for (ScheduledSystem system : systems) {
            if (lastCall(system) >= 0 && !system.spec().instance) {
                digest.add(Hashes.fold(
                        Hashes.fold(system.spec().nameHash(), Hashes.name(KEY)),
                        Double.doubleToLongBits(lastCall(system))));
            }
        }
    }

    @Override
    public void write(SaveOutput save) {
        for (ScheduledSystem system : systems) {
            if (lastCall(system) >= 0) {
                save.needsFormat(2);
                save.systemMember(system.spec(), KEY, lastCall(system));
            }
        }
    }

    @Override
    public void read(double[] times, SaveInput save) {
        save.perSystem(KEY, (system, entry) -> {
            if (entry.has(KEY)) {
                double time = entry.get(KEY).asDouble();
                if (!(time >= 0 && time < Double.POSITIVE_INFINITY)) {
                    throw entry.get(KEY).expected("a finite time of 0 or more");
                }
                times[system.index] = time;
            }
        });
    }

    /** Only phase calls change it, and the replayer makes those itself. */
    @Override
    public void replay(LogInput log) {}

    private static double lastCall(ScheduledSystem system) {
        Period period = system.period();
        return period == null ? Period.NEVER : period.lastCall();
    }
}
