package dev.colonnade.worlds.model;

import dev.colonnade.worlds.model.Realm.Rules;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Worlds so large that the scheduler splits them unasked, and that their changes land in many batches. */
@Tag("slow")
class LargeWorldTest {
    private static final int WALKERS = 17_000;

    /** They run on one thread anyway, and their model takes time in proportion to the world for each call. */
    private static final List<String> SLOW =
            List.of("Feud.avenge", "Smithy.craft", "Mirror.mend", "Omens.haggle", "Omens.mimic", "Omens.christen");

    @Test
    void everyThreadCountAgreesWithTheModel() {
        Model expected;
        try (Trial trial = new Trial(7, 2, false)) {
            trial.check(Call.doing(
                    world -> world.set(new Rules(1, 2 * WALKERS)), model -> model.rules = new Rules(1, 2 * WALKERS)));
            SLOW.forEach(trial.world.systems()::disable);
            trial.model.disabled.addAll(SLOW);
            trial.check(walkers());
            for (int tick = 0; tick < 3; tick++) {
                trial.run(PhaseOperations::tick, tick);
            }
            expected = trial.model;
        }

        for (int threads : new int[] {1, 3, 8}) {
            try (Trial trial = new Trial(7, threads, false)) {
                trial.world.set(expected.rules);
                SLOW.forEach(trial.world.systems()::disable);
                walkers().outcome(trial.world);
                for (int tick = 0; tick < 3; tick++) {
                    trial.world.tick(new Dice(tick, expected, List.of()).dt());
                }
                Comparison.state(expected, trial.world);
            }
        }
    }

    private static Call walkers() {
        return StructureCalls.spawnWalkers(new Dice(1, new Model(0, null), List.of()), WALKERS);
    }
}
