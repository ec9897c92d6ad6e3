package dev.colonnade.sample.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.Snapshot;
import dev.colonnade.sample.arena.data.Rewound;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Solids;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** With no keyframes, only the listeners create and destroy bodies, so nothing hides a call that they miss. */
class PairingTest {
    private static final int KEPT_SNAPSHOTS = 12;

    @Test
    void bodiesFollowAHundredRewinds() {
        rewind(100);
    }

    @Test
    @Tag("slow")
    void bodiesFollowAThousandRewinds() {
        assertThat(rewind(1000)).as("ids that came back as another shape").isPositive();
    }

    @Test
    void bodiesFollowALoadAndEndWithTheWorld() {
        try (Match saved = Match.of(1).lateAndEndless();
                Match loading = Match.of(2, Match.NO_KEYFRAMES)) {
            saved.autoplay(200);
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            saved.world().save(save);

            loading.world().load(new ByteArrayInputStream(save.toByteArray()));
            loading.assertPaired();
            assertThat(loading.physics().outlines())
                    .hasSameElementsAs(saved.physics().outlines());

            loading.world().close();
            assertThat(loading.physics().outlines()).isEmpty();
        }
    }

    /** Checks the pairing before and after each rewind, and returns how many bodies had to change their shape. */
    private static int rewind(int rewinds) {
        Rng rng = Rng.of(7);
        int created = 0;
        int destroyed = 0;
        int reshaped = 0;
        try (Match match = Match.of(7, Match.NO_KEYFRAMES).lateAndEndless()) {
            ArenaWorld world = match.world();
            match.autoplay(300);
            List<Snapshot> kept = new ArrayList<>();
            for (int rewind = 0; rewind < rewinds; rewind++) {
                match.autoplay(rng.nextInt(1, 8));
                kept.add(world.snapshot());
                if (kept.size() > KEPT_SNAPSHOTS) {
                    kept.remove(0);
                }
                if (rng.nextInt(20) == 0) {
                    world.send(new Rewound(match.hero().getPlace(), 20));
                }
                match.autoplay(rng.nextInt(1, 12));
                match.assertPaired();

                // Any kept snapshot will do, also one from a future that an earlier rewind left.
                Map<Entity, Solid> before = solids(world);
                world.restore(kept.get(rng.nextInt(kept.size())));
                match.assertPaired();

                Map<Entity, Solid> after = solids(world);
                for (Map.Entry<Entity, Solid> now : after.entrySet()) {
                    Solid was = before.remove(now.getKey());
                    created += was == null ? 1 : 0;
                    reshaped += was != null && !was.equals(now.getValue()) ? 1 : 0;
                }
                destroyed += before.size();
            }
        }
        System.out.printf(
                "%d rewinds created %d bodies, destroyed %d and reshaped %d.%n", rewinds, created, destroyed, reshaped);
        assertThat(created).isGreaterThan(rewinds / 2);
        assertThat(destroyed).isGreaterThan(rewinds / 2);
        return reshaped;
    }

    private static Map<Entity, Solid> solids(ArenaWorld world) {
        Map<Entity, Solid> solids = new HashMap<>();
        world.query(Solids.class).forEach(row -> solids.put(row.entity(), row.solid()));
        return solids;
    }
}
