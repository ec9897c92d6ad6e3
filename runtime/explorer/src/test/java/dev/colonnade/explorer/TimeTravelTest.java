package dev.colonnade.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.explorer.farm.Farm;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pausing, stepping, scrubbing and rewinding. */
class TimeTravelTest {
    private final FarmGame game = new FarmGame();
    private final Client api = game.api;

    @AfterEach
    void close() {
        game.close();
    }

    private static long checksumAfter(int ticks) {
        try (FarmGame plain = new FarmGame()) {
            plain.explorer.close();
            plain.frames(ticks);
            return plain.world.checksum();
        }
    }

    @Test
    void aPausedGameTicksOnceForEachStep() {
        game.frames(3);
        api.post("pause").ok();
        game.frames(3);
        assertThat(game.world.time().tick()).isEqualTo(3);

        assertThat(game.step().number("tick")).isEqualTo(4);
        game.frames(3);
        assertThat(game.world.time().tick()).isEqualTo(4);

        api.post("play").ok();
        game.frames(3);
        assertThat(game.world.time().tick()).isEqualTo(7);
    }

    @Test
    void aStepShowsOneTickAlthoughTheFrameRanThree() {
        game.explorer.keepHistory(16);
        api.post("pause").ok();
        Client greedy = new Client(game.link, () -> {
            for (int due = game.explorer.frame() ? 3 : 0; due > 0; due--) {
                game.world.tick(Farm.STEP);
            }
        });

        Answer status = greedy.post("step", "by", 1).ok();

        assertThat(List.of(status.number("tick"), status.number("last"))).containsExactly(1L, 3L);
    }

    @Test
    void aStepWhoseTickFailsLeavesTheGamePaused() {
        api.post("pause").ok();
        game.world.systems().register("fail", (world, dt) -> {
            throw new IllegalStateException();
        });
        int[] failures = {0};
        Client forgiving = new Client(game.link, () -> {
            try {
                game.frames(1);
            } catch (SystemException e) {
                failures[0]++;
            }
        });

        assertThat(forgiving.post("step", "by", 1).text("notice.text")).contains("failed");
        forgiving.get("world").ok();
        assertThat(failures[0]).isEqualTo(1);
    }

    @Test
    void aFailedTickIsToldOfUntilTheNextGoodOne() {
        game.explorer.keepHistory(16);
        game.world.send(new Farm.Bitten(game.animals.get(0), -5000));
        assertThatThrownBy(() -> game.frames(1)).isInstanceOf(SystemException.class);

        assertThat(api.get("status").text("notice.text")).contains("Rules.bite", "at most 1000");
        game.frames(1);
        assertThat(api.get("status").text("notice")).isNull();
    }

    @Test
    void aBudgetIsKeptWhileTheHistoryIsOff() {
        assertThat(api.post("history", "on", false, "megabytes", 7).number("history.budget"))
                .isEqualTo(7 << 20);
        try (FarmGame other = new FarmGame()) {
            game.explorer.follow(other.world);

            assertThat(api.post("history", "on", true).number("history.budget")).isEqualTo(7 << 20);
        }
    }

    @Test
    void aGameThatIgnoresThePauseIsToldOf() {
        api.post("pause").ok();
        game.world.tick(Farm.STEP);

        assertThat(api.get("status").text("notice.text")).contains("frame() returns false");
    }

    @Test
    void thereIsNoHistoryUntilItIsAskedFor() {
        game.frames(5);
        assertThat(api.post("seek", "moment", 2).number("moment")).isEqualTo(5);
        assertThat(api.get("status").text("history.decided")).isEqualTo("false");

        api.post("history", "on", true).ok();
        api.post("play").ok();
        game.frames(5);
        assertThat(api.post("seek", "moment", 2).number("moment")).isEqualTo(5);

        Answer off = api.post("history", "on", false).ok();
        assertThat(List.of(off.number("moment"), off.number("history.bytes"))).containsExactly(10L, 0L);
        assertThat(api.post("history", "on", true, "megabytes", 1 << 20).text("error"))
                .contains("half of the heap");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void lookingAtEveryMomentChangesNothing(int threads) {
        try (FarmGame played = new FarmGame(threads)) {
            played.explorer.keepHistory(16);
            List<String> healths = new ArrayList<>();
            for (int tick = 0; tick < 80; tick++) {
                healths.add(""
                        + played.world.entity(played.animals.get(9)).getHealth().points());
                played.frames(1);
            }

            for (int tick = 79; tick >= 0; tick--) {
                Answer status = played.api.post("step", "by", -1).ok();
                assertThat(status.number("tick")).isEqualTo(tick);
                assertThat(status.text("warning")).isNull();
                assertThat(played.api.value(played.animal(9), "Health.points")).isEqualTo(healths.get(tick));
            }
            played.api.search(played.animal(0), null);
            played.api.get("compare", "a", 3, "b", 70).ok();
            assertThat(played.api.post("despawn", "entity", played.animal(9)).status())
                    .isEqualTo(409);
            played.api.post("play").ok();
            played.frames(20);

            assertThat(played.world.checksum()).isEqualTo(checksumAfter(100));
            assertThat(List.of(played.vet.rounds, played.tally.uses, played.vet.restores))
                    .containsExactly(100, 100, 0);
        }
    }

    @Test
    void aRewindRestoresTheGameAndItsListenersFollow() {
        game.explorer.keepHistory(16);
        game.frames(90);
        Object sprite = game.world.entity(game.animals.get(9)).getLook().sprite();
        assertThat(game.world.isAlive(game.animals.get(0))).isFalse();

        api.post("seek", "moment", 21).ok();
        Answer status = api.post("rewind").ok();

        assertThat(List.of(status.number("moment"), status.number("last"))).containsExactly(21L, 21L);
        assertThat(status.text("playing")).isEqualTo("false");
        assertThat(game.world.checksum()).isEqualTo(checksumAfter(21));
        assertThat(game.vet.restores).isEqualTo(1);
        assertThat(game.vet.patients).containsExactlyInAnyOrderElementsOf(game.world.entities(Farm.Health.class));
        assertThat(game.world.entity(game.animals.get(9)).getLook().sprite()).isSameAs(sprite);

        api.post("play").ok();
        game.frames(30);
        assertThat(game.world.checksum()).isEqualTo(checksumAfter(51));
        assertThat(api.post("seek", "moment", 11).number("tick")).isEqualTo(11);
    }

    @Test
    void theGamesOwnRestoreDropsTheFutureThatItUndid() {
        game.explorer.keepHistory(16);
        game.frames(10);
        Snapshot early = game.world.snapshot();
        game.frames(40);
        game.world.restore(early);
        game.world.set(new Farm.Weather(9, 0));
        game.frames(5);

        assertThat(api.post("seek", "moment", 7).number("last")).isEqualTo(15);
        assertThat(api.get("world").named("resources", "Weather").each("fields", "value"))
                .containsExactly("0.5", "7");
        assertThat(api.post("seek", "moment", 30).number("moment")).isEqualTo(15);
    }

    @Test
    void theGamePausesWhenAnEntityStartsToMatch() {
        api.post("pause-when", "q", "Health.points <= 35").ok();
        assertThat(api.post("pause-when", "q", "Helth").status()).isEqualTo(400);
        game.frames(60);

        // The first animal matched from the start.
        Answer status = api.get("status").ok();
        assertThat(status.text("playing")).isEqualTo("false");
        assertThat(status.text("pauseWhen")).isNull();
        assertThat(status.text("notice.entity")).isEqualTo(game.animal(1));
        assertThat(api.value(game.animal(1), "Health.points")).isEqualTo("35");
        try (FarmGame plain = new FarmGame()) {
            plain.frames((int) status.number("tick") - 1);
            assertThat(plain.world.entity(plain.animals.get(1)).getHealth().points())
                    .isEqualTo(36);
        }
    }

    @Test
    void twoMomentsDifferFirstInTheLowestEntity() {
        game.explorer.keepHistory(16);
        game.frames(4);

        assertThat(api.get("compare", "a", 3, "b", 4).text("error")).contains("Pause first");
        api.post("pause").ok();

        Answer found = api.get("compare", "a", 3, "b", 4).ok();

        assertThat(found.texts("differences.0")).containsExactly("1v0", "Position.x", "1.5", "2.0");
        assertThat(found.items("differences").stream().map(Answer::json).map(String::valueOf))
                .contains(
                        "{entity=11v0, field=entity, a=not alive, b=alive}",
                        "{entity=null, field=Weather.ticks, a=3, b=4}");
        assertThat(api.get("compare", "a", 2, "b", 2).number("total")).isZero();
    }
}
