package dev.colonnade.explorer.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.WorldHandle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The history's budgets, and what it does with worlds that do not replay well. */
class LiveHistoryTest {
    private long now;
    private long snapshotCost;
    private EcsWorld world;
    private LiveHistory history;
    private Timeline timeline;

    private void keep(EcsWorld game, Map<Class<?>, Object> spares) {
        world = game;
        WorldHandle live = new WorldHandle(game);
        Sandboxes sandboxes = new Sandboxes(live, spares);
        // Time passes only as the clock is read: once in each frame that is due a snapshot, and twice to time one.
        history = new LiveHistory(live, () -> now += snapshotCost);
        history.start(sandboxes);
        timeline = new Timeline(live, history, () -> sandboxes);
    }

    @AfterEach
    void close() {
        world.close();
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(1);
            history.keepUp();
        }
    }

    private Object countAt(long moment, Entity thing) {
        timeline.seek(moment);
        return timeline.shown().world.schema().value(thing, "Count.value");
    }

    private static TameWorld tame(int things) {
        TameWorld tame = TameWorld.builder().build();
        tame.spawnThing(things, i -> Awkward.thing());
        return tame;
    }

    @Test
    void theOldestMomentsMakeRoomWithinTheBudget() {
        TameWorld tame = tame(5000);
        keep(tame, Map.of());
        history.setBudget(LiveHistory.MEGABYTE);
        Entity thing = tame.entities().get(0);
        for (int tick = 0; tick < 600; tick++) {
            tame.spawn(Awkward.thing());
            run(1);
            assertThat(history.segments().bytes()).isLessThanOrEqualTo(LiveHistory.MEGABYTE);
        }

        long first = timeline.first();
        assertThat(first).isBetween(300L, 540L);
        assertThat(countAt(0, thing)).isEqualTo((int) first);
        assertThat(countAt(first + 5, thing)).isEqualTo((int) first + 5);
        assertThat(timeline.warning()).isNull();
    }

    @Test
    void aWorldThatIsLargerThanTheBudgetHasNoHistory() {
        keep(tame(50_000), Map.of());
        history.setBudget(LiveHistory.MEGABYTE);
        run(40);

        assertThat(history.segments().bytes()).isZero();
        assertThat(timeline.first()).isEqualTo(40);
        assertThat(history.note()).contains("One snapshot takes 2 MB");
    }

    @Test
    void inputBeyondTheBudgetEndsTheLogAndNotTheGame() {
        TameWorld tame = tame(1);
        keep(tame, Map.of());
        history.setBudget(LiveHistory.MEGABYTE);
        Entity thing = tame.entities().get(0);
        for (int write = 0; write < 40_000; write++) {
            tame.entity(thing).set(new Awkward.Count(100));
        }
        assertThat(history.segments().bytes()).isLessThanOrEqualTo(LiveHistory.MEGABYTE);
        run(5);

        assertThat(history.note()).contains("gap", "more than the budget");
        assertThat(countAt(3, thing)).isEqualTo(103);
    }

    @Test
    void slowSnapshotsAreTakenLessOftenAndEveryTickIsStillThere() {
        TameWorld tame = tame(1);
        snapshotCost = 1;
        keep(tame, Map.of());
        run(32 * 20);
        int slow = history.segments().count();

        assertThat(slow).isBetween(5, 12);
        assertThat(countAt(333, tame.entities().get(0))).isEqualTo(333);
    }

    @Test
    void aFailedTickLeavesTheHistoryWholeOnBothSides() {
        TameWorld tame = tame(1);
        keep(tame, Map.of());
        run(5);
        tame.systems().register("fail", (failing, dt) -> {
            throw new IllegalStateException();
        });
        assertThatThrownBy(() -> run(1)).isInstanceOf(SystemException.class);
        tame.systems().unregister("fail");
        history.keepUp();
        run(5);

        Entity thing = tame.entities().get(0);
        assertThat(List.of(countAt(4, thing), countAt(7, thing))).containsExactly(4, 8);
        assertThat(timeline.warning()).isNull();
    }

    @Test
    void aReplayNeverTouchesTheGamesObjectsAndSaysThatItDiffers() {
        HoardWorld hoard = HoardWorld.builder().build();
        Awkward.Thing value = Awkward.thing();
        Entity thing = hoard.spawn(value);
        keep(hoard, Map.of());
        run(10);
        long checksum = hoard.checksum();

        assertThat(countAt(5, thing)).isEqualTo(0);
        assertThat(timeline.warning()).contains("changed in place");
        assertThat(value.bag().items()).hasSize(11);
        assertThat(value.bag().trail()).hasSize(10);
        assertThat(hoard.checksum()).isEqualTo(checksum);
    }

    @Test
    void aWriteThatTheLogCannotSeeGivesAWarning() {
        TameWorld tame = tame(1);
        keep(tame, Map.of());
        run(3);
        tame.thingTable().count().value()[0] = 50;
        run(3);

        assertThat(countAt(5, tame.entities().get(0))).isEqualTo(5);
        assertThat(timeline.warning()).contains("may differ", "column arrays");
    }

    @Test
    void aRewindGivesTheGameItsOwnObjectsBack() {
        TameWorld tame = tame(0);
        Awkward.Thing old = Awkward.thing();
        Awkward.Thing late = Awkward.thing();
        Entity first = tame.spawn(old);
        keep(tame, Map.of());
        run(2);
        Entity second = tame.spawn(late);
        run(8);

        timeline.seek(5);
        timeline.rewind();

        assertThat(tame.time().tick()).isEqualTo(5);
        assertThat(tame.entity(first).getBag().items()).isSameAs(old.bag().items());
        assertThat(tame.entity(first).getBag().trail()).isSameAs(old.bag().trail());
        assertThat(tame.entity(second).getBag().trail()).isSameAs(late.bag().trail());
    }

    @Test
    void aWorldThatCannotBeRecordedKeepsSnapshotsAndSaysWhy() {
        PushedWorld pushed = PushedWorld.builder(new Awkward.Pushing()).build();
        Entity thing = pushed.spawn(Awkward.thing());
        keep(pushed, Map.of());
        run(10);

        assertThat(history.note()).contains("Only snapshots", "Pushing.push");
        assertThat(countAt(7, thing)).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theGamesScratchIsNeverLentToAReplay(boolean hasSpare) {
        Awkward.Grid own = new Awkward.Grid(1);
        Awkward.Grid spare = new Awkward.Grid(1);
        MappedWorld mapped = MappedWorld.builder().set(own).build();
        Entity thing = mapped.spawn(Awkward.thing());
        keep(mapped, hasSpare ? Map.of(Awkward.Grid.class, spare) : Map.of());
        run(10);

        assertThat(countAt(7, thing)).isEqualTo(7);
        assertThat(own.uses).isEqualTo(10);
        assertThat(spare.uses > 0).isEqualTo(hasSpare);
        assertThat(String.valueOf(history.note()).contains("spareScratch")).isNotEqualTo(hasSpare);
    }

    @Test
    void theGamesOwnReplayIsLeftAloneAndTheHistoryGoesOnAfterIt() {
        TameWorld tame = tame(1);
        Entity thing = tame.entities().get(0);
        Snapshot start = tame.snapshot();
        keep(tame, Map.of());
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Recording recording = tame.record(log, 1);
        run(3);
        tame.entity(thing).set(new Awkward.Count(100));
        run(3);
        recording.close();
        tame.restore(start);
        history.keepUp();

        assertThat(tame.replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE)
                        .ending())
                .isEqualTo(ReplayReport.Ending.COMPLETE);
        history.keepUp();
        run(4);
        assertThat(countAt(8, thing)).isEqualTo(105);
        assertThat(timeline.warning()).isNull();
    }
}
