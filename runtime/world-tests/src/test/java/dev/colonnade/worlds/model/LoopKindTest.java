package dev.colonnade.worlds.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.Tuning;
import dev.colonnade.internal.schedule.LoopKind;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Vec;
import dev.colonnade.worlds.model.Realm.Velocity;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the explorer is told of an inlined system. {@link SparseModelTest} also runs this with vector loops. */
class LoopKindTest {
    @ParameterizedTest
    @CsvSource({"true, true, INLINED", "false, true, INLINING_OFF"})
    void theKindIsThatOfTheLoopThatRuns(boolean inline, boolean forced, LoopKind expected) {
        try (Trial trial = new Trial(1, 1, false);
                RealmWorld world = trial.builder(new Director())
                        .inline(inline)
                        .set(trial.model.rules)
                        .set(trial.model.totals)
                        .build()) {
            if (forced) {
                Tuning.alwaysVector(world);
            }
            world.entity(world.spawn()).add(new Position(new Vec(0, 0))).add(new Velocity(1, 1));
            world.tick(0.1f);

            assertThat(Arrays.asList(new WorldHandle(world).engine.systems()))
                    .filteredOn(system -> system.spec().name.equals("Motion.move"))
                    .extracting(system -> system.loopKind())
                    .containsExactly(expected);
        }
    }
}
