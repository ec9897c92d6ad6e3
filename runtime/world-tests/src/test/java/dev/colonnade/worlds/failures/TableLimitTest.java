package dev.colonnade.worlds.failures;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityHandle;
import dev.colonnade.ReplayReport;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.World;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A change that needs one table too many is dropped and reported, and the world stays whole. */
@Tag("slow")
class TableLimitTest {
    @Component
    record BitA() {}

    @Component
    record BitB() {}

    @Component
    record BitC() {}

    @Component
    record BitD() {}

    @Component
    record BitE() {}

    @Component
    record BitF() {}

    @Component
    record BitG() {}

    @Component
    record BitH() {}

    @Component
    record BitI() {}

    @Component
    record BitJ() {}

    @Component
    record BitK() {}

    @Component
    record BitL() {}

    @Component
    record BitM() {}

    @Component
    record BitN() {}

    @Component
    record BitO() {}

    @Component
    record BitP() {}

    @World(
            components = {
                BitA.class,
                BitB.class,
                BitC.class,
                BitD.class,
                BitE.class,
                BitF.class,
                BitG.class,
                BitH.class,
                BitI.class,
                BitJ.class,
                BitK.class,
                BitL.class,
                BitM.class,
                BitN.class,
                BitO.class,
                BitP.class
            })
    interface Lattice {}

    private static final List<Record> BITS = List.of(
            new BitA(),
            new BitB(),
            new BitC(),
            new BitD(),
            new BitE(),
            new BitF(),
            new BitG(),
            new BitH(),
            new BitI(),
            new BitJ(),
            new BitK(),
            new BitL(),
            new BitM(),
            new BitN(),
            new BitO(),
            new BitP());

    @Test
    void theRestLandsAndTheWorldSavesAndReplays() {
        try (LatticeWorld world = LatticeWorld.builder().build()) {
            Entity walker = world.spawn();
            // A Gray code visits each combination once, and ends on the last bit alone.
            for (int step = 1; step < 65_535; step++) {
                flip(world.entity(walker), BITS.get(Integer.numberOfTrailingZeros(step)));
                world.update();
            }
            String start = Camp.text(world);
            ByteArrayOutputStream log = new ByteArrayOutputStream();
            world.record(log, 1);
            world.systems().register("last", (self, dt) -> {
                String prefab = "{'colonnade': 'prefab', 'format': 1, 'version': 0, 'components': {'BitP': {}}}";
                self.hierarchy().attach(walker, self.spawnJson(prefab.replace('\'', '"')));
                self.spawn();
            });

            assertRefused(() -> world.tick(1), "at most 65535 combinations");

            assertThat(world.size()).isEqualTo(2);
            assertThat(world.hierarchy().parent(walker)).isEqualTo(Entity.NONE);
            try (LatticeWorld twin = LatticeWorld.builder().load(Camp.stream(Camp.text(world)))) {
                assertThat(twin.checksum()).isEqualTo(world.checksum());
                twin.load(Camp.stream(start));
                assertThat(twin.replay(Camp.stream(log.toString(UTF_8)), Long.MAX_VALUE)
                                .ending())
                        .isEqualTo(ReplayReport.Ending.FAILED);
            }
        }
    }

    @SuppressWarnings("unchecked") // A value is of its own class.
    private static <C> void flip(EntityHandle entity, C bit) {
        if (entity.has(bit.getClass())) {
            entity.remove(bit.getClass());
        } else {
            entity.add((Class<C>) bit.getClass(), bit);
        }
    }
}
