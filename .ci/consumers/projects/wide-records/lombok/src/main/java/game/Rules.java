package game;

import dev.colonnade.annotation.Resource;
import dev.colonnade.system.System;

public class Rules {
    @Resource
    public record Difficulty(Tuning tuning) {}

    @System
    static Stats train(Stats stats) {
        return stats.withLevel(stats.level() + 1);
    }

    @System
    static void bleed(StatsMut stats) {
        stats.health(stats.health() - 1);
    }

    @System
    static Stats equip(Stats stats, Gear gear) {
        return armoured(stats, gear).speed(1).build();
    }

    @System
    static Gear work(Gear gear, Difficulty difficulty) {
        Tuning tuning = difficulty.tuning();
        return gear.withGold(gear.gold() + tuning.wage()).withBlade(gear.blade().withNotches(tuning.wear()));
    }

    /** Names the generated builder in a class of systems. */
    private static Stats.StatsBuilder armoured(Stats stats, Gear gear) {
        return stats.toBuilder().armour(gear.slots());
    }
}
