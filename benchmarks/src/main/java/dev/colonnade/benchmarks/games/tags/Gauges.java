package dev.colonnade.benchmarks.games.tags;

import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;

/** The components that both Colonnade worlds share. */
final class Gauges {
    private Gauges() {}

    @Component
    record Gauge0(float level, float rate) {}

    @Component
    record Gauge1(float level, float rate) {}

    @Component
    record Gauge2(float level, float rate) {}

    @Component
    record Gauge3(float level, float rate) {}

    @Component
    record Seed(int bits) {}

    @Archetype
    record Mob(Gauge0 gauge0, Gauge1 gauge1, Gauge2 gauge2, Gauge3 gauge3, Seed seed) {}

    static Mob mob(int index, int seed) {
        return new Mob(
                new Gauge0(0, Mobs.rate(index, 0)),
                new Gauge1(0, Mobs.rate(index, 1)),
                new Gauge2(0, Mobs.rate(index, 2)),
                new Gauge3(0, Mobs.rate(index, 3)),
                new Seed(seed));
    }
}
