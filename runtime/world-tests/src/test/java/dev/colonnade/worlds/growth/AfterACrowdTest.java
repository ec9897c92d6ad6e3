package dev.colonnade.worlds.growth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.World;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Wiping an array takes no step that {@link Steps} counts, so these sizes would take minutes if any were wiped whole. */
@Tag("slow")
class AfterACrowdTest {
    private static final int CROWD = 400_000;
    private static final int ROLLBACKS = 100_000;

    @Component
    record Seat(@Indexed int number, @Indexed String block) {}

    @Archetype
    record Fan(Seat seat) {}

    @World(archetypes = Fan.class)
    interface Stadium {}

    @Test
    void aRollbackCostsWhatIsLeftOfTheLinksAndTheIndexes() {
        try (StadiumWorld world = StadiumWorld.builder().build()) {
            world.spawnFan(CROWD, i -> new Fan(new Seat(i, "north")));
            List<Entity> fans = world.entities();
            Entity first = fans.get(0);
            Entity last = fans.get(CROWD - 1);
            world.hierarchy().attach(last, first);
            fans.subList(1, CROWD - 1).forEach(world::despawn);
            world.update();
            Snapshot snapshot = world.snapshot();

            for (int i = 0; i < ROLLBACKS; i++) {
                world.hierarchy().detach(last);
                world.entity(last).set(new Seat(-1, "south"));
                world.restore(snapshot);
            }

            assertThat(world.hierarchy().children(first)).containsExactly(last);
            assertThat(world.seatIndex().byNumber(CROWD - 1)).containsExactly(last);
            assertThat(world.seatIndex().byBlock("north")).containsExactly(first, last);
            assertThat(world.seatIndex().byNumber(-1)).isEmpty();
            assertThat(world.seatIndex().byBlock("south")).isEmpty();
        }
    }
}
