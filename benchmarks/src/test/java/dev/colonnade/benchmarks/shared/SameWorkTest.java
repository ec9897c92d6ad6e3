package dev.colonnade.benchmarks.shared;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Simulation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SameWorkTest {
    private static final int ENTITIES = 500;

    @Test
    void aBundleMovesAsItsMembersDo() {
        assertThat(after(3, "Bundled.carry"))
                .isEqualTo(after(3, "Listed.carry"))
                .isNotEqualTo(after(2, "Listed.carry"));
    }

    /** Each system has random numbers of its own, so this stops before a fighter is first down. */
    @Test
    void aBundleStrikesAsItsMembersDo() {
        assertThat(after(3, "Bundled.strike"))
                .isEqualTo(after(3, "Listed.strike"))
                .isNotEqualTo(after(2, "Listed.strike"));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ARTEMIS_EDIT")
    void everyMakerSpawnsWhatArtemisDoes(Maker maker) {
        try (Simulation made = maker.open(ENTITIES);
                Simulation peer = Maker.ARTEMIS_EDIT.open(ENTITIES)) {
            made.tick();
            peer.tick();

            assertThat(made.digest().count()).isEqualTo(ENTITIES);
            assertThat(made.digest().hash()).isEqualTo(peer.digest().hash());
        }
    }

    private static long after(int ticks, String system) {
        try (BrawlWorld world = Skirmish.start(system, ENTITIES)) {
            for (int i = 0; i < ticks; i++) {
                world.tick(Field.DT);
            }
            return Digest.of(world).hash();
        }
    }
}
