package dev.colonnade.explorer.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Codec;
import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.explorer.watch.Subject;
import dev.colonnade.explorer.watch.TraceView;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.schedule.Engine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
        // Time passes only as the clock is read, so a snapshot takes as long as a frame, or both take none.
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

        // One for each 40 frames, in place of the 21 that would be due.
        assertThat(history.segments().count()).isEqualTo(17);
        assertThat(countAt(333, tame.entities().get(0))).isEqualTo(333);
    }

    @Test
    void aFewUndosInARowLeaveNoGap() {
        TameWorld tame = tame(1);
        snapshotCost = TimeUnit.MILLISECONDS.toNanos(10);
        keep(tame, Map.of());
        run(8);
        Snapshot earlier = tame.snapshot();
        for (int undo = 0; undo < 3; undo++) {
            run(2);
            tame.restore(earlier);
        }
        run(8);

        for (int moment = 1; moment < 16; moment++) {
            assertThat(countAt(moment, tame.entities().get(0))).isEqualTo(moment);
        }
    }

    @Test
    void endlessUndosKeepToTheShareOfTime() {
        TameWorld tame = tame(1);
        snapshotCost = TimeUnit.MILLISECONDS.toNanos(10);
        keep(tame, Map.of());
        for (int undo = 0; undo < 1000; undo++) {
            run(1);
            tame.restore(tame.snapshot());
        }

        // About 20 seconds pass, which with the loan pay for one snapshot in 400 ms.
        assertThat(history.segments().count()).isBetween(50, 70);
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
    void objectsThatOnlySnapshotsHoldCountAgainstTheBudget() {
        CachedWorld cached = CachedWorld.builder().build();
        for (int i = 0; i < 50; i++) {
            cached.entity(cached.spawn(Awkward.thing())).add(new Awkward.Cache(new int[1000], null));
        }
        cached.update();
        keep(cached, Map.of());
        history.setBudget(LiveHistory.MEGABYTE);
        run(32 * 12);

        // Each but the newest keeps 200 KB of arrays alive.
        assertThat(history.segments().count()).isBetween(4, 6);
    }

    @Test
    void objectsThatOtherRowsStillHoldDoNotCount() {
        TameWorld tame = tame(0);
        List<StringBuilder> meshes = Stream.generate(() -> new StringBuilder(" ".repeat(100_000)))
                .limit(97)
                .toList();
        tame.spawnThing(
                2000, i -> new Awkward.Thing(new Awkward.Count(0), new Awkward.Bag(List.of(), meshes.get(i % 97))));
        keep(tame, Map.of());
        history.setBudget(4 * LiveHistory.MEGABYTE);
        for (int segment = 0; segment < 5; segment++) {
            tame.despawn(tame.thingTable().entity(0));
            run(32);
        }

        assertThat(timeline.first()).isZero();
    }

    @Test
    void aGameThatRollsBackInEveryFrameKeepsWhatFinallyHappened() {
        TameWorld tame = tame(1);
        Entity thing = tame.entities().get(0);
        keep(tame, Map.of());
        Snapshot confirmed = tame.snapshot();
        for (int frame = 0; frame < 20; frame++) {
            tame.restore(confirmed);
            tame.entity(thing).set(new Awkward.Count(100 * frame));
            tame.tick(1);
            tame.snapshot(confirmed);
            tame.tick(1);
            tame.tick(1);
            history.keepUp();
        }

        for (int moment = 1; moment <= 20; moment++) {
            assertThat(countAt(moment, thing)).isEqualTo(100 * (moment - 1) + 1);
            assertThat(timeline.warning()).isNull();
        }
    }

    private PaintedWorld painted(Function<Awkward.Texture, String> encode, Function<String, Awkward.Texture> decode) {
        PaintedWorld painted = PaintedWorld.builder(new Awkward.Painting())
                .codec(Awkward.Texture.class, Codec.ofString(encode, decode))
                .build();
        Awkward.Skin skin = new Awkward.Skin(new Awkward.Texture());
        for (int i = 0; i < 10; i++) {
            painted.entity(painted.spawn(Awkward.thing())).add(new Awkward.Worn(skin));
        }
        painted.update();
        return painted;
    }

    @Test
    void aSharedObjectIsDecodedOnceForAllReplays() {
        int[] decoded = {0};
        PaintedWorld painted = painted(texture -> "grass", saved -> {
            decoded[0]++;
            return new Awkward.Texture();
        });
        keep(painted, Map.of());
        run(70);

        for (int moment = 69; moment > 0; moment -= 7) {
            assertThat(countAt(moment, painted.entities().get(0))).isEqualTo(moment);
        }
        assertThat(decoded[0]).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anErrorFromACodecStaysInTheExplorer(boolean whenEncoding) {
        PaintedWorld painted = painted(
                texture -> whenEncoding ? Assertions.fail("no texture") : "grass",
                saved -> Assertions.fail("no texture"));
        keep(painted, Map.of());
        run(10);

        assertThat(countAt(5, painted.entities().get(0))).isEqualTo(whenEncoding ? 5 : 0);
        assertThat(whenEncoding ? history.note() : timeline.warning()).contains("no texture");
    }

    @Test
    void drawingDuringAPauseNeitherSlowsScrubbingNorCrowdsATrace() {
        PaintedWorld painted = painted(texture -> "grass", saved -> new Awkward.Texture());
        Entity thing = painted.entities().get(0);
        keep(painted, Map.of());
        run(10);
        countAt(5, thing);
        Engine sandbox = timeline.shown().engine;
        long ticksBefore = sandbox.ticksRun();
        IntStream.range(0, 1500).forEach(frame -> painted.draw(0));

        assertThat(countAt(6, thing)).isEqualTo(6);
        assertThat(sandbox.ticksRun()).isEqualTo(ticksBefore + 1);

        run(1);
        timeline.leavePast();
        Map<?, ?> trace = (Map<?, ?>) TraceView.of(timeline, new Subject(thing.id(), null), null);
        assertThat((List<?>) trace.get("steps"))
                .map(step -> (String) ((Map<?, ?>) step).get("by"))
                .containsExactly("Painting.paint", "Counting.count", "Queued changes land");
    }

    @Test
    void theCallsOfAWorldThatIsNeverTickedCountAsSteps() {
        SolvedWorld solved = SolvedWorld.builder().build();
        keep(solved, Map.of());
        solved.solve(1);

        assertThat(new WorldHandle(solved).engine.stepsBegun()).isEqualTo(1);
    }

    @Test
    void aRecordingKeepsTheTransientObjectsThatItsOwnSystemsMake(@TempDir Path folder) {
        NotedWorld noted = NotedWorld.builder().build();
        world = noted;
        noted.spawn(Awkward.thing());
        noted.save(folder.resolve("start.json"));
        Recording recording = noted.record(folder.resolve("play.log"));
        IntStream.range(0, 70).forEach(tick -> noted.tick(1));
        recording.close();

        RecordedHistory recorded = RecordedHistory.ofLog(
                new Sandboxes(NotedWorld.builder()),
                folder.resolve("start.json"),
                folder.resolve("play.log"),
                LiveHistory.MEGABYTE);

        assertThat(recorded.ending()).isNull();
        assertThat(recorded.segments().newest().last()).isEqualTo(70);
        assertThat(recorded.segments().newest().skipped)
                .as("The records that a jump passes over")
                .isEqualTo(1);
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
