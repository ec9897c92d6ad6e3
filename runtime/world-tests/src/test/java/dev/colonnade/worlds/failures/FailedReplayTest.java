package dev.colonnade.worlds.failures;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Hook;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.SystemException;
import dev.colonnade.worlds.failures.Camp.Cargo;
import dev.colonnade.worlds.failures.Camp.Crate;
import dev.colonnade.worlds.failures.Camp.Health;
import dev.colonnade.worlds.failures.Camp.Hit;
import dev.colonnade.worlds.failures.Camp.Name;
import dev.colonnade.worlds.failures.Camp.Outside;
import dev.colonnade.worlds.failures.Camp.Tally;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A log holds the call that failed, and its replay stops before that call, ready to make it again. */
class FailedReplayTest {
    private final Outside outside = new Outside();
    private final CampWorld world = Camp.builder(outside).build();
    private final Outside idle = new Outside();
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private String start;
    private Recording recording;

    private void record() {
        world.spawn(Camp.orc(1));
        start = Camp.text(world);
        recording = world.record(log, 1);
        world.spawn(Camp.orc(2));
        world.tick(1);
    }

    private CampWorld replayed(ReplayReport.Ending ending) {
        CampWorld twin = Camp.builder(idle).load(Camp.stream(start));
        assertThat(twin.replay(Camp.stream(log.toString(UTF_8)), Long.MAX_VALUE).ending())
                .isEqualTo(ending);
        return twin;
    }

    /** Crashes the world, and requires the same crash of each way to repeat the call. */
    private void assertRepeats(Consumer<CampWorld> call, String system) {
        long before = world.checksum();
        Throwable crash = catchThrowable(() -> call.accept(world));
        assertThat(crash).isInstanceOf(SystemException.class).hasMessageContaining(system);
        assertThat(recording.isActive()).isFalse();

        CampWorld byHand = replayed(ReplayReport.Ending.FAILED);
        assertThat(byHand.checksum()).isEqualTo(before);
        assertThatThrownBy(() -> call.accept(byHand)).hasMessageContaining(system);

        CampWorld twin = replayed(ReplayReport.Ending.FAILED);
        String ready = Camp.text(twin);
        for (int i = 0; i < 2; i++) {
            twin.load(Camp.stream(ready));
            assertThatThrownBy(twin.lastReplay().orElseThrow()::repeat).hasMessageContaining(system);
            assertThat(twin.size()).isEqualTo(world.size());
        }
        assertThat(idle.notes).isEmpty();
    }

    @Test
    void aTickWithTheInputOfAnInstanceSystem() {
        record();
        outside.poll = hits -> hits.emit(new Hit(0));

        assertRepeats(game -> game.tick(0.777f), "Rules.count");
        assertThat(log.toString(UTF_8)).contains("\"during\": {\"call\": \"tick\", \"dt\": 0.777", "{\"damage\": 0}");
    }

    @Test
    void aTickWhoseChangesFailAsTheyLand() {
        record();
        outside.poll = hits -> world.spawn(Camp.orc(5000));

        assertRepeats(game -> game.tick(1), "Rules.vet");
    }

    @Test
    void aDraw() {
        record();
        world.send(new Hit(-1));

        assertRepeats(game -> game.draw(0), "Screen.show");
    }

    @Test
    void anUpdate() {
        record();
        world.entity(world.entities().get(0)).add(new Health(5000));
        world.entity(world.entities().get(1)).add(new Name("late"));

        assertRepeats(CampWorld::update, "Rules.vet");
    }

    @Test
    void theLandingAtTheStartOfATick() {
        record();
        world.entity(world.entities().get(0)).add(new Health(5000));

        assertRepeats(game -> game.tick(1), "Rules.vet");
    }

    @Test
    void aSpawn() {
        record();
        world.spawn(new Crate(new Cargo("kept")));

        assertRepeats(game -> game.spawn(Camp.orc(5000)), "Rules.vet");
    }

    @Test
    void aBulkSpawn() {
        record();
        world.spawn(Camp.orc(3));

        assertRepeats(game -> game.spawnOrc(3, i -> Camp.orc(999 + i)), "Rules.vet");
    }

    @Test
    void anotherSpawnIsNotTakenForTheOneThatFailed() {
        record();
        assertThatThrownBy(() -> world.spawn(Camp.orc(5000))).isInstanceOf(SystemException.class);

        replayed(ReplayReport.Ending.FAILED).spawn(Camp.orc(4));

        assertThat(idle.notes).containsExactly(new Name("orc4"));
    }

    @Test
    void theClosingOfTheWorld() {
        record();
        world.spawn(new Camp.Orc(new Health(1), new Name("")));
        long before = world.checksum();
        assertThatThrownBy(world::close).hasMessageContaining("Rules.bequeath");

        CampWorld twin = replayed(ReplayReport.Ending.FAILED);

        assertThat(twin.checksum()).isEqualTo(before);
        assertThatThrownBy(twin.lastReplay().orElseThrow()::repeat).hasMessageContaining("Rules.bequeath");
        assertThat(idle.notes).isEmpty();
    }

    @Test
    void aHookGetsTheLoggedInputOfTheHooksBeforeIt() {
        record();
        Hook<CampWorld> script = (game, dt) -> {
            if (game.getTally().hits() == 7) {
                throw new IllegalStateException("seven");
            }
        };
        world.systems().register("net", (game, dt) -> game.set(new Tally(7)));
        world.systems().register("script", script);
        assertThatThrownBy(() -> world.tick(1)).hasMessageContaining("seven");

        CampWorld twin = replayed(ReplayReport.Ending.FAILED);
        twin.systems().register("net", (game, dt) -> game.set(new Tally(0)));
        twin.systems().register("script", script);

        assertThatThrownBy(twin.lastReplay().orElseThrow()::repeat).hasMessageContaining("seven");
    }

    @Test
    void anInstanceSystemThatFailedIsLoggedSoFarAndRunsItselfAgain() {
        record();
        outside.poll = hits -> {
            hits.emit(new Hit(42));
            throw new IllegalStateException("device lost");
        };
        idle.poll = outside.poll;

        assertRepeats(game -> game.tick(1), "device lost");
        assertThat(log.toString(UTF_8)).contains("{\"damage\": 42}}}], \"failed\": true");
    }

    @Test
    void theInstanceSystemsRunAgainOnceTheCallHasBeenRepeated() {
        record();
        outside.poll = hits -> hits.emit(new Hit(0));
        assertThatThrownBy(() -> world.tick(1)).isInstanceOf(SystemException.class);
        CampWorld twin = replayed(ReplayReport.Ending.FAILED);
        twin.draw(0);
        assertThatThrownBy(() -> twin.tick(1)).hasMessageContaining("Rules.count");

        idle.poll = hits -> hits.emit(new Hit(50));
        twin.tick(1);

        assertThat(twin.getTally()).isEqualTo(new Tally(2));
    }

    @Test
    void aLogOfFormatOneEndsAsFailedAfterASpawnThatDid() {
        record();
        assertThatThrownBy(() -> world.spawn(Camp.orc(5000))).isInstanceOf(SystemException.class);
        String released = log.toString(UTF_8)
                .replaceFirst("\"format\": 2", "\"format\": 1")
                .replaceFirst(", \"during\": .*", "}");
        log.reset();
        log.writeBytes(released.getBytes(UTF_8));

        ReplayReport report = replayed(ReplayReport.Ending.FAILED).lastReplay().orElseThrow();

        assertRefused(report::repeat, "does not hold the call");
    }

    @Test
    void anErrorFromACodecEndsTheLogInsteadOfLeavingAHole() {
        record();
        AtomicBoolean broken = new AtomicBoolean(true);
        world.entity(world.entities().get(0)).add(new Cargo(new Object() {
            @Override
            public String toString() {
                if (broken.getAndSet(false)) {
                    throw new AssertionError("once");
                }
                return "fine";
            }
        }));

        assertRefused(() -> world.tick(1), "The recording ended at tick 1", "once");

        assertThat(world.time().tick()).isEqualTo(2);
        assertThat(world.entities(Cargo.class)).hasSize(1);
        assertThat(replayed(ReplayReport.Ending.CUT).time().tick()).isEqualTo(1);
    }

    @Test
    void aCallIsLoggedEvenIfACodecRefusesItsChecksum() {
        record();
        AtomicBoolean broken = new AtomicBoolean();
        world.spawn(new Crate(new Cargo(new Object() {
            @Override
            public String toString() {
                if (broken.get()) {
                    throw new OutOfMemoryError("in a codec");
                }
                return "fine";
            }
        })));
        broken.set(true);

        assertThatThrownBy(() -> world.tick(1)).isInstanceOf(OutOfMemoryError.class);

        assertThat(replayed(ReplayReport.Ending.CUT).time().tick()).isEqualTo(2);
    }
}
